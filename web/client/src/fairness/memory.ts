// What this browser remembers so that it need not take the server's word for a deal.
import { submit } from "../api/client";
import { randomKey } from "../api/random";
import { savedStore } from "../api/saved";
import { DealContributeDocument } from "../graphql/generated";
import type { Sighting } from "./verify";

const KEPT = 300;

interface Memory {
  /** Our contributions, by the commitment that we had seen before making each up. */
  pledges: Record<string, string>;
  /** By game id. */
  sightings: Record<string, Sighting>;
}

export const useDealMemory = savedStore<Memory>("deals", { pledges: {}, sightings: {} });

const withLatest = <Value>(record: Record<string, Value>, key: string, value: Value): Record<string, Value> =>
  Object.fromEntries([...Object.entries(record), [key, value]].slice(-KEPT));

export function pledge(commitment: string): string {
  const { pledges } = useDealMemory.getState();
  const entropy = pledges[commitment] ?? randomKey();
  if (!pledges[commitment]) useDealMemory.setState({ pledges: withLatest(pledges, commitment, entropy) });
  return entropy;
}

/** A refusal is not shown: the game goes on, and the check will say that we had no part in the shuffle. */
export async function contribute(tableId: string, commitment: string): Promise<void> {
  await submit(DealContributeDocument, { tableId, entropy: pledge(commitment) });
}

/** The first sighting stands. */
export function witness(gameId: string, sighting: Sighting): void {
  const { sightings } = useDealMemory.getState();
  if (!sightings[gameId]) useDealMemory.setState({ sightings: withLatest(sightings, gameId, sighting) });
}
