import type { EventOf, TableEvent } from "./types";

export function eventsOf<Name extends TableEvent["__typename"]>(
  events: TableEvent[],
  name: Name,
): EventOf<Name>[] {
  return events.filter((event): event is EventOf<Name> => event.__typename === name);
}
