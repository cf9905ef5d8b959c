import { X } from "lucide-react";
import { useQuery } from "urql";
import { mutate } from "../api/client";
import type { Viewer } from "../api/types";
import { LostSeatDismissDocument, LostSeatTableDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { describeDecline, useReplacement } from "../invitations/ending";
import { IconButton } from "../ui/IconButton";
import { useViewer } from "./viewer";

/** Says why the viewer's seat was taken. It stays until they dismiss it or sit down, since they may not be looking. */
export function LostSeat({ shownTableId }: { shownTableId?: string }) {
  const lost = useViewer()?.lostSeat;
  return lost && <Reason key={lost.tableId} {...lost} isElsewhere={lost.tableId !== shownTableId} />;
}

function Reason({
  tableId,
  reason,
  at,
  isElsewhere,
}: NonNullable<Viewer["lostSeat"]> & { isElsewhere: boolean }) {
  const text = useText();
  const [{ data, error }] = useQuery({ query: LostSeatTableDocument, variables: { tableId } });
  const table = data?.table;
  // Its place has been taken by another for the same people, which calls them itself.
  const replacement = useReplacement(reason === "CLOSED" ? table?.invitation : null);
  if (reason === "LEFT" || !(data || error) || replacement.isLoading || replacement.id) return null;
  // Only a match closes when its invitation expires.
  const hasExpired =
    table?.invitation &&
    !table.hasHost &&
    !table.game &&
    Date.parse(table.invitation.expiresAt) <= Date.parse(at);
  // An invitation is the only table that someone can cease to see.
  const why =
    reason === "CLOSED" && (!table || table.invitation)
      ? ((table?.invitation && describeDecline(text, table.invitation, table.hasHost)) ??
        (hasExpired ? text.hostless.expired : text.invitations.cancelled))
      : text.table.lostSeat[reason];
  return (
    <div className="lost-seat">
      <p role="alert">
        {isElsewhere && table && (
          <>
            <bdi>{table.name}</bdi>
            {" · "}
          </>
        )}
        {why}
      </p>
      <IconButton icon={X} label={text.close} onClick={() => mutate(LostSeatDismissDocument, { tableId })} />
    </div>
  );
}
