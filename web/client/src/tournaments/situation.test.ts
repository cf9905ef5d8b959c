import { expect, test } from "vitest";
import { type Facts, type Situation, situationOf } from "./situation";

const tournament = {
  id: "cup",
  status: "RUNNING",
  entrantCount: 5,
  playingCount: 0,
  waitingCount: 1,
} as const;
const waiting: Facts = {
  tournament,
  state: "WAITING",
  table: null,
  hasGames: true,
  isBarred: false,
  hasPressedPause: false,
};
const elsewhere = { status: "PLAYING" } as const;
const practice = { status: "PLAYING", practice: {} } as const;
const lastTable = { status: "FINISHED", tournamentId: "cup" } as const;

test.each<[Situation, Partial<Facts["tournament"]>, Partial<Facts>]>([
  ["alone", { entrantCount: 1 }, {}],
  ["othersPaused", {}, { table: practice }],
  ["othersPlaying", { playingCount: 4 }, { table: lastTable }],
  ["gathering", { playingCount: 3, waitingCount: 2 }, {}],
  ["seeking", { waitingCount: 2 }, {}],
  ["busy", {}, { table: elsewhere }],
  ["busy", {}, { table: { ...elsewhere, tournamentId: "other" } }],
  ["left", {}, { state: "PAUSED", isBarred: true }],
  [
    "pausedInGame",
    {},
    { state: "PAUSED", table: { ...lastTable, status: "PLAYING" }, hasPressedPause: true },
  ],
  ["pausedByChoice", {}, { state: "PAUSED", hasPressedPause: true }],
  ["pausedBySeat", {}, { state: "PAUSED", table: elsewhere }],
  ["paused", {}, { state: "PAUSED", table: lastTable }],
  ["entered", { status: "SCHEDULED" }, { table: practice }],
  ["enteredButSeated", { status: "SCHEDULED" }, { table: elsewhere }],
  ["mayEnterLate", {}, { state: undefined }],
  ["finishing", { status: "FINISHING" }, { state: "PAUSED" }],
  ["unplayed", { status: "FINISHED" }, { hasGames: false }],
])("the viewer is told: %s", (expected, counts, facts) => {
  expect(situationOf({ ...waiting, ...facts, tournament: { ...tournament, ...counts } })).toBe(expected);
});
