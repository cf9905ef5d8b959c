import { useEffect, useState } from "react";
import { askNow, mutate } from "../api/client";
import { GuestLinkCreateDocument, LinkCodeExpiryDocument } from "../graphql/generated";
import { useLanguage, useText } from "../i18n";
import { Modal } from "../ui/Modal";
import { toast } from "../ui/Toasts";
import { useBusy } from "../ui/useBusy";

const CHECK_MS = 2000;

/** Shows a code for another device, for as long as it works. */
export function LinkDevice() {
  const text = useText().account;
  const language = useLanguage();
  const [link, setLink] = useState<{ code?: string | null; expiresAt?: string | null } | null>(null);
  const [busy, create] = useBusy(async () => setLink(await mutate(GuestLinkCreateDocument, {})));

  useEffect(() => {
    if (!link) return;
    let isShown = true;
    const timer = setInterval(async () => {
      const viewer = (await askNow(LinkCodeExpiryDocument)).data?.viewer;
      // Another expiry means that a newer code has replaced this one.
      if (!isShown || !viewer || viewer.linkCodeExpiresAt === link.expiresAt) return;
      setLink(null);
      toast(text.linkEnded);
    }, CHECK_MS);
    return () => {
      isShown = false;
      clearInterval(timer);
    };
  }, [link, text]);

  return (
    <>
      <button type="button" className="button" disabled={busy} onClick={create}>
        {text.linkDevice}
      </button>
      {link?.expiresAt && (
        <Modal title={text.linkDevice} onClose={() => setLink(null)}>
          <div className="form">
            <p>{text.linkSteps}</p>
            <code className="link-code">{link.code}</code>
            <p className="hint">
              {text.linkLasts(new Date(link.expiresAt).toLocaleTimeString(language, { timeStyle: "short" }))}
            </p>
          </div>
        </Modal>
      )}
    </>
  );
}
