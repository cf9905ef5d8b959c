import { Bot, SkipForward } from "lucide-react";
import { useState } from "react";
import { ask } from "../api/client";
import { eventsOf } from "../api/events";
import type { Move, Replay } from "../api/types";
import { shortName } from "../cards/cards";
import { ReplayAdviceDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { describeMove, passButton } from "../table/narration";
import { useBusy } from "../ui/useBusy";

interface Props {
  replay: Replay;
  /** The viewer's. */
  seat: number;
  index: number;
  onJump: (index: number) => void;
}

export function Advice({ replay, seat, index, onJump }: Props) {
  const text = useText();
  // Kept by frame, since asking is rate-limited.
  const [opinions, setOpinions] = useState<Record<number, Move | null>>({});
  const [busy, askBot] = useBusy(async () => {
    const data = await ask(ReplayAdviceDocument, { gameId: replay.id, frame: index });
    if (data) setOpinions((known) => ({ ...known, [index]: data.replayAdvice ?? null }));
  });

  const playedFrom = (frame: number) =>
    eventsOf(replay.frames[frame + 1]?.events ?? [], "MovePlayed").find((event) => event.seat === seat);
  const nextOwn = replay.frames.findIndex(
    (_, frame) => frame > index && playedFrom(frame)?.timedOut === false,
  );
  const [opinion, played] = [opinions[index], playedFrom(index)];
  const words = (move: Move) => describeMove(text, move, shortName, passButton(seat, replay.frames[index]));

  return (
    <section className="panel form advice">
      <h2>{text.advice.title}</h2>
      <div role="status">
        {played && (
          <p>
            {played.timedOut ? text.review.byClock : text.advice.yourMove}:{" "}
            <strong>{words(played.move)}</strong>
          </p>
        )}
        {opinion && (
          <p className="opinion">
            {text.advice.botsMove}: <strong>{words(opinion)}</strong>
          </p>
        )}
        {opinion && played && !played.timedOut && words(opinion) === words(played.move) && (
          <p data-mark="good">{text.advice.agrees}</p>
        )}
        {opinion === null && <p>{text.advice.noMove}</p>}
        {opinion === undefined && <p className="hint">{text.advice.hint}</p>}
      </div>
      <div className="actions">
        <button
          type="button"
          className="button primary"
          disabled={busy || opinion !== undefined}
          onClick={askBot}
        >
          {busy ? <span className="spinner" /> : <Bot size={18} aria-hidden />}
          {text.advice.ask}
        </button>
        <button type="button" className="button" disabled={nextOwn < 0} onClick={() => onJump(nextOwn)}>
          <SkipForward size={18} aria-hidden />
          {text.advice.nextOwn}
        </button>
      </div>
    </section>
  );
}
