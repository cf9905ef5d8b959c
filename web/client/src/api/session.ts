// Who is playing: a guest whose token is kept in the browser, or a user of the site that frames us.
import { create } from "zustand";
import { savedStore } from "./saved";
import type { User } from "./types";

/** A page that frames us need not answer at all. */
const HOST_ANSWERS_WITHIN_MS = 3000;

export interface SavedAccount {
  token: string;
  /** Null until the server has said whose token it is. */
  owner: Pick<User, "id" | "name"> | null;
}

interface Guests {
  token: string | null;
  owner: SavedAccount["owner"];
  /** Accounts that another took the place of, latest first. */
  earlier: SavedAccount[];
}

const guest = savedStore<Guests>("guest", { token: null, owner: null, earlier: [] });
// Never saved, so a framing page cannot change who plays in other tabs.
const hostUser = create<{ token: string | null; isAwaited: boolean }>(() => ({
  token: null,
  isAwaited: window.parent !== window,
}));
setTimeout(() => hostUser.setState({ isAwaited: false }), HOST_ANSWERS_WITHIN_MS);

export const currentToken = (): string | null => hostUser.getState().token ?? guest.getState().token;
export const isHostUser = (): boolean => hostUser.getState().token !== null;
/** In a frame whose first token may be on its way, it is too soon to say what the viewer may not see. */
export const useIsAwaitingHost = (): boolean => hostUser((state) => state.isAwaited);
export const useEarlierAccounts = (): SavedAccount[] => guest((state) => state.earlier);

export function onTokenChange(listener: () => void): void {
  guest.subscribe(listener);
  hostUser.subscribe(listener);
}

/** Another tab may have written while this one slept or waited for an answer. */
function savedGuests(): Guests {
  void guest.persist.rehydrate();
  return guest.getState();
}

/**
 * Puts `next` in the place of `known`, which joins the earlier accounts: a token may be a guest's only key.
 * If another tab has replaced `known` already, then that tab's token stands, and this gives false.
 */
export function switchGuest(known: string | null, next: string | null): boolean {
  const { token, owner, earlier } = savedGuests();
  if (token !== known) return false;
  const accounts = token ? [{ token, owner }, ...earlier] : earlier;
  guest.setState({
    token: next,
    owner: accounts.find((account) => account.token === next)?.owner ?? null,
    earlier: accounts.filter((account) => account.token !== next),
  });
  return true;
}

/** Destroys a token. Only the player's own confirmed choice may lead here, never a refusal. */
export function forgetGuest(unwanted: string): void {
  const { token, earlier } = savedGuests();
  guest.setState({
    ...(token === unwanted && { token: null, owner: null }),
    earlier: earlier.filter((account) => account.token !== unwanted),
  });
}

/** Notes whose account a working token opens. An older token for the same account is then of no use. */
export function noteOwner(working: string, { id, name }: User): void {
  const { token, owner } = guest.getState();
  if (token !== working || (owner?.id === id && owner.name === name)) return;
  const saved = savedGuests();
  if (saved.token !== working) return;
  guest.setState({ owner: { id, name }, earlier: saved.earlier.filter((each) => each.owner?.id !== id) });
}

/** A frame's parent never changes, so where the browser withholds its origin, "*" reaches the same page. */
function parentOrigin(): string {
  const origin = window.location.ancestorOrigins?.[0];
  return origin?.startsWith("http") ? origin : "*";
}

export function askHostForToken(): void {
  if (window.parent !== window) window.parent.postMessage({ type: "durak:token-request" }, parentOrigin());
}

export const takeHostToken = (token: string | null): void => hostUser.setState({ token, isAwaited: false });
