import { Plus } from "lucide-react";
import { useQuery } from "urql";
import { Link } from "wouter";
import { useViewer } from "../account/viewer";
import { type ListedTournamentFragment, TournamentsDocument } from "../graphql/generated";
import { useLanguage, useText } from "../i18n";
import { LARGEST_PAGE } from "../lobby/useLaterPages";
import { useRefresh } from "../lobby/useRefresh";
import { usePlace } from "../ui/place";
import { tournamentPath } from "./path";
import { isOver, shortTime } from "./time";

const FIRST_SHOWN = 3;
const PAGE = 12;
const REFRESH_MS = 15_000;

/** The lobby's tournaments: those that the viewer has joined, and then the public ones that are not over. */
export function TournamentList() {
  const { tournaments: text, showMore } = useText();
  const [count, setCount] = usePlace("tournaments", FIRST_SHOWN);
  // One more than is shown tells whether there are more.
  const first = Math.min(count + 1, LARGEST_PAGE);
  const [{ data }, askAgain] = useQuery({ query: TournamentsDocument, variables: { first } });
  useRefresh(askAgain, REFRESH_MS);
  const own = data?.viewer?.tournaments ?? [];
  const others = data?.tournaments.nodes.filter(({ id }) => !own.some((each) => each.id === id)) ?? [];
  const listed = [...own, ...others].filter((tournament) => !isOver(tournament));
  return (
    <section className="panel tournament-list" aria-label={text.title}>
      <div className="list-head">
        <h2>{text.title}</h2>
        <Link href="/tournaments/new" className="button small">
          <Plus size={16} aria-hidden />
          {text.create}
        </Link>
      </div>
      {listed.length === 0 && (
        <p className="hint" data-known={Boolean(data)}>
          {text.none}
        </p>
      )}
      <ul>
        {listed.slice(0, count).map((tournament) => (
          <Row key={tournament.id} tournament={tournament} />
        ))}
      </ul>
      {listed.length > count && (
        <button type="button" className="button small" onClick={() => setCount(count + PAGE)}>
          {showMore}
        </button>
      )}
    </section>
  );
}

function Row({ tournament }: { tournament: ListedTournamentFragment }) {
  const text = useText().tournaments;
  const language = useLanguage();
  const { id, name, status, startsAt, endsAt, serverTime, entrantCount } = tournament;
  const facts = [
    status === "SCHEDULED" && text.starts(shortTime(startsAt, serverTime, language)),
    status === "RUNNING" && text.until(shortTime(endsAt, serverTime, language)),
    text.entrants(entrantCount),
    useViewer()?.tournamentIds.includes(id) && text.entered,
  ];
  return (
    <li>
      <Link href={tournamentPath("/", id)} className="tournament-link">
        <strong className="clipped">{name}</strong>
        <span className="hint">{facts.filter(Boolean).join(" · ")}</span>
        <span className="chip" data-tone={status === "RUNNING" ? "good" : undefined}>
          {text.statuses[status]}
        </span>
      </Link>
    </li>
  );
}
