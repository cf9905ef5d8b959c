import { expect, test } from "vitest";
import type { Player } from "../api/types";
import { USUAL_RULES } from "../lobby/rules";
import { rematchOf } from "./party";

/** A letter is a person, and "*" is a bot of the server's, and "@" is an outside bot. */
function rematch(seating: string, maker: string): [string, boolean] {
  const players: Player[] = [...seating].map((id, seat) => ({
    seat,
    team: seat % 2,
    user: { id, name: id, isBot: "*@".includes(id), isOutsideBot: id === "@" },
    cardCount: 0,
    isAwaited: false,
    hasPassed: false,
    shownCards: [],
  }));
  const own = players[seating.indexOf(maker)] as Player;
  const { invitees, rules } = rematchOf(players, own, { ...USUAL_RULES, teams: true });
  return [invitees.map(({ id }) => id).join(""), rules.teams];
}

test("a rematch names the others round the table from its maker", () => {
  expect(rematch("abcd", "b")).toEqual(["cda", true]);
  expect(rematch("abcdef", "e")).toEqual(["fabcd", true]);
});

test("an outside bot is invited as a person is", () => {
  expect(rematch("a@*b", "a")[0]).toBe("@b");
});

test("teams are proposed only if leaving the bots out keeps the partners", () => {
  expect(rematch("ab**cd", "b")).toEqual(["cda", true]);
  expect(rematch("ab*cd*", "a")).toEqual(["bcd", false]);
});
