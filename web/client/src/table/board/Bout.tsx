import { Eye, Redo2 } from "lucide-react";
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

  useEffect(() => {
    const byKeyboard = document.activeElement?.matches(".hand > :focus-visible");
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
                data-aimed={move === play.aimed}
                onClick={() => play.send(move)}
              />
            )
          );
        })}
      {board.passOns.map(({ kind, spot }) => {
        const move = offered.find((offer) => offer.kind === kind);
        return (
          move?.card && (
            <button
              key={kind}
              type="button"
              className="placed target pass-on"
              style={{ ...spotStyle(spot), fontSize: spot.width * 0.165 }}
              data-aimed={move === play.aimed}
              onClick={() => play.send(move)}
            >
              {kind === "SHOW" ? <Eye aria-hidden /> : <Redo2 aria-hidden />}
              {text.table.passOn[kind]}
              <span className="card-name" data-red={isRed(move.card.code)}>
                {shortName(move.card.code)}
              </span>
            </button>
          )
        );
      })}
    </div>
  );
}
