import { Check, Moon, WifiOff } from "lucide-react";
import { useText } from "../../i18n";
import type { TakenSeat } from "../seating";

const MARK_ICONS = { offline: WifiOff, away: Moon, ready: Check };

function marksOf({ isOnline, isAway, isReady }: TakenSeat): (keyof typeof MARK_ICONS)[] {
  const holds = { offline: !isOnline, away: isAway, ready: isReady };
  return (["offline", "away", "ready"] as const).filter((mark) => holds[mark]);
}

/** Each has a shape and a name of its own. Someone who is simply there has none. */
export function Marks({ seat }: { seat: TakenSeat }) {
  const names = useText().presence.marks;
  return (
    <span className="seat-marks">
      {marksOf(seat).map((mark) => {
        const Icon = MARK_ICONS[mark];
        return (
          <span key={mark} className="seat-badge" data-mark={mark} title={names[mark]}>
            <Icon role="img" aria-label={names[mark]} />
          </span>
        );
      })}
    </span>
  );
}
