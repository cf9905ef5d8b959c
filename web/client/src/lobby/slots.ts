import type { TableSummary } from "../api/types";

export interface Slot {
  table: TableSummary;
  /** The lobby no longer lists the table, and its card only holds the place. */
  isGone: boolean;
}

/** Brings the cards up to date without moving one: newcomers go last, and a table that went leaves its card. */
export function keepPlaces(slots: Slot[], tables: TableSummary[]): Slot[] {
  const listed = new Map(tables.map((table) => [table.id, table]));
  const kept = slots.map(({ table }) => ({
    table: listed.get(table.id) ?? table,
    isGone: !listed.delete(table.id),
  }));
  return [...kept, ...[...listed.values()].map((table) => ({ table, isGone: false }))];
}
