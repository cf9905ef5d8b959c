import { Pause, Play, Trash2 } from "lucide-react";
import { useText } from "../i18n";
import { IconButton } from "../ui/IconButton";
import type { Tune } from "./library";
import { toggle, usePlayer } from "./player";

interface Props {
  tunes: Tune[];
  onRemove?: (tune: Tune) => void;
}

export function TuneList({ tunes, onRemove }: Props) {
  const text = useText().music;
  const player = usePlayer();
  return (
    <ul className="tunes">
      {tunes.map((tune) => {
        const status = player.tune?.id === tune.id ? player.status : "paused";
        const Icon = status === "paused" ? Play : Pause;
        return (
          <li key={tune.id}>
            <button
              type="button"
              className="tune"
              aria-pressed={status !== "paused"}
              onClick={() => toggle(tune)}
            >
              {status === "loading" ? <span className="spinner" /> : <Icon size={18} aria-hidden />}
              <span className="clipped">{tune.title}</span>
            </button>
            {onRemove && (
              <IconButton icon={Trash2} label={text.remove(tune.title)} onClick={() => onRemove(tune)} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
