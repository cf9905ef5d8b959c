import { useEffect } from "react";
import { usePreferences } from "../account/preferences";

const NOTES_HZ = [659, 880];
let context: AudioContext | undefined;

/** Safari stays silent until the context is resumed during a gesture, and suspends it again after an interruption. */
function wakeSound(): void {
  if (!usePreferences.getState().turnSound) return;
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume();
}
for (const gesture of ["pointerup", "click", "keyup"]) window.addEventListener(gesture, wakeSound, true);

function chime(context: AudioContext): void {
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = context.currentTime + index * 0.11;
    const tone = new OscillatorNode(context, { frequency });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  }
}

/** A chime and a buzz when the turn comes to the viewer. */
export function useTurnSignal(isTurn: boolean): void {
  useEffect(() => {
    // Browsers allow neither until the player has touched the page.
    const sound = context;
    if (!isTurn || !sound || !usePreferences.getState().turnSound) return;
    navigator.vibrate?.(40);
    // Resuming may have to wait for the next gesture, and by then the turn may be over.
    let isDue = true;
    void sound.resume().then(() => isDue && chime(sound));
    return () => {
      isDue = false;
    };
  }, [isTurn]);
}
