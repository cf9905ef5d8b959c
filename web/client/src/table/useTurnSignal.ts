import { useEffect } from "react";
import { usePreferences } from "../account/preferences";

const NOTES_HZ = [659, 880];
let context: AudioContext | undefined;

function chime(): void {
  context ??= new AudioContext();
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
    if (!isTurn || !usePreferences.getState().turnSound || !navigator.userActivation?.hasBeenActive) return;
    chime();
    navigator.vibrate?.(40);
  }, [isTurn]);
}
