// What every Node peer is given: a port, and games recorded from our server.
import { readFileSync } from "node:fs";

const [portText, path] = process.argv.slice(2);
if (!portText || !path) throw new Error("Usage: node PEER PORT RECORDING");

export const port = Number(portText);
export const SPECTATOR = 4;

/** @type {{ table: { version: number, status: string } }[][]} */
const steps = JSON.parse(readFileSync(path, "utf8"));
const deals = [...steps.keys()].filter((step) => steps.at(step - 1)?.[0]?.table.status === "FINISHED");
let tablesOpened = 0;

/** Each new table starts at the next recorded deal. */
export function firstStep() {
  return deals[tablesOpened++ % deals.length] ?? 0;
}

/**
 * @param {number} step
 * @param {number} seat
 */
export function updateAt(step, seat) {
  return steps[step % steps.length]?.[seat];
}
