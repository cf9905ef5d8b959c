import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef } from "react";
import { GameCall } from "../account/GameCall";
import { useText } from "../i18n";
import { IconButton } from "./IconButton";
import { Toasts } from "./Toasts";
import "./overlays.css";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

export function Modal({ title, onClose, wide = false, children }: Props) {
  const text = useText();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>(".field input:required, .field input[autocomplete=nickname]")?.focus();
    // Closing before removal hands the focus back to whatever opened the dialog.
    return () => dialog?.close();
  }, []);

  // Its question was about the screen that has just gone.
  useEffect(() => {
    addEventListener("hashchange", onClose);
    return () => removeEventListener("hashchange", onClose);
  }, [onClose]);

  return (
    <dialog
      ref={ref}
      className="modal"
      data-wide={wide}
      aria-labelledby={titleId}
      closedby="any"
      onClose={() => ref.current?.open === false && onClose()}
    >
      <div className="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={text.close} onClick={onClose} />
      </div>
      <div className="modal-body">{children}</div>
      {/* The page behind a dialog is inert, so messages must be inside it to be seen and heard. */}
      <GameCall />
      <Toasts />
    </dialog>
  );
}
