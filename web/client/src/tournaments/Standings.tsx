import { useClient } from "urql";
import { LaterStandingsDocument, type StandingFragment } from "../graphql/generated";
import { useText } from "../i18n";
import { useLaterPages } from "../lobby/useLaterPages";
import { showPlayer } from "../records/PlayerCard";
import { Avatar } from "../ui/Avatar";
import { usePlace } from "../ui/place";
import { usePageText } from "./text";
import { isOver } from "./time";
import type { Tournament } from "./useTournament";

const PAGE = 50;

/** The leaders live, more on request, and the viewer's own row wherever they stand. */
export function Standings({ tournament }: { tournament: Tournament }) {
  const text = usePageText();
  const { showMore } = useText();
  const client = useClient();
  const { id, status, standings, entrantCount, viewerStanding: own } = tournament;
  const [laterCount, setLaterCount] = usePlace("standings", 0);
  const cursor = standings.pageInfo.hasNextPage ? standings.pageInfo.endCursor : null;
  const later = useLaterPages(status, cursor, laterCount, async (first, after) => {
    const { data } = await client.query(LaterStandingsDocument, { id, first, after });
    return data?.tournament?.standings;
  });

  // The later pages may be some seconds old, so a live row goes before theirs.
  const rows = new Map(standings.nodes.map((row) => [row.user.id, row]));
  for (const row of [...later, ...(own ? [own] : [])])
    if (!rows.has(row.user.id)) rows.set(row.user.id, row.user.id === own?.user.id ? own : row);
  const isRanked = standings.nodes.some(({ games }) => games > 0);
  const showsStates = status !== "SCHEDULED" && !isOver(tournament);
  return (
    <section className="panel form standings">
      <h2>
        {status === "SCHEDULED" ? text.entrants : text.standings} <small>{entrantCount}</small>
      </h2>
      {rows.size === 0 ? (
        !isOver(tournament) && <p className="hint">{text.nobody}</p>
      ) : (
        <table className="leaderboard">
          <thead>
            <tr>
              {text.columns.map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...rows].map(([userId, row]) => (
              <Row key={userId} row={row} isOwn={userId === own?.user.id} {...{ isRanked, showsStates }} />
            ))}
          </tbody>
        </table>
      )}
      {cursor && standings.nodes.length + laterCount < entrantCount && (
        <button type="button" className="button" onClick={() => setLaterCount(laterCount + PAGE)}>
          {showMore}
        </button>
      )}
    </section>
  );
}

interface RowProps {
  row: StandingFragment;
  isOwn: boolean;
  /** Until a game has been played, all share first place. */
  isRanked: boolean;
  showsStates: boolean;
}

function Row({ row: { user, rank, points, games, state }, isOwn, isRanked, showsStates }: RowProps) {
  const text = usePageText();
  return (
    <tr data-own={isOwn}>
      <td>
        <span className="place" data-place={isRanked ? rank : undefined}>
          {isRanked ? rank : "–"}
        </span>
      </td>
      <th scope="row">
        <button type="button" onClick={() => showPlayer(user)}>
          <Avatar user={user} />
          <span className="clipped">{user.name}</span>
          {showsStates && state && <small data-state={state}>{text.states[state]}</small>}
        </button>
      </th>
      <td className="rating">{points}</td>
      <td>{games}</td>
    </tr>
  );
}
