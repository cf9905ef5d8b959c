import { Anchor, Star } from "lucide-react";
import { mutate } from "../api/client";
import { isServerBot } from "../api/names";
import type { Table } from "../api/types";
import { SeatChangeDocument } from "../graphql/generated";
import { useText } from "../i18n";
import type { Text } from "../i18n/en";
import { joinTable } from "../lobby/seats";
import { useBusy } from "../ui/useBusy";
import { chairsOf } from "./seating";

/** Before the deal no player has a `team` yet, and free seats never do. */
export const teamAt = (seat: number): number => seat % 2;

export const teamName = ({ teams }: Text, team: number): string => teams.names[team] ?? "";

/** A shape and a name, so that colour is not the only sign. */
export function TeamMark({ team }: { team: number | null | undefined }) {
  const text = useText();
  if (team == null) return null;
  const Icon = team ? Anchor : Star;
  return (
    <Icon
      className="team-mark"
      data-team={team}
      role="img"
      aria-label={text.teams.team(teamName(text, team))}
    />
  );
}

/** One for each side that the viewer could move to: it has a free seat or, for the seated, a bot to swap with. */
export function SideButtons({ table }: { table: Table }) {
  const text = useText();
  const own = table.viewerSeat;
  const [busy, sit] = useBusy((seat: number) =>
    own == null ? joinTable(table, seat) : mutate(SeatChangeDocument, { tableId: table.id, seat }),
  );
  return [0, 1].map((team) => {
    if (own != null && teamAt(own) === team) return null;
    const side = chairsOf(table).filter(({ number }) => teamAt(number) === team);
    const chair =
      side.find(({ user }) => !user) ?? side.find(({ user }) => own != null && user && isServerBot(user));
    return (
      chair && (
        <button
          // It stays one button for the seated, so that it keeps the keyboard's focus.
          key={own == null ? team : "other"}
          type="button"
          className={own == null ? "button primary" : "button"}
          aria-disabled={busy}
          onClick={() => !busy && sit(chair.number)}
        >
          <span aria-hidden style={{ display: "flex" }}>
            <TeamMark team={team} />
          </span>
          {text.teams.playFor(teamName(text, team))}
        </button>
      )
    );
  });
}
