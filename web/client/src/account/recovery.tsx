// A guest's way back when this browser is lost or cleared.
import { Copy, X } from "lucide-react";
import { useQuery } from "urql";
import { useLocation } from "wouter";
import { create } from "zustand";
import { accepted, askNow, errorMessage, submit } from "../api/client";
import { savedStore } from "../api/saved";
import { GuestRecoveryKeyCreateDocument, RecoveryDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { confirm } from "../ui/Confirm";
import { IconButton } from "../ui/IconButton";
import { Modal } from "../ui/Modal";
import { toast } from "../ui/Toasts";
import { useBusy } from "../ui/useBusy";
import { useViewer } from "./viewer";

const GAMES_BEFORE_OFFER = 3;

const useOffers = savedStore<{ answeredBy: string[] }>("recovery", { answeredBy: [] });
const useNewKey = create<{ key: string | null }>(() => ({ key: null }));

const endOffer = (userId: string) =>
  useOffers.setState(({ answeredBy }) => ({ answeredBy: [...new Set([...answeredBy, userId])] }));

export function RecoveryKeyButton({ userId, className = "" }: { userId: string; className?: string }) {
  const text = useText().recovery;
  const [busy, createKey] = useBusy(async () => {
    const { data, error } = await askNow(RecoveryDocument);
    if (error) return toast(errorMessage(error));
    if (data?.viewer?.hasRecoveryKey && !(await confirm(text.replacing))) return;
    const key = accepted(await submit(GuestRecoveryKeyCreateDocument, {}))?.code;
    if (!key) return;
    useNewKey.setState({ key });
    endOffer(userId);
  });
  return (
    // Not `disabled`, which would drop the keyboard's focus.
    <button
      type="button"
      className={`button ${className}`}
      aria-disabled={busy}
      onClick={busy ? undefined : createKey}
    >
      {text.create}
    </button>
  );
}

export function RecoveryKeyDialog() {
  const text = useText().recovery;
  const key = useNewKey((state) => state.key);
  if (!key) return null;
  const copy = () =>
    navigator.clipboard.writeText(key).then(
      () => toast(text.copied),
      () => toast(text.copyByHand),
    );
  return (
    <Modal title={text.title} onClose={() => useNewKey.setState({ key: null })}>
      <div className="form">
        <p>{text.keepIt}</p>
        <code className="link-code recovery-key">{key}</code>
        {/* Pages on plain http have no clipboard. */}
        {navigator.clipboard && (
          <button type="button" className="button primary" onClick={copy}>
            <Copy size={18} aria-hidden />
            {text.copy}
          </button>
        )}
        <p className="hint">{text.howToUse}</p>
      </div>
    </Modal>
  );
}

/** Between games, until it is answered. An invitation has the same place on the screen, and comes first. */
export function RecoveryOffer() {
  const viewer = useViewer();
  const [location] = useLocation();
  const { answeredBy } = useOffers();
  if (!viewer?.isGuest || answeredBy.includes(viewer.user.id)) return null;
  // These screens have no room to spare.
  if (/^\/(embed|replay|review)\//.test(location)) return null;
  if (viewer.table?.status === "PLAYING" || viewer.invitations.length) return null;
  return <OfferIfDue key={viewer.user.id} userId={viewer.user.id} />;
}

function OfferIfDue({ userId }: { userId: string }) {
  const text = useText().recovery;
  const viewer = useQuery({ query: RecoveryDocument })[0].data?.viewer;
  if (!viewer || viewer.hasRecoveryKey || viewer.user.stats.played < GAMES_BEFORE_OFFER) return null;
  return (
    <aside className="game-call call-with-answers recovery-offer" role="status">
      <p>
        <strong>{text.offer}</strong>
        <span className="hint">{text.whyKeep}</span>
      </p>
      <IconButton icon={X} label={text.noThanks} onClick={() => endOffer(userId)} />
      <div className="actions">
        <RecoveryKeyButton userId={userId} className="primary" />
      </div>
    </aside>
  );
}
