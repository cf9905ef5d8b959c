// The one music player. It lives outside React, so it plays on from screen to screen.
import { create } from "zustand";
import { usePreferences } from "../account/preferences";
import { useConfiguration } from "../frame/configuration";
import { currentText } from "../i18n";
import { toast } from "../ui/Toasts";
import { readLibrary, type Tune, tunesOf, useLibrary } from "./library";

interface PlayerState {
  tune: Tune | null;
  status: "loading" | "playing" | "paused";
}

/** A stream that sends nothing raises no error by itself. */
const SILENCE_LIMIT_MS = 15_000;

export const usePlayer = create<PlayerState>(() => ({ tune: null, status: "paused" }));

const audio = document.body.appendChild(new Audio());
let silenceTimer: number | undefined;
/** Noted at the start, since a stream has a length once it has ended. */
let isStream = false;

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
  usePlayer.setState({ tune: null });
  setStatus("paused");
}

/** Goes on to the next of "My music" as it is now, and not as it was when the first one started. */
async function moveOn(complaint?: (title: string) => string): Promise<void> {
  const { tune } = usePlayer.getState();
  if (!tune) return;
  if (complaint) toast(complaint(tune.title));
  if (!tune.isStation) await readLibrary();
  if (usePlayer.getState().tune !== tune) return;
  const next = tunesOf().find((_, index, tunes) => tunes[index - 1]?.id === tune.id);
  if (next) toggle(next);
  else stop();
}

const giveUp = () => moveOn(currentText().music.dead);

function resume(): void {
  setStatus("loading");
  // A source that fails also raises the `error` event, and an interrupted start needs no message.
  audio.play().catch(() => {});
}

/** Plays a tune, or pauses and resumes the one that is on. */
export function toggle(tune: Tune): void {
  const current = usePlayer.getState();
  if (current.tune?.id !== tune.id) {
    release();
    audio.src = typeof tune.source === "string" ? tune.source : URL.createObjectURL(tune.source);
    usePlayer.setState({ tune });
    resume();
  } else if (current.status === "paused") resume();
  else audio.pause();
}

audio.addEventListener("playing", () => setStatus("playing"));
audio.addEventListener("waiting", () => setStatus("loading"));
audio.addEventListener("pause", () => setStatus("paused"));
audio.addEventListener("error", giveUp);
audio.addEventListener("loadedmetadata", () => {
  isStream = Boolean(usePlayer.getState().tune?.isStation) || audio.duration === Number.POSITIVE_INFINITY;
});
audio.addEventListener("ended", () => moveOn(isStream ? currentText().music.ended : undefined));

useLibrary.subscribe((library) => {
  const { tune } = usePlayer.getState();
  if (tune && !tune.isStation && !tunesOf(library).some(({ id }) => id === tune.id)) stop();
});

// Without its button, nobody could turn it off.
useConfiguration.subscribe(({ hide }) => hide?.includes("music") && stop());

audio.volume = usePreferences.getState().volume;
usePreferences.subscribe(({ volume }) => {
  audio.volume = volume;
});
