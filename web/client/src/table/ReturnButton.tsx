import { Moon } from "lucide-react";
import { mutate } from "../api/client";
import { SeatReturnDocument } from "../graphql/generated";
import { useText } from "../i18n";

/** For a viewer whom the server has marked as away. */
export function ReturnButton({ tableId }: { tableId: string }) {
  const text = useText().presence;
  return (
    <button
      type="button"
      className="button primary"
      title={text.youAreAway}
      onClick={() => mutate(SeatReturnDocument, { tableId })}
    >
      <Moon size={16} aria-hidden />
      {text.back}
    </button>
  );
}
