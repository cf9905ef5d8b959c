import { Link } from "wouter";
import { submit } from "../api/client";
import {
  SiteTournamentCancelDocument,
  SiteTournamentDocument,
  type SiteTournamentFragment,
  SiteTournamentRenameDocument,
  SiteTournamentsDocument,
} from "../graphql/generated";
import { Notice } from "../ui/Notice";
import { ActionButton, RenameButton } from "./ActionDialog";
import { UserLink } from "./people";
import { List, Read } from "./reading";
import { OpenByLink } from "./Search";
import { useModerationText, useTimeFormat } from "./text";

export function Tournaments() {
  const text = useModerationText().tournaments;
  return (
    <>
      <OpenByLink section="tournaments" />
      <List query={SiteTournamentsDocument} connectionOf={(data) => data.tournaments} empty={text.none}>
        {(tournament) => <TournamentCard key={tournament.id} tournament={tournament} />}
      </List>
    </>
  );
}

export function OneTournament({ id }: { id: string }) {
  const text = useModerationText().tournaments;
  return (
    <Read query={SiteTournamentDocument} variables={{ id }}>
      {({ tournament }) =>
        tournament ? <TournamentCard tournament={tournament} /> : <Notice title={text.missing} />
      }
    </Read>
  );
}

function TournamentCard({ tournament }: { tournament: SiteTournamentFragment }) {
  const text = useModerationText().tournaments;
  const time = useTimeFormat();
  const { id, name, status, createdBy } = tournament;
  return (
    <article className="panel mod-card">
      <header className="mod-row">
        <h2>{name}</h2>
        <span className="chip">{text.statuses[status]}</span>
      </header>
      <p className="hint">
        {time(tournament.startsAt)} · {text.entrants(tournament.entrantCount)}
      </p>
      {createdBy && (
        <p>
          {text.by} <UserLink user={createdBy} />
        </p>
      )}
      <div className="actions">
        <Link href={`/tournament/${id}`} className="button">
          {text.standings}
        </Link>
        <RenameButton name={name} send={(name) => submit(SiteTournamentRenameDocument, { id, name })} />
        {status !== "FINISHED" && status !== "CANCELLED" && (
          <ActionButton
            label={text.cancel}
            title={text.cancelTitle(name)}
            effect={text.cancelEffect}
            done={text.cancelled}
            isFinal
            send={(reason) => submit(SiteTournamentCancelDocument, { id, reason })}
          />
        )}
      </div>
    </article>
  );
}
