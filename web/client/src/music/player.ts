// The one music player. It lives outside React, so it plays on from screen to screen.
import { create } from "zustand";
import { usePreferences } from "../account/preferences";
import { currentText } from "../i18n";
import { toast } from "../ui/Toasts";

export interface Tune {
  id: string;
  title: string;
  source: string | Blob;
}

interface PlayerState {
  tune: Tune | null;
  /** What follows when the tune ends. */
  queue: Tune[];
  status: "loading" | "playing" | "paused";
}

/** A stream that sends nothing raises no error by itself. */
const SILENCE_LIMIT_MS = 15_000;

export const usePlayer = create<PlayerState>(() => ({ tune: null, queue: [], status: "paused" }));

const audio = document.body.appendChild(new Audio());
let silenceTimer: number | undefined;

function setStatus(status: PlayerState["status"]): void {
  clearTimeout(silenceTimer);
  if (status === "loading") silenceTimer = window.setTimeout(giveUp, SILENCE_LIMIT_MS);
  usePlayer.setState({ status });
}

function release(): void {
  URL.revokeObjectURL(audio.src);
  audio.removeAttribute("src");
  audio.load();
}

export function stop(): void {
  release();
  usePlayer.setState({ tune: null, queue: [] });
  setStatus("paused");
}

function giveUp(): void {
  const { tune } = usePlayer.getState();
  if (tune) toast(currentText().music.dead(tune.title));
  stop();
}

function resume(): void {
  setStatus("loading");
  // A source that fails also raises the `error` event, and an interrupted start needs no message.
  audio.play().catch(() => {});
}

/** Plays a tune, or pauses and resumes the one that is on. */
export function toggle(tune: Tune, queue: Tune[] = []): void {
  const current = usePlayer.getState();
  if (current.tune?.id !== tune.id) {
    release();
    audio.src = typeof tune.source === "string" ? tune.source : URL.createObjectURL(tune.source);
    usePlayer.setState({ tune, queue });
    resume();
  } else if (current.status === "paused") resume();
  else audio.pause();
}

audio.addEventListener("playing", () => setStatus("playing"));
audio.addEventListener("waiting", () => setStatus("loading"));
audio.addEventListener("pause", () => setStatus("paused"));
audio.addEventListener("error", giveUp);
audio.addEventListener("ended", () => {
  const [next, ...rest] = usePlayer.getState().queue;
  if (next) toggle(next, rest);
  else stop();
});

audio.volume = usePreferences.getState().volume;
usePreferences.subscribe(({ volume }) => {
  audio.volume = volume;
});
