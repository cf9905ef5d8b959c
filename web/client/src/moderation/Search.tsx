import { type SubmitEvent, useState } from "react";
import { useLocation } from "wouter";
import { Field } from "../ui/Field";
import { useModerationText } from "./text";

/** The id in a pasted link, or the id alone. */
export const idIn = (typed: string): string | undefined => typed.match(/(?:^|\/)([\da-f]{24})\/?$/i)?.[1];

interface Props {
  label: string;
  action: string;
  initial?: string;
  onSearch: (typed: string) => void;
}

export function Search({ label, action, initial = "", onSearch }: Props) {
  const [typed, setTyped] = useState(initial);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    if (typed.trim()) onSearch(typed.trim());
  }

  return (
    <form className="mod-search" onSubmit={onSubmit}>
      <Field
        label={label}
        value={typed}
        onChange={setTyped}
        required
        enterKeyHint="search"
        spellCheck={false}
      />
      <button type="submit" className="button">
        {action}
      </button>
    </form>
  );
}

/** Opens a table or a tournament from its link. */
export function OpenByLink({ section }: { section: "tables" | "tournaments" }) {
  const text = useModerationText();
  const [, navigate] = useLocation();
  const open = (typed: string) => navigate(`/moderation/${section}/${idIn(typed) ?? "unknown"}`);
  return <Search label={text[section].link} action={text.open} onSearch={open} />;
}
