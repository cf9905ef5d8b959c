import type { CSSProperties } from "react";
import { eventsOf } from "../api/events";
import type { Frame, Player, Replay } from "../api/types";
import { CardImage } from "../cards/CardImage";
import { sortHand } from "../cards/cards";
import { useHandOrder } from "../cards/HandOrder";
import { useText } from "../i18n";
import { OutcomeChip } from "../records/OutcomeChip";
import { TeamMark } from "../table/teams";
import { Avatar } from "../ui/Avatar";

interface Props {
  replay: Replay;
  frame: Frame;
}

/** A longer hand takes a whole row. */
const LONGEST_IN_HALF_A_ROW = 12;

/** For the style sheet, which fits that many into the room that there is. */
const counting = ({ length }: unknown[]) => ({ "--count": length }) as CSSProperties;

/** One position, with every hand open. */
export function FrameView({ replay, frame }: Props) {
  const text = useText();
  // A step that ends a bout leaves the table bare, so show what was swept off it.
  const [ended] = eventsOf(frame.events, "BoutEnded");
  const { pairs } = ended ?? frame;
  return (
    <div className="frame">
      <div className="frame-table" style={counting(pairs)}>
        <div
          className="frame-stock"
          role="img"
          aria-label={text.table.piles(text.card(replay.trump.code), frame.stockCount, frame.discardCount)}
          data-empty={frame.stockCount === 0}
        >
          <CardImage code={replay.trump.code} silent />
          {frame.stockCount > 1 && <CardImage code={null} />}
          <span className="chip">{frame.stockCount}</span>
        </div>
        <ul className="frame-pairs" aria-label={text.table.onTheTable} data-swept={ended !== undefined}>
          {pairs.map(({ attack, defence }) => (
            <li key={attack.code}>
              <CardImage code={attack.code} />
              {defence && <CardImage code={defence.code} />}
            </li>
          ))}
        </ul>
      </div>
      <ul className="open-hands">
        {replay.players.map((player) => (
          <OpenHand key={player.seat} replay={replay} frame={frame} player={player} />
        ))}
      </ul>
    </div>
  );
}

function OpenHand({ replay, frame, player }: Props & { player: Player }) {
  const text = useText();
  const order = useHandOrder();
  const cards = frame.hands.find((hand) => hand.seat === player.seat)?.cards ?? [];
  return (
    <li data-long={cards.length > LONGEST_IN_HALF_A_ROW}>
      <div className="open-hand-owner">
        <Avatar user={player.user} />
        <TeamMark team={player.team} />
        <strong className="clipped">{player.user.name}</strong>
        {player.seat === frame.attackerSeat && (
          <span className="chip" data-tone="bad">
            {text.roles.attacker}
          </span>
        )}
        {player.seat === frame.defenderSeat && (
          <span className="chip" data-tone="gold">
            {text.roles.defender}
          </span>
        )}
        {frame.phase === "OVER" && <OutcomeChip player={player} />}
      </div>
      <div className="open-hand" style={counting(cards)}>
        {sortHand(cards, replay.trump.code, order).map((code) => (
          <CardImage key={code} code={code} />
        ))}
      </div>
    </li>
  );
}
