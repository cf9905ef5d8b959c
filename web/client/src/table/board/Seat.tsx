import { Armchair, Crown, Shield, Swords, X } from "lucide-react";
import type { CSSProperties } from "react";
import { mutate } from "../../api/client";
import { eventsOf } from "../../api/events";
import { isServerBot } from "../../api/names";
import type { EventOf, Game, Player, Table, TableEvent, User } from "../../api/types";
import { CardImage } from "../../cards/CardImage";
import { isRed, shortName } from "../../cards/cards";
import { useIsHidden } from "../../frame/configuration";
import { GiftPicture } from "../../gifts/GiftPicture";
import { PlayerRemoveDocument } from "../../graphql/generated";
import { useText } from "../../i18n";
import type { Text } from "../../i18n/en";
import { outcomeLabel } from "../../records/OutcomeChip";
import { PlayerButton } from "../../records/PlayerCard";
import { Avatar } from "../../ui/Avatar";
import { confirm } from "../../ui/Confirm";
import { type Box, boxStyle } from "../layout/geometry";
import { passButton } from "../narration";
import { type Chair, isHost, liveGame } from "../seating";
import { TeamMark, teamAt } from "../teams";
import { Marks } from "./Marks";
import { type Clock, TimeRing } from "./TimeRing";

const MOST_BACKS = 8;
const REMOVE_WIDTH = 24;
const ROLE_ICONS = { attacker: Swords, defender: Shield, host: Crown };

/** A long name gets smaller letters, down to the smallest that can be read, before it is cut short. */
const fitName = (name: string, width: number): CSSProperties => ({
  fontSize: `clamp(8.5px, ${width / (0.62 * name.length + 1.1)}px, 1em)`,
});

function roleOf(table: Table, { number, user }: Chair): keyof typeof ROLE_ICONS | null {
  const game = liveGame(table);
  if (!game) return user?.id === table.host?.id ? "host" : null;
  if (number === game.attackerSeat) return "attacker";
  return number === game.defenderSeat ? "defender" : null;
}

function remarkOf(text: Text, game: Game, player: Player): string | null {
  // A team's places are settled only at the end.
  if (player.outcome) return player.team == null ? outcomeLabel(text, player) : text.teams.out;
  if (game.phase === "TAKING" && player.seat === game.defenderSeat) return text.roundButton.TAKE;
  return player.hasPassed ? text.roundButton[passButton(player.seat, game)] : null;
}

const remarkOnNews = (text: Text, { timedOut, move }: EventOf<"MovePlayed">): string =>
  timedOut || !move.card ? text.table.timedOut : text.house.shows(shortName(move.card.code));

interface Props {
  table: Table;
  chair: Chair;
  box: Box;
  isNear: boolean;
  clock: Clock | null;
  news: TableEvent[];
  onAvatar: (userId: string) => void;
}

