import { InMemoryCache, type TypePolicy } from "@apollo/client";

const keepHighestVersion: TypePolicy = {
  keyFields(object, { readField, storeObject }): string {
    const key = `${object.__typename}:${object.id}`;
    if (Number(object.version) < Number(readField("version", { __ref: key }))) {
      // A late object overwrites nothing, but still brings the fields that the cache lacks.
      for (const field of Object.keys(cache.extract()[key] ?? {})) delete storeObject[field];
    }
    return key;
  },
};

export const cache = new InMemoryCache({ typePolicies: { Table: keepHighestVersion, Game: keepHighestVersion } });

/** Make one for each subscription, from its `afterVersion`, and pass every update through it. */
export function newEvents(seenVersion: number) {
  return <Event extends { version: number }>(update: { table: { version: number }; events: Event[] }) => {
    const unseen = update.events.filter((event) => event.version > seenVersion);
    seenVersion = Math.max(seenVersion, update.table.version);
    return unseen;
  };
}
