import { Bot, Eye } from "lucide-react";
import { Link, useLocation } from "wouter";
import { errorCode } from "../api/client";
import { useLanguage, useText } from "../i18n";
import { RuleChips } from "../lobby/RuleChips";
import { tablePath } from "../lobby/useGoToTable";
import { Failure } from "../ui/Failure";
import { Loading, Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { Countdown, useSecondsUntil } from "./Countdown";
import { Management } from "./Management";
import { Participation } from "./Participation";
import { Podium } from "./Podium";
import { Standings } from "./Standings";
import { usePageText } from "./text";
import { shortTime } from "./time";
import { type Tournament, useTournament } from "./useTournament";

interface Props {
  tournamentId: string;
  /** For a frame on a host site: the tournament alone, with no way to the lobby. */
  compact?: boolean;
}

export function TournamentPage({ tournamentId, compact = false }: Props) {
  const content = <Content {...{ tournamentId, compact }} />;
  return compact ? <main className="content compact-tournament">{content}</main> : <Page>{content}</Page>;
}

function Content({ tournamentId, compact }: Required<Props>) {
  const text = usePageText();
  const { brand, table } = useText();
  const { tournament, error, takeAnswer, followAgain } = useTournament(tournamentId);
  const title = <title>{tournament ? `${tournament.name} · ${brand}` : brand}</title>;
  if (error || !tournament) {
    const wayOut = !compact && (
      <Link href="/" className="button primary">
        {table.toLobby}
      </Link>
    );
    return (
      <>
        {title}
        {!error && <Loading />}
        {error && errorCode(error) === "NOT_FOUND" && <Notice title={text.notFound}>{wayOut}</Notice>}
        {error && errorCode(error) !== "NOT_FOUND" && <Failure error={error}>{wayOut}</Failure>}
      </>
    );
  }
  return (
    <div className="tournament">
      {title}
      <Banner tournament={tournament} />
      <Participation tournament={tournament} onAnswer={takeAnswer} />
      <Standings tournament={tournament} />
      <div className="form tournament-extras">
        <Games tables={tournament.tables} />
        <About tournament={tournament} />
        <Management tournament={tournament} onRenamed={() => followAgain()} />
      </div>
    </div>
  );
}

function Banner({ tournament }: { tournament: Tournament }) {
  const text = usePageText();
  const { tournaments } = useText();
  const language = useLanguage();
  const { name, status, startsAt, endsAt, serverTime } = tournament;
  const hours = `${shortTime(startsAt, serverTime, language)} – ${shortTime(endsAt, startsAt, language)}`;
  return (
    <header className="tournament-banner">
      <div>
        <h1>{name}</h1>
        <p>
          <strong>{tournaments.statuses[status]}</strong> · {hours}
        </p>
      </div>
      {status === "SCHEDULED" && <Clock label={text.startsIn} until={startsAt} tournament={tournament} />}
      {status === "RUNNING" && <Clock label={text.endsIn} until={endsAt} tournament={tournament} />}
      {status === "FINISHED" && <Podium standings={tournament.standings.nodes} />}
    </header>
  );
}

function Clock({ label, until, tournament }: { label: string; until: string; tournament: Tournament }) {
  return <Countdown label={label} seconds={useSecondsUntil(until, tournament.clockOffset)} />;
}

function Games({ tables }: Pick<Tournament, "tables">) {
  const text = usePageText();
  const { watch } = useText().lobby;
  const [location] = useLocation();
  if (tables.length === 0) return null;
  return (
    <section className="panel form tournament-games">
      <h2>{text.nowPlaying}</h2>
      <ul>
        {tables.map(({ id, seated }) => (
          <li key={id}>
            <Link href={tablePath(location, id)} className="tournament-link">
              <strong>{seated.map(({ name }) => name).join(", ")}</strong>
              <span className="chip" data-tone="gold">
                <Eye size={13} aria-hidden />
                {watch}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function About({ tournament: { rules, isPrivate, allowsBots, createdBy } }: { tournament: Tournament }) {
  const text = usePageText();
  return (
    <section className="panel form">
      <h2>{text.howItWorks}</h2>
      <p className="hint">{text.about}</p>
      <RuleChips rules={rules} isPrivate={isPrivate}>
        <li className="chip">{text.tablesOf(rules.maxPlayers)}</li>
        {allowsBots && (
          <li className="chip">
            <Bot size={13} aria-hidden />
            {text.botsAllowed}
          </li>
        )}
      </RuleChips>
      {createdBy && <p className="hint clipped">{text.madeBy(createdBy.name)}</p>}
    </section>
  );
}
