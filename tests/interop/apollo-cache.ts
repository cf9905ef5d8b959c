import { InMemoryCache, type Reference, type StoreObject, type TypePolicy } from "@apollo/client";

const keyOf = (object: StoreObject) => `${object.__typename}:${object.id}`;
const isLate = (object: StoreObject, readField: (name: string, from: Reference) => unknown) =>
  Number(object.version) < Number(readField("version", { __ref: keyOf(object) }));

const keepHighestVersion: TypePolicy = {
  // A late object gets no key, so it overwrites nothing. Whatever held it points to the newer one.
  keyFields: (object, { readField }) => !isLate(object, readField) && keyOf(object),
  merge: (_, incoming, { readField }) => (isLate(incoming, readField) ? { __ref: keyOf(incoming) } : incoming),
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
