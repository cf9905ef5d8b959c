import { clamp } from "../layout/geometry";
import { useNow } from "../useNow";

export interface Clock {
  /** On the clock of `performance.now()`. */
  endsAt: number;
  seconds: number;
}

const URGENT_SECONDS = 5;

export function TimeRing({ clock, showSeconds = false }: { clock: Clock; showSeconds?: boolean }) {
  const now = useNow();
  const left = clamp((clock.endsAt - now) / 1000, 0, clock.seconds);
  return (
    <span className="time-ring" data-urgent={left < URGENT_SECONDS} aria-hidden>
      <svg viewBox="0 0 100 100" aria-hidden>
        <circle cx="50" cy="50" r="46" />
        <circle cx="50" cy="50" r="46" pathLength="1" strokeDasharray={`${left / clock.seconds} 1`} />
      </svg>
      {showSeconds && <span className="seconds">{Math.ceil(left)}</span>}
    </span>
  );
}
