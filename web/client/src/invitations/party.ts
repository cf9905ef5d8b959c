// Who an invitation is for.
import { isServerBot } from "../api/names";
import type { Invitation, Player, Rules, User } from "../api/types";

/** Those who hold a reservation, the maker first. */
export const partyOf = ({ createdBy, invitees }: Invitation): User[] =>
  createdBy ? [createdBy, ...invitees] : invitees;

export function isSameParty(one: Invitation, other: Invitation): boolean {
  const [ids, otherIds] = [one, other].map((each) =>
    partyOf(each)
      .map(({ id }) => id)
      .sort()
      .join(),
  );
  return ids === otherIds;
}

/**
 * The other people of a game, round the table from `own`. The server seats them in that order, so partners stay partners.
 * The server's bots cannot be invited, so teams are proposed only if the sides still alternate without them.
 */
export function rematchOf(players: Player[], own: Player, rules: Rules): { invitees: User[]; rules: Rules } {
  const people = players.filter(({ user }) => !isServerBot(user)).toSorted((a, b) => a.seat - b.seat);
  const first = people.indexOf(own);
  const round = [...people.slice(first), ...people.slice(0, first)];
  const teams = rules.teams && round.every(({ team }, index) => (team === own.team) === (index % 2 === 0));
  return { invitees: round.slice(1).map(({ user }) => user), rules: { ...rules, teams } };
}

export const namesOf = (users: User[]): string => users.map(({ name }) => name).join(", ");
