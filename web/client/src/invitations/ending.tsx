// How an invitation ends without a game: cancelled by its maker, declined, or replaced by another.
import { useQuery } from "urql";
import { mutate } from "../api/client";
import type { Invitation } from "../api/types";
import { InvitationCancelDocument, OpenInvitationsDocument } from "../graphql/generated";
import { useText } from "../i18n";
import type { Text } from "../i18n/en";
import { confirm } from "../ui/Confirm";
import { useBusy } from "../ui/useBusy";
import { isSameParty, namesOf, partyOf } from "./party";

/** Null unless declining ended it: too few are left to play, or it is a match, which needs everyone. */
export const describeDecline = (text: Text, invitation: Invitation, hasHost: boolean): string | null =>
  invitation.declined.length && (!hasHost || partyOf(invitation).length < 2)
    ? text.invitations.declined(namesOf(invitation.declined))
    : null;

/**
 * Looks for an open invitation for the same people, as when two of them invite each other.
 * It asks afresh, since `viewerUpdated` may bring the new one only after the old one has closed.
 */
export function useReplacement(closed: Invitation | null | undefined): { isLoading: boolean; id?: string } {
  const [{ data, error }] = useQuery({ query: OpenInvitationsDocument, pause: !closed?.createdBy });
  if (!closed?.createdBy) return { isLoading: false };
  const found = data?.viewer?.invitations.find(
    ({ invitation }) => invitation && isSameParty(invitation, closed),
  );
  return { isLoading: !data && !error, id: found?.id };
}

export function CancelButton({
  tableId,
  isAnyoneWaiting = false,
}: {
  tableId: string;
  isAnyoneWaiting?: boolean;
}) {
  const text = useText().invitations;
  const [busy, cancel] = useBusy(async () => {
    if (!isAnyoneWaiting || (await confirm(text.cancelling)))
      await mutate(InvitationCancelDocument, { tableId });
  });
  return (
    <button type="button" className="button" aria-disabled={busy} onClick={() => !busy && cancel()}>
      {text.cancel}
    </button>
  );
}