export function Seat({ table, chair, box, isNear, clock, news, onAvatar }: Props) {
  const text = useText();
  const { user, player, seat } = chair;
  const hasGifts = !useIsHidden("gifts");
  const gift = hasGifts ? seat?.latestGift : null;
  const teamMark = table.rules.teams && <TeamMark team={teamAt(chair.number)} />;
  if (!user) {
    // After its one game, nobody can take it.
    if (!table.hasHost && table.status !== "WAITING") return null;
    return (
      <li className="seat" style={boxStyle(box)} data-free>
        <span className="seat-face">
          <Armchair size="45%" aria-hidden />
          {teamMark}
        </span>
        <span className="seat-label">
          <span className="seat-name clipped">{text.table.freeSeat}</span>
        </span>
      </li>
    );
  }

  const game = liveGame(table);
  const role = roleOf(table, chair);
  const RoleIcon = role && ROLE_ICONS[role];
  // A seat that was taken since has no gift.
  const arrival = gift && eventsOf(news, "GiftSent").findLast(({ recipient }) => recipient.id === user.id);
  // Beside a clock that has started again, or a final place, "Time's up" would be untrue.
  const isBetweenTurns = player && !player.isAwaited && !player.outcome;
  const recent = eventsOf(news, "MovePlayed").findLast(
    (played) => isBetweenTurns && played.seat === chair.number,
  );
  const hasTimedOut = recent?.timedOut ?? false;
  const remark = recent ? remarkOnNews(text, recent) : game && player && remarkOf(text, game, player);
  const isOther = table.viewerSeat != null && table.viewerSeat !== chair.number;
  const canRemove =
    !game && !table.practice && isOther && isHost(table) && (isServerBot(user) || !table.invitation);
  const canReceive = hasGifts && isOther && seat !== null;
  return (
    <li
      className="seat"
      style={boxStyle(box)}
      data-awaited={player?.isAwaited}
      data-out={Boolean(player?.outcome) || seat?.isOnline === false}
      data-near={isNear}
    >
      <span className="seat-label">
        <span
          className="seat-name clipped"
          style={fitName(user.name, box.width - (canRemove ? REMOVE_WIDTH : 0))}
        >
          {user.name}
        </span>
        {canRemove && <RemoveButton tableId={table.id} user={user} />}
      </span>
      {user.isBot && <span className="unseen">{text.roles.bot}</span>}
      <span className="seat-face">
        {player && !isNear && <Backs count={Math.min(player.cardCount, MOST_BACKS)} />}
        {canReceive ? (
          <button type="button" aria-label={text.gifts.giveTo(user.name)} onClick={() => onAvatar(user.id)}>
            <Avatar user={user} />
          </button>
        ) : (
          <PlayerButton user={user} />
        )}
        {clock && player?.isAwaited && <TimeRing clock={clock} />}
        {teamMark}
        {RoleIcon && (
          <span className="seat-badge role" data-role={role} title={text.roles[role]}>
            <RoleIcon role="img" aria-label={text.roles[role]} />
          </span>
        )}
        {player && !player.outcome && (
          <span className="seat-badge count" role="img" aria-label={text.rules.cards(player.cardCount)}>
            {player.cardCount}
          </span>
        )}
        {seat && <Marks seat={seat} />}
        {player && <ShownCards player={player} />}
        {gift && (
          <span className="seat-gift">
            <GiftPicture gift={gift} />
          </span>
        )}
        {remark && (
          <span key={remark} className="seat-remark" data-late={hasTimedOut}>
            {remark}
          </span>
        )}
        {arrival && (
          <span key={arrival.version} className="gift-pop" aria-hidden>
            <GiftPicture gift={arrival.gift} />
          </span>
        )}
      </span>
      {arrival && <span className="seat-remark giver">{text.gifts.from(arrival.sender.name)}</span>}
    </li>
  );
}

function RemoveButton({ tableId, user }: { tableId: string; user: User }) {
  const text = useText();
  async function remove() {
    // A bot can simply be added again.
    if (isServerBot(user) || (await confirm(text.table.removal(user.name))))
      await mutate(PlayerRemoveDocument, { tableId, userId: user.id });
  }
  return (
    <button type="button" className="seat-remove" aria-label={text.table.remove(user.name)} onClick={remove}>
      <X size={14} aria-hidden />
    </button>
  );
}

function ShownCards({ player }: { player: Player }) {
  const text = useText();
  return (
    <span className="seat-shown">
      {player.shownCards.map(({ code }) => (
        <span key={code} role="img" aria-label={text.house.hasShown(text.card(code))} data-red={isRed(code)}>
          {shortName(code)}
        </span>
      ))}
    </span>
  );
}

function Backs({ count }: { count: number }) {
  const turns = Array.from({ length: count }, (_, index) => index - (count - 1) / 2);
  return turns.map((turn) => (
    <span key={turn} className="seat-back" style={{ "--turn": turn } as CSSProperties}>
      <CardImage code={null} />
    </span>
  ));
}
