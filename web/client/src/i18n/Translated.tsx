import { type ReactNode, useEffect } from "react";
import { Notice } from "../ui/Notice";
import { toast } from "../ui/Toasts";
import { useTranslation } from ".";

/** These words cannot be in the file whose loss they tell of. */
const NOT_LOADED = {
  en: {
    why: "The English text did not load. Check the connection and reload the page.",
    reload: "Reload the page",
  },
  ru: {
    why: "Русский текст не загрузился. Проверьте связь и обновите страницу.",
    reload: "Обновить страницу",
  },
};

/** Holds its children back until there are words for them, and says so if a language cannot be fetched. */
export function Translated({ children }: { children: ReactNode }) {
  const { text, missing } = useTranslation();
  useEffect(() => {
    if (text && missing) toast(NOT_LOADED[missing].why);
  }, [text, missing]);

  if (text) return children;
  if (!missing) return null;
  return (
    <main className="screen" lang={missing}>
      <Notice title={NOT_LOADED[missing].why}>
        <button type="button" className="button primary" onClick={() => location.reload()}>
          {NOT_LOADED[missing].reload}
        </button>
      </Notice>
    </main>
  );
}
