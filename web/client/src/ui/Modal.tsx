import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef } from "react";
import { GameCall } from "../account/GameCall";
import { useText } from "../i18n";
import { IconButton } from "./IconButton";
import { Toasts } from "./Toasts";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** Where the focus starts: in the first field, or else before the first button, so that a stray Enter presses none. */
function startOf(dialog: HTMLElement): HTMLElement | null {
  const find = (selector: string) => dialog.querySelector<HTMLElement>(selector);
  // On a phone, a field that may stay empty is not worth a keyboard over half the dialog.
  const first =
    matchMedia("(pointer: fine)").matches && find("input:enabled:not([type=radio]), input:checked");
  return find("input:required, input[autocomplete=nickname]") ?? (first || find(".modal-body"));
}

export function Modal({ title, onClose, wide = false, children }: Props) {
  const text = useText();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const isPressOutside = useRef(false);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    if (dialog) startOf(dialog)?.focus({ preventScroll: true });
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
      // Not `closedby`, which acts on the second tap of a double tap before any listener can drop it.
      onMouseDown={({ target }) => {
        isPressOutside.current = target === ref.current;
      }}
      onClick={({ target }) => isPressOutside.current && target === ref.current && onClose()}
      // The Enter that opened it may still be held.
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onClose={() => ref.current?.open === false && onClose()}
    >
      <div className="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={text.close} onClick={onClose} />
      </div>
      <div className="modal-body" tabIndex={-1}>
        {children}
      </div>
      {/* The page behind a dialog is inert, so messages must be inside it to be seen and heard. */}
      <GameCall />
      <Toasts />
    </dialog>
  );
}
