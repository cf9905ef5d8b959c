// Recomputes a deal from its revealed seed. It hashes in JavaScript, since plain-http pages have no `crypto.subtle`.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { eventsOf } from "../api/events";
import { isServerBot } from "../api/names";
import type { Frame, Replay } from "../api/types";
import { cardsOf, RANKS, SUITS } from "../cards/cards";

/** What this browser saw of a game while it was being played. */
export interface Sighting {
  commitment: string;
  trump: string;
  /** The viewer's first hand, if the deal itself was seen. */
  dealt?: { seat: number; cards: string[] };
}

export interface Verdict {
  /** Top card first. */
  deck: string[];
  seedMatches: boolean;
  deckMatches: boolean;
  /** Whether the deal used a text that this browser made up after it had seen the commitment. */
  contributed: boolean;
}

const SEED = /^[0-9a-f]{64}$/i;
const CONTRIBUTION = /^[\w-]{1,64}$/;

export function shuffledDeck(seed: Uint8Array, entropy: string[], size: number): string[] {
  const codes = RANKS.slice(-size / SUITS.length).flatMap((rank) => SUITS.map((suit) => rank + suit));
  return codes
    .map((code) => ({
      code,
      digest: bytesToHex(hmac(sha256, seed, utf8ToBytes(`${entropy.join(",")}:${code}`))),
    }))
    .sort((a, b) => (a.digest < b.digest ? -1 : 1))
    .map(({ code }) => code);
}

const sameCards = (a: string[], b: string[]): boolean => a.toSorted().join() === b.toSorted().join();

const handAt = (frame: Frame, seat: number): string[] =>
  frame.hands.find((hand) => hand.seat === seat)?.cards.map((card) => card.code) ?? [];

/** Whether a step gave each hand the next cards of `stock`, which it uses up, and otherwise only cards taken. */
function drewInOrder(before: Frame, after: Frame, stock: string[]): boolean {
  const draws = eventsOf(after.events, "CardsDrawn").map(({ seat, count }) => ({
    seat,
    cards: stock.splice(0, count),
  }));
  const fromTable = eventsOf(after.events, "BoutEnded").flatMap(({ pairs }) => cardsOf(pairs));
  const handsMatch = after.hands.every(({ seat }) => {
    const known = [...handAt(before, seat), ...fromTable];
    const gained = handAt(after, seat).filter((code) => !known.includes(code));
    return sameCards(
      gained,
      draws.flatMap((draw) => (draw.seat === seat ? draw.cards : [])),
    );
  });
  return handsMatch && stock.length === after.stockCount;
}

/** Follows the deck through the deal and every later draw. */
function wasDealtFrom(deck: string[], { frames, trump }: Replay, sighting: Sighting | undefined): boolean {
  const [opening, ...later] = frames;
  if (!opening || deck.at(-1) !== trump.code || (sighting && sighting.trump !== trump.code)) return false;
  const stock = [...deck];
  const dealt = stock.splice(0, deck.length - opening.stockCount);
  const handsMatch = opening.hands.every(({ seat }, position) => {
    const due = dealt.filter((_, index) => index % opening.hands.length === position);
    const seen = sighting?.dealt?.seat === seat ? sighting.dealt.cards : due;
    return sameCards(due, seen) && sameCards(due, handAt(opening, seat));
  });
  return handsMatch && later.every((frame, index) => drewInOrder(frames[index] as Frame, frame, stock));
}

/** With a text of its own, a server could try one after another until it liked the deck. */
function onlyPeopleContributed({ deal: { entropy }, players, frames }: Replay): boolean {
  return (
    entropy.length === players.length &&
    entropy.length === frames[0]?.hands.length &&
    entropy.every(
      (text, index) => text === "" || (!isServerBot(players[index]?.user ?? {}) && CONTRIBUTION.test(text)),
    )
  );
}

/** `pledge` is the text that this browser made up on seeing the game's commitment, if it did. */
export function verifyDeal(
  replay: Replay,
  sighting: Sighting | undefined,
  pledge: string | undefined,
): Verdict {
  const { commitment, entropy } = replay.deal;
  const hex = replay.deal.seed ?? "";
  if (!SEED.test(hex)) return { deck: [], seedMatches: false, deckMatches: false, contributed: false };
  const seed = hexToBytes(hex);
  const deck = shuffledDeck(seed, entropy, replay.rules.deckSize);
  return {
    deck,
    seedMatches:
      bytesToHex(sha256(seed)) === commitment && (sighting?.commitment ?? commitment) === commitment,
    deckMatches: onlyPeopleContributed(replay) && wasDealtFrom(deck, replay, sighting),
    contributed: pledge !== undefined && entropy.includes(pledge),
  };
}
