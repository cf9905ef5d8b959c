import { create } from "zustand";
import { useApi } from "../api/client";
import { noteOwner } from "../api/session";
import { useSocket } from "../api/socket";
import type { Invitation, Viewer } from "../api/types";
import { ViewerUpdatedDocument } from "../graphql/generated";

const store = create<{ viewer: Viewer | null }>(() => ({ viewer: null }));

export const useViewer = (): Viewer | null => store((state) => state.viewer);

export function useIsBlocked(): (userId: string) => boolean {
  const blocked = store((state) => state.viewer?.blocked);
  return (userId) => blocked?.some(({ id }) => id === userId) ?? false;
}

export const useIsMaker = (invitation: Invitation | null | undefined): boolean =>
  store(({ viewer }) => viewer !== null && viewer.user.id === invitation?.createdBy?.id);

const SEAT_HEARD_WITHIN_MS = 3000;

/** Waits for the news of a seat that the viewer has taken. It gives up, since another device may have moved them on. */
export function untilSeatedAt(tableId: string): Promise<void> {
  return new Promise((resolve) => {
    const check = () => store.getState().viewer?.table?.id === tableId && finish();
    const stop = store.subscribe(check);
    const timer = setTimeout(finish, SEAT_HEARD_WITHIN_MS);
    function finish() {
      stop();
      clearTimeout(timer);
      resolve();
    }
    check();
  });
}

let subscription: { unsubscribe: () => void } | undefined;

/** Runs on every screen, since it is also what tells the server that the viewer is still here. */
export function followViewer(): void {
  subscription?.unsubscribe();
  const { client, token } = useApi.getState();
  if (!token) {
    store.setState({ viewer: null });
    return;
  }
  subscription = client.subscription(ViewerUpdatedDocument, {}).subscribe(({ data }) => {
    if (!data) return;
    store.setState({ viewer: data.viewerUpdated });
    noteOwner(token, data.viewerUpdated.user);
  });
}

useApi.subscribe(followViewer);
useSocket.subscribe(({ rejection }) => rejection && store.setState({ viewer: null }));
