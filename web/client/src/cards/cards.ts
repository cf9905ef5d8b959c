// Reads card codes such as `10S`, for labels and for the order of a hand.
import type { Pair } from "../api/types";

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"] as const;
export const SUITS = ["C", "D", "S", "H"] as const;
export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];

// The variation selector keeps phones from drawing the suits as emoji.
export const SUIT_SIGNS: Record<Suit, string> = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

export const rankOf = (code: string) => code.slice(0, -1) as Rank;
export const suitOf = (code: string) => code.slice(-1) as Suit;
export const isRed = (code: string): boolean => "DH".includes(suitOf(code));
export const shortName = (code: string): string => rankOf(code) + SUIT_SIGNS[suitOf(code)];

export type HandOrder = "suit" | "rank";

/** By suit and then rank, or the other way round. Either way the trumps come last. */
export function sortHand(cards: { code: string }[], trump: string, order: HandOrder): string[] {
  const isTrump = (code: string) => Number(suitOf(code) === suitOf(trump));
  const suit = (code: string) => SUITS.indexOf(suitOf(code));
  const rank = (code: string) => RANKS.indexOf(rankOf(code));
  const [first, then] = order === "suit" ? [suit, rank] : [rank, suit];
  return cards
    .map((card) => card.code)
    .sort((a, b) => isTrump(a) - isTrump(b) || first(a) - first(b) || then(a) - then(b));
}

export const cardsOf = (pairs: Pair[]): string[] =>
  pairs.flatMap(({ attack, defence }) => (defence ? [attack.code, defence.code] : [attack.code]));
