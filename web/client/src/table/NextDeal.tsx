import { Play, Square, SquareCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useViewer } from "../account/viewer";
import { mutate } from "../api/client";
import type { Table } from "../api/types";
import { GameStartDocument, SeatReadyDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { Answers } from "../invitations/Invitations";
import { joinTable } from "../lobby/seats";
import { RatedLine } from "../ratings/rated";
import { useBusy } from "../ui/useBusy";
import { ReturnButton } from "./ReturnButton";
import { hasCompany, hasRoom, isHost, ownSeat, type TakenSeat } from "./seating";
import { SideButtons } from "./teams";
import { useNow } from "./useNow";

interface Props {
  table: Table;
  /** The server's clock minus `performance.now()`. */
  clockOffset: number;
  /** Further buttons. */
  children: ReactNode;
}

/** What moves things on between games: a seat for a spectator, and for the seated, being ready and starting. */
export function NextDeal(props: Props) {
  const { table, children } = props;
  const seat = ownSeat(table);
  if (!table.hasHost) return <BeforeMatch {...props} />;
  if (seat) return <SeatedActions {...props} seat={seat} />;
  return (
    <>
      {/* Sitting down may itself keep the game from being rated, so a spectator is promised nothing. */}
      {table.unratedReason && hasRoom(table) && <RatedLine reason={table.unratedReason} />}
      <div className="actions">
        <WayIn table={table} />
        {children}
      </div>
    </>
  );
}

/** A match deals by itself, to those whom it names. */
function BeforeMatch({ table, children }: Props) {
  const text = useText();
  const seat = ownSeat(table);
  const isInvited = useViewer()?.invitations.some(({ id }) => id === table.id);
  return (
    <>
      <p className="hint">{text.hostless.dealsItself}</p>
      {(seat || table.unratedReason) && <RatedLine reason={table.unratedReason} />}
      <div className="actions">
        {seat?.isAway && table.viewerCanReturn && <ReturnButton tableId={table.id} />}
        {!seat && isInvited && <Answers table={table} />}
        {children}
      </div>
    </>
  );
}

function WayIn({ table }: { table: Table }) {
  const text = useText();
  const viewer = useViewer();
  const [isJoining, join] = useBusy(() => joinTable(table));
  if (viewer?.invitations.some(({ id }) => id === table.id)) return <Answers table={table} />;
  if (!hasRoom(table)) return null;
  // Someone who has not signed in may yet turn out to be invited.
  if (table.invitation && viewer && !table.viewerCanJoin) return null;
  if (table.rules.teams) return <SideButtons table={table} />;
  return (
    <button type="button" className="button primary" disabled={isJoining} onClick={join}>
      {text.lobby.takeSeat}
    </button>
  );
}

const playedLastGame = ({ game }: Table, seat: TakenSeat): boolean =>
  game?.players.some(({ user }) => user.id === seat.user.id) ?? false;

function SeatedActions({ table, seat, clockOffset, children }: Props & { seat: TakenSeat }) {
  const text = useText();
  const tableId = table.id;
  const [isStarting, start] = useBusy(() => mutate(GameStartDocument, { tableId }));
  const serverNow = useNow() + clockOffset;
  const wait = table.anyoneCanStartAt
    ? Math.max(1, Math.ceil((Date.parse(table.anyoneCanStartAt) - serverNow) / 1000))
    : null;
  const canStart = table.viewerCanStart;
  const isCounting = wait !== null && !canStart && !isHost(table);
  // The server's reason supposes that the viewer starts the game. If it starts otherwise, they must have asked for it.
  const mustAsk =
    !table.unratedReason && (canStart || isHost(table)) && !seat.isReady && playedLastGame(table, seat);
  const isAmongPeople = hasCompany(table);
  const Tick = seat.isReady ? SquareCheck : Square;

  function hint(): string {
    if (seat.isAway) return text.presence.youAreAway;
    if (table.rules.teams && hasRoom(table)) return text.teams.needsFullTable;
    if (isHost(table)) return text.presence.startsWhenReady;
    if (canStart) return table.isPrivate ? text.presence.hostIsAbsent : text.presence.hostIsLate;
    return isCounting ? text.presence.youCanStartIn(wait) : text.presence.hostStarts;
  }

  return (
    <>
      {(isAmongPeople || seat.isAway || table.rules.teams) && (
        <p className="hint next-deal" aria-live={isCounting ? "off" : "polite"}>
          {hint()}
        </p>
      )}
      <RatedLine reason={table.unratedReason} mustAsk={mustAsk} />
      <div className="actions">
        {seat.isAway && table.viewerCanReturn && <ReturnButton tableId={tableId} />}
        {table.rules.teams && <SideButtons table={table} />}
        {(isAmongPeople || mustAsk || seat.isReady) && (
          <button
            type="button"
            className="button"
            aria-pressed={seat.isReady}
            onClick={() => mutate(SeatReadyDocument, { tableId, ready: !seat.isReady })}
          >
            <Tick size={18} aria-hidden />
            {text.presence.ready}
          </button>
        )}
        {/* It is there before it can be used, so that it does not come up under a finger. */}
        {(isHost(table) || table.isPrivate || wait !== null) && (
          <button type="button" className="button primary" disabled={isStarting || !canStart} onClick={start}>
            <Play size={16} aria-hidden />
            {table.status === "FINISHED" ? text.table.newGame : text.table.startGame}
          </button>
        )}
        {children}
      </div>
    </>
  );
}
