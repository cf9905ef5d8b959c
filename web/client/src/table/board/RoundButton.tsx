import { Hourglass } from "lucide-react";
import type { Game } from "../../api/types";
import { useText } from "../../i18n";
import { type Box, boxStyle } from "../layout/geometry";
import { type Clock, TimeRing } from "./TimeRing";
import type { Play } from "./usePlay";

interface Props {
  offer: NonNullable<Game["viewer"]>["button"];
  /** Null unless the server is waiting for the viewer. */
  clock: Clock | null;
  box: Box;
  play: Play;
}

export function RoundButton({ offer, clock, box, play }: Props) {
  const text = useText();
  const move = offer && play.legalMoves.find((legal) => !legal.card);
  const idle = clock ? text.table.yourTurn : <Hourglass role="img" aria-label={text.table.wait} />;
  return (
    // It is never `disabled`, which would throw the keyboard's focus off it after each press.
    <button
      type="button"
      className="round-button"
      style={{ ...boxStyle(box), fontSize: box.width * 0.185 }}
      aria-disabled={!move}
      data-offer={offer}
      data-sent={play.sent.some(({ card }) => !card)}
      onClick={() => move && play.send(move)}
    >
      {offer ? text.roundButton[offer] : idle}
      {clock && <TimeRing clock={clock} showSeconds />}
    </button>
  );
}
