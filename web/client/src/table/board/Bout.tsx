import { Redo2 } from "lucide-react";
import { useEffect, useRef } from "react";
import type { Pair } from "../../api/types";
import { CardImage } from "../../cards/CardImage";
import { isRed, shortName } from "../../cards/cards";
import { useText } from "../../i18n";
import { type Spot, spotStyle } from "../layout/geometry";
import type { Arrangement } from "./arrangement";
import { movesWith } from "./choices";
import { useArrival } from "./motion";
import type { Play } from "./usePlay";

interface Props {
  pairs: Pair[];
  board: Arrangement;
  play: Play;
}

/** The cards on the table, and the places that the selected card may go to. */
export function Bout({ pairs, board, play }: Props) {
  const text = useText();
  const spotOf = (code: string) => board.spots.get(code) as Spot;
  return (
    <>
      <ul className="bout" aria-label={text.table.onTheTable}>
        {pairs.map(({ attack, defence }) => (
          <li key={attack.code}>
            <TableCard code={attack.code} spot={spotOf(attack.code)} />
            <span className="unseen">{defence ? text.table.beatenBy : text.table.unbeaten}</span>
            {defence && <TableCard code={defence.code} spot={spotOf(defence.code)} />}
          </li>
        ))}
      </ul>
      <Targets board={board} play={play} />
    </>
  );
}

function TableCard({ code, spot }: { code: string; spot: Spot }) {
  const ref = useArrival<HTMLDivElement>(code, spot);
  return (
    <div ref={ref} className="placed" style={spotStyle(spot)} data-card={code}>
      <CardImage code={code} />
    </div>
  );
}

function Targets({ board, play }: Omit<Props, "pairs">) {
  const text = useText();
  const ref = useRef<HTMLDivElement>(null);
  const { selected, legalMoves } = play;
  const offered = selected
    ? movesWith(legalMoves, selected)
    : board.hand.flatMap((code) => movesWith(legalMoves, code));
  const transfer = offered.find((move) => move.kind === "TRANSFER");

  useEffect(() => {
    const byKeyboard = document.activeElement?.matches(":focus-visible");
    if (selected && byKeyboard) ref.current?.querySelector("button")?.focus();
  }, [selected]);

  return (
    <div
      ref={ref}
      className="targets"
      role="toolbar"
      aria-label={text.table.targets}
      onKeyDown={({ key }) => key === "Escape" && play.select(null)}
    >
      {selected &&
        offered.map((move) => {
          const spot = move.target && board.spots.get(move.target.code);
          return (
            move.target &&
            spot && (
              <button
                key={move.target.code}
                type="button"
                className="placed target"
                style={spotStyle(spot)}
                aria-label={text.table.beat(text.card(move.target.code))}
                onClick={() => play.send(move)}
              />
            )
          );
        })}
      {transfer?.card && board.transferSpot && (
        <button
          type="button"
          className="placed target pass-on"
          style={{ ...spotStyle(board.transferSpot), fontSize: board.transferSpot.width * 0.165 }}
          onClick={() => play.send(transfer)}
        >
          <Redo2 aria-hidden />
          {text.table.passOn}
          <span className="card-name" data-red={isRed(transfer.card.code)}>
            {shortName(transfer.card.code)}
          </span>
        </button>
      )}
    </div>
  );
}
