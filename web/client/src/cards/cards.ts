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

/** By suit and then rank, with the trumps last. */
export function sortHand(cards: { code: string }[], trump: string): string[] {
  const suitOrder = (code: string) =>
    suitOf(code) === suitOf(trump) ? SUITS.length : SUITS.indexOf(suitOf(code));
  const order = (code: string) => suitOrder(code) * RANKS.length + RANKS.indexOf(rankOf(code));
  return cards.map((card) => card.code).sort((a, b) => order(a) - order(b));
}

export const cardsOf = (pairs: Pair[]): string[] =>
  pairs.flatMap(({ attack, defence }) => (defence ? [attack.code, defence.code] : [attack.code]));
