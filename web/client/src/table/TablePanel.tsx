import { type ReactNode, useLayoutEffect, useRef } from "react";

interface Props {
  label: string;
  className?: string;
  children: ReactNode;
}

/** Lies in the middle of the table. It takes over the focus that the hand or the panel before it dropped. */
export function TablePanel({ label, className = "", children }: Props) {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.hasFocus() && document.activeElement === document.body) ref.current?.focus();
  }, []);
  return (
    <section ref={ref} className={`table-panel ${className}`} tabIndex={-1} aria-label={label}>
      {children}
    </section>
  );
}
