import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useText } from "../i18n";
import { clamp } from "../table/layout/geometry";
import { IconButton } from "../ui/IconButton";

const STEP_MS = 1100;

interface Props {
  index: number;
  last: number;
  /** The name of the button that goes to the first frame. */
  firstLabel: string;
  onChange: (index: number) => void;
}

export function Stepper({ index, last, firstLabel, onChange }: Props) {
  const text = useText().replay;
  const [isPlaying, setPlaying] = useState(false);
  if (isPlaying && index === last) setPlaying(false);
  const goTo = (wanted: number) => onChange(clamp(wanted, 0, last));

  function playOrPause() {
    if (index === last) goTo(0);
    setPlaying(!isPlaying);
  }

  const advance = useEffectEvent(() => goTo(index + 1));
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(advance, STEP_MS);
    return () => clearInterval(timer);
  }, [isPlaying]);

  const onKey = useEffectEvent(({ key, target }: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !(target as Element).closest("input, dialog")) goTo(index + step);
  });
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);

  return (
    <div className="stepper">
      <input
        type="range"
        aria-label={text.step}
        max={last}
        value={index}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <IconButton icon={ChevronFirst} label={firstLabel} onClick={() => goTo(0)} />
      <IconButton icon={ChevronLeft} label={text.previous} onClick={() => goTo(index - 1)} />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? text.pause : text.play}
        data-on
        onClick={playOrPause}
      />
      <IconButton icon={ChevronRight} label={text.next} onClick={() => goTo(index + 1)} />
      <IconButton icon={ChevronLast} label={text.last} onClick={() => goTo(last)} />
      <span className="hint">
        {index} / {last}
      </span>
    </div>
  );
}
