// Who is playing: a guest whose token is kept in the browser, or a user of the site that frames us.
import { create } from "zustand";
import { savedStore } from "./saved";

const guest = savedStore<{ token: string | null }>("guest", { token: null });
// Never saved, so a framing page cannot change who plays in other tabs.
const hostUser = create<{ token: string | null }>(() => ({ token: null }));

export const currentToken = (): string | null => hostUser.getState().token ?? guest.getState().token;

export function onTokenChange(listener: () => void): void {
  guest.subscribe(listener);
  hostUser.subscribe(listener);
}

/**
 * A guest's token is their only key, so it is replaced only by someone who knew of it. Another tab may
 * have changed it while this one slept or waited for an answer: then that tab's stands, and this gives false.
 */
export function replaceGuestToken(known: string | null, token: string | null): boolean {
  void guest.persist.rehydrate();
  if (guest.getState().token !== known) return false;
  guest.setState({ token });
  return true;
}

/** The message holds nothing private, so any parent may read it. */
function askHostForToken(): void {
  if (window.parent !== window) window.parent.postMessage({ type: "durak:token-request" }, "*");
}

export function listenToHost(): void {
  window.addEventListener("message", ({ source, data }) => {
    if (source !== window.parent || source === window || data?.type !== "durak:token") return;
    hostUser.setState({ token: typeof data.token === "string" ? data.token : null });
  });
  askHostForToken();
}

/** Only the host site can renew its token. A guest's cannot be renewed, so it is dropped. */
export function replaceRefusedToken(): "renewing" | "dropped" {
  if (hostUser.getState().token) {
    askHostForToken();
    return "renewing";
  }
  replaceGuestToken(guest.getState().token, null);
  return "dropped";
}
