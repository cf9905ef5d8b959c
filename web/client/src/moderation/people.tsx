// How a user is shown on this page, and what can be done to them.
import { mutate, submit } from "../api/client";
import { isServerBot } from "../api/names";
import type { User } from "../api/types";
import {
  SiteUserBanDocument,
  type SiteUserFragment,
  SiteUserMuteDocument,
  SiteUserUnbanDocument,
  SiteUserUnmuteDocument,
} from "../graphql/generated";
import { Avatar } from "../ui/Avatar";
import { toast } from "../ui/Toasts";
import { useBusy } from "../ui/useBusy";
import { ActionButton } from "./ActionDialog";
import { refresh } from "./reading";
import { SectionLink } from "./SectionLink";
import { useModerationText, useTimeFormat } from "./text";

export function UserLink({ user }: { user: User }) {
  // A seat that the server plays has no account.
  if (isServerBot(user)) return <span>{user.name}</span>;
  return (
    <SectionLink section="users" id={user.id}>
      {user.name}
    </SectionLink>
  );
}

/** A user's name and standing. */
export function UserHeading({ person }: { person: SiteUserFragment }) {
  const text = useModerationText();
  const time = useTimeFormat();
  const sanction = (kind: "mute" | "ban", until?: string | null) => (
    <span className="chip" data-tone="bad">
      {until ? text[kind].holdsUntil(time(until)) : text[kind].holds}
    </span>
  );
  return (
    <header className="mod-row">
      <Avatar user={person.user} />
      <h2>
        <UserLink user={person.user} />
      </h2>
      {person.isModerator && (
        <span className="chip" data-tone="gold">
          {text.users.moderator}
        </span>
      )}
      {person.isMuted && sanction("mute", person.mutedUntil)}
      {person.isBanned && sanction("ban", person.bannedUntil)}
    </header>
  );
}

export function SanctionButtons({ person: { user, isMuted, isBanned } }: { person: SiteUserFragment }) {
  return (
    <>
      <Sanction kind="mute" user={user} holds={isMuted} />
      <Sanction kind="ban" user={user} holds={isBanned} />
    </>
  );
}

function Sanction({ kind, user, holds }: { kind: "mute" | "ban"; user: User; holds: boolean }) {
  const text = useModerationText()[kind];
  const { id } = user;

  function impose(reason: string, until: string | null) {
    const variables = { id, until, reason };
    return kind === "mute" ? submit(SiteUserMuteDocument, variables) : submit(SiteUserBanDocument, variables);
  }

  const [busy, lift] = useBusy(async () => {
    const lifting =
      kind === "mute" ? mutate(SiteUserUnmuteDocument, { id }) : mutate(SiteUserUnbanDocument, { id });
    if (await lifting) toast(text.lifted);
    refresh();
  });

  return (
    <>
      <ActionButton
        opener={holds ? text.change : text.action}
        label={text.action}
        title={text.title(user.name)}
        effect={text.effect}
        done={text.done}
        hasLength
        send={impose}
      />
      {holds && (
        <button type="button" className="button" disabled={busy} onClick={lift}>
          {text.lift}
        </button>
      )}
    </>
  );
}
