import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { expect, test } from "vitest";
import type { Frame, Replay } from "../api/types";
import { USUAL_RULES } from "../lobby/rules";
import { shuffledDeck, verifyDeal } from "./verify";

// The first of the recorded games, which a separate implementation shuffled.
const SEED = "f17031e47894cd64f76f9beee09f2bff9f08eefe5f85f5e39e2bc5bf409afd16";
const DECK = "10S JC KC AS AH KS QD JD 10H JS 9H AC 10D QS 9C QC JH 9D 9S QH KD AD 10C KH".split(" ");
const commitment = bytesToHex(sha256(hexToBytes(SEED)));

function frame(hands: string[], stockCount: number, drawn: number[] = []): Frame {
  return {
    phase: "OPENING",
    pairs: [],
    seatsToMove: [],
    discardCount: 0,
    stockCount,
    hands: hands.map((hand, seat) => ({ seat, cards: hand.split(" ").map((code) => ({ code })) })),
    events: drawn.map((count, seat) => ({ __typename: "CardsDrawn", version: 1, seat, count })),
  };
}

const players = [false, true].map((isBot, seat) => ({ seat, user: { isBot } })) as Replay["players"];
const dealt = frame(["10S KC AH QD 10H 9H", "JC AS KS JD JS AC"], 12);
const drawn = frame(["10D KC AH QD 10H 9H", "JC AS KS JD QS AC"], 10, [1, 1]);
const replay: Replay = {
  id: "game",
  endedAt: "",
  isRated: false,
  isPractice: false,
  players,
  rules: { ...USUAL_RULES, deckSize: 24, maxPlayers: 2 },
  trump: { code: "KH" },
  deal: { commitment, entropy: ["", ""], seed: SEED },
  frames: [dealt, drawn],
};
const check = (changes: Partial<Replay>) => verifyDeal({ ...replay, ...changes }, undefined, undefined);

test("an honest deal is recomputed card for card", () => {
  expect(check({})).toEqual({ deck: DECK, seedMatches: true, deckMatches: true, contributed: false });
});

test.each([`0${SEED.slice(1)}`, "not hex", null])("the tampered seed %s fails", (seed) => {
  expect(check({ deal: { ...replay.deal, seed } })).toMatchObject({ seedMatches: false, deckMatches: false });
});

test("a commitment other than the one seen during the game fails", () => {
  expect(verifyDeal(replay, { commitment: "another", trump: "KH" }, undefined).seedMatches).toBe(false);
});

test("a hand other than the one seen during the game fails", () => {
  const sighting = { commitment, trump: "KH", dealt: { seat: 0, cards: DECK.slice(0, 6) } };

  expect(verifyDeal(replay, sighting, undefined).deckMatches).toBe(false);
});

test("a card drawn out of order fails", () => {
  const swapped = frame(["QS KC AH QD 10H 9H", "JC AS KS JD 10D AC"], 10, [1, 1]);

  expect(check({ frames: [dealt, swapped] }).deckMatches).toBe(false);
});

test("a card that reaches a hand from nowhere fails", () => {
  const slipped = frame(["AD KC AH QD 10H 9H", "JC AS KS JD JS AC"], 12);

  expect(check({ frames: [dealt, slipped] }).deckMatches).toBe(false);
});

test("a contribution counts only if the deal lists it, and then it changes the deck", () => {
  const listed = verifyDeal(
    { ...replay, deal: { ...replay.deal, entropy: ["mine", ""] } },
    undefined,
    "mine",
  );

  expect(verifyDeal(replay, undefined, "mine").contributed).toBe(false);
  expect(listed).toMatchObject({ contributed: true, deckMatches: false });
});

test.each([
  [["mine", ""], true, false],
  [["mine", "for-the-bot"], false, false],
  [["mine", "from-an-outside-bot"], true, true],
  [["mine", "", "one-more"], false, false],
  [["mine,hidden", ""], false, false],
  [["mine"], false, false],
])("a deck that follows from the texts %j matches: %s", (entropy, matches, isOutsideBot) => {
  const deck = shuffledDeck(hexToBytes(SEED), entropy, 24);
  const hands = [0, 1].map((seat) => deck.filter((_, index) => index < 12 && index % 2 === seat).join(" "));
  const shown = {
    players: players.map((each) =>
      each.user.isBot ? { ...each, user: { ...each.user, isOutsideBot } } : each,
    ),
    deal: { ...replay.deal, entropy },
    trump: { code: deck[23] ?? "" },
    frames: [frame(hands, 12)],
  };

  expect(check(shown).deckMatches).toBe(matches);
});
