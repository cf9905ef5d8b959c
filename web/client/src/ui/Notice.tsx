import type { ReactNode } from "react";
import { useText } from "../i18n";

/** Stands in for content that is missing or empty. */
export function Notice({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="notice">
      <span className="notice-suits" aria-hidden>
        ♠︎ ♥︎ ♣︎ ♦︎
      </span>
      <p className="notice-title">{title}</p>
      {children}
    </div>
  );
}

export function Loading() {
  const text = useText();
  return (
    <div className="notice" role="status">
      <span className="spinner" />
      {text.loading}
    </div>
  );
}
