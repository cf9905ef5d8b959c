// Invitations that the viewer has not answered: all of them in the lobby, and the first in a bar elsewhere.
import { X } from "lucide-react";
import { type Ref, useState } from "react";
import { useLocation } from "wouter";
import { useIsMaker, useViewer } from "../account/viewer";
import { mutate } from "../api/client";
import type { Viewer } from "../api/types";
import { InvitationDeclineDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { RuleChips } from "../lobby/RuleChips";
import { joinTable } from "../lobby/seats";
import { tablePath, useGoToTable } from "../lobby/useGoToTable";
import { confirm } from "../ui/Confirm";
import { IconButton } from "../ui/IconButton";
import { useBusy } from "../ui/useBusy";
import { CancelButton } from "./ending";
import { namesOf, partyOf } from "./party";
import { useSighting, useUnseen } from "./unseen";

type Invited = Viewer["invitations"][number];

export function InvitationList() {
  const text = useText();
  const invitations = useViewer()?.invitations ?? [];
  return (
    <ul className="table-cards invitations" aria-label={text.invitations.title} aria-live="polite">
      {invitations.map((table) => (
        <InvitationCard key={table.id} table={table} />
      ))}
    </ul>
  );
}

function InvitationCard({ table }: { table: Invited }) {
  return (
    <li className="panel table-card">
      <Words table={table} ref={useSighting(table.id)} />
      <RuleChips rules={table.rules} />
      <div className="actions">
        <Answers table={table} />
      </div>
    </li>
  );
}

/** Shows an invitation whose card or table is out of sight. It waits until the viewer's game is over. */
export function InvitationCall() {
  const text = useText();
  const viewer = useViewer();
  const [location] = useLocation();
  const unseen = useUnseen();
  const [putOff, setPutOff] = useState<string[]>([]);
  const isOutOfSight = ({ id, invitation }: Invited) =>
    location === "/"
      ? unseen[id] && invitation?.createdBy?.id !== viewer?.user.id
      : location !== tablePath(location, id);
  const table = viewer?.invitations.find((each) => !putOff.includes(each.id) && isOutOfSight(each));
  if (!table || viewer?.table?.status === "PLAYING") return null;
  return (
    <aside key={table.id} className="game-call call-with-answers invitation-call" role="alert">
      <Words table={table} />
      <div className="actions">
        <Answers table={table} />
      </div>
      <IconButton icon={X} label={text.invitations.later} onClick={() => setPutOff([...putOff, table.id])} />
    </aside>
  );
}

function Words({ table, ref }: { table: Invited; ref?: Ref<HTMLParagraphElement> }) {
  const { invitations: text, hostless } = useText();
  const viewerId = useViewer()?.user.id;
  const { invitation } = table;
  const isOwn = useIsMaker(invitation);
  const maker = invitation?.createdBy;
  const byMaker = maker && (isOwn ? text.own : text.from(maker.name));
  const others = invitation ? partyOf(invitation).filter(({ id }) => id !== viewerId) : [];
  const seated = others.filter(({ id }) => table.seated.some((user) => user.id === id));
  const awaited = others.filter((user) => !seated.includes(user));
  const party = [
    seated.length && text.seated(namesOf(seated)),
    awaited.length && text.awaited(namesOf(awaited)),
    invitation?.declined.length && text.declined(namesOf(invitation.declined)),
  ];
  return (
    <p ref={ref} className="invitation-words">
      <strong>{byMaker ?? (table.hasHost ? text.fromSite : hostless.invited)}</strong>
      <span className="hint">
        {[table.name, party.filter(Boolean).join(" ")].filter(Boolean).join(" · ")}
      </span>
    </p>
  );
}

export function Answers({
  table,
}: {
  table: Pick<Invited, "id" | "nextDealCommitment" | "invitation" | "hasHost">;
}) {
  const { invitations: text, lobby, hostless } = useText();
  const isOwn = useIsMaker(table.invitation);
  const [isJoining, accept] = useGoToTable(() => joinTable(table));
  const [isDeclining, decline] = useBusy(async () => {
    if (table.hasHost || (await confirm(hostless.declining)))
      await mutate(InvitationDeclineDocument, { tableId: table.id });
  });
  const busy = isJoining || isDeclining;
  return (
    <>
      <button type="button" className="button primary" disabled={busy} onClick={accept}>
        {isOwn ? lobby.takeSeat : text.accept}
      </button>
      {isOwn ? (
        <CancelButton tableId={table.id} />
      ) : (
        <button type="button" className="button" aria-disabled={busy} onClick={() => !busy && decline()}>
          {text.decline}
        </button>
      )}
    </>
  );
}
