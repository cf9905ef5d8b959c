// Two people at a table may have one name. The server tells their seats apart, and we use that wherever they appear.
import type { Table } from "../api/types";

/** By user id. */
export type Labels = Record<string, string>;

/** A leaver stays in the game's places, so "Anna 2" does not become "Anna" when her namesake goes. */
export function labelsAfter(known: Labels, { seats, game }: Table): Labels {
  const fresh: Labels = Object.fromEntries(seats.map(({ user, label }) => [user.id, label]));
  const leavers = game?.players.filter(({ user }) => !fresh[user.id]) ?? [];
  const wouldClash = leavers.some(({ user }) => seats.some(({ label }) => label === known[user.id]));
  const kept = { ...fresh, ...known };
  const canKeep = new Set(seats.map(({ user }) => kept[user.id])).size === seats.length;
  return wouldClash && canKeep ? kept : { ...known, ...fresh };
}

/** The same data, with each user's label for a name. */
export function labelled<Data>(data: Data, labels: Labels): Data {
  if (Array.isArray(data)) return data.map((item) => labelled(item, labels)) as Data;
  if (typeof data !== "object" || data === null) return data;
  const label = "isBot" in data && "id" in data && labels[data.id as string];
  if (label) return { ...data, name: label };
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, labelled(value, labels)]),
  ) as Data;
}
