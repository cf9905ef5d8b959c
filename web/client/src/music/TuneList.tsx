import { Pause, Play, Trash2 } from "lucide-react";
import { useText } from "../i18n";
import { IconButton } from "../ui/IconButton";
import { type Tune, toggle, usePlayer } from "./player";

interface Props {
  tunes: Tune[];
  /** Given for the user's own tunes, which also play one after another. */
  onRemove?: (tune: Tune) => void;
}

export function TuneList({ tunes, onRemove }: Props) {
  const text = useText().music;
  const player = usePlayer();
  return (
    <ul className="tunes">
      {tunes.map((tune, index) => {
        const status = player.tune?.id === tune.id ? player.status : "paused";
        const Icon = status === "paused" ? Play : Pause;
        return (
          <li key={tune.id}>
            <button
              type="button"
              className="tune"
              aria-pressed={status !== "paused"}
              onClick={() => toggle(tune, onRemove && tunes.slice(index + 1))}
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
