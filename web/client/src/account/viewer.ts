import { create } from "zustand";
import { ask, useApi } from "../api/client";
import type { Viewer } from "../api/types";
import { ViewerDocument } from "../graphql/generated";

const store = create<{ viewer: Viewer | null }>(() => ({ viewer: null }));

export const useViewer = (): Viewer | null => store((state) => state.viewer);

export async function refreshViewer(): Promise<void> {
  const { token } = useApi.getState();
  if (!token) return store.setState({ viewer: null });
  const data = await ask(ViewerDocument, {});
  if (data && token === useApi.getState().token) store.setState({ viewer: data.viewer ?? null });
}

useApi.subscribe(refreshViewer);
