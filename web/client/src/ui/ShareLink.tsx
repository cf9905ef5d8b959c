import { Link2 } from "lucide-react";
import { useState } from "react";
import { useText } from "../i18n";
import { Field } from "./Field";
import { IconButton } from "./IconButton";
import { Modal } from "./Modal";
import { toast } from "./Toasts";

/** Without the query, where a frame has its page's scheme. */
export const linkTo = (route: string): string => `${location.origin}${location.pathname}#${route}`;

/** Copies a link to one of our routes. Where the clipboard is closed to us, as on plain http, it shows the link. */
export function ShareLink({ route, label, asIcon }: { route: string; label: string; asIcon?: boolean }) {
  const text = useText();
  const [shown, setShown] = useState(false);
  const link = linkTo(route);

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      toast(text.share.copied);
    } catch {
      setShown(true);
    }
  }

  return (
    <>
      {asIcon ? (
        <IconButton icon={Link2} label={label} onClick={copy} />
      ) : (
        <button type="button" className="button" onClick={copy}>
          <Link2 size={18} aria-hidden />
          {label}
        </button>
      )}
      {shown && (
        <Modal title={label} onClose={() => setShown(false)}>
          <Field
            label={text.share.copyThis}
            value={link}
            readOnly
            required
            onChange={() => {}}
            onFocus={(event) => event.target.select()}
          />
        </Modal>
      )}
    </>
  );
}
