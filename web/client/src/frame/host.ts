// The frame's side of the talk with the page around it.
import { askHostForToken, takeHostToken } from "../api/session";
import { setHostTheme, useHostTheme } from "../styles/theme";
import { useConfiguration } from "./configuration";
import { readConfiguration } from "./configure";
import { type FrameState, NO_TABLE } from "./messages";

/** Null until the parent has given us a token or configured us. */
let hostOrigin: string | null = null;
let state = NO_TABLE;
let lastPosted = "";

function postState(): void {
  const written = JSON.stringify(state);
  if (!hostOrigin || written === lastPosted) return;
  lastPosted = written;
  window.parent.postMessage({ type: "durak:state", ...state }, hostOrigin);
}

/** Of the states that one render reports, only the last is posted. */
export function reportState(next: FrameState): void {
  state = next;
  queueMicrotask(postState);
}

function configure(message: Record<string, unknown>): void {
  const { changes, theme, problems } = readConfiguration(message);
  for (const problem of problems) console.error(`durak:configure: ${problem}`);
  useConfiguration.setState(changes);
  setHostTheme({ ...useHostTheme.getState(), ...theme });
}

/** The server's `frame-ancestors` decides who can be our parent, and so whom we listen to and tell. */
export function listenToHost(): void {
  window.addEventListener("message", ({ source, origin, data }) => {
    if (source !== window.parent || source === window) return;
    if (data?.type === "durak:configure") configure(data);
    else if (data?.type === "durak:token") {
      const token = typeof data.token === "string" ? data.token : null;
      takeHostToken(token);
      if (!token) return;
    } else return;
    // A sandboxed page has no origin that a message could be addressed to.
    if (origin !== "null") hostOrigin = origin;
    postState();
  });
  askHostForToken();
}
