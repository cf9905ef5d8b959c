import { expect, test } from "vitest";
import { sortHand } from "./cards";

const hand = "AC 6D 7H 10S 6C KD 10C".split(" ").map((code) => ({ code }));

test("a hand is sorted by suit or by rank, with the trumps last", () => {
  expect(sortHand(hand, "9D", "suit").join(" ")).toBe("6C 10C AC 10S 7H 6D KD");
  expect(sortHand(hand, "9D", "rank").join(" ")).toBe("6C 7H 10C 10S AC 6D KD");
});
