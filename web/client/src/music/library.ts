// "My music": links kept in the account, and files that are kept in IndexedDB and never uploaded.
import { createStore, del, set, values } from "idb-keyval";
import { create } from "zustand";
import { askNow, mutate, useApi } from "../api/client";
import { asTyped } from "../api/names";
import { randomKey } from "../api/random";
import { TrackAddDocument, TrackRemoveDocument, TracksDocument } from "../graphql/generated";
import { currentText } from "../i18n";
import { toast } from "../ui/Toasts";

export interface Tune {
  id: string;
  title: string;
  source: string | Blob;
  isStation?: boolean;
}

const shelf = createStore("durak.music", "tunes");

export const useLibrary = create<{ links: Tune[]; files: Tune[] }>(() => ({ links: [], files: [] }));

export const tunesOf = ({ links, files } = useLibrary.getState()): Tune[] => [...links, ...files];

useApi.subscribe(({ token }, before) => {
  if (token !== before.token) useLibrary.setState({ links: [] });
});

async function readLinks(): Promise<void> {
  if (!useApi.getState().token) return;
  // In an outage the known links stand, and files play on.
  const tracks = (await askNow(TracksDocument)).data?.viewer?.tracks;
  if (tracks)
    useLibrary.setState({ links: tracks.map(({ id, title, url }) => ({ id, title, source: url })) });
}

async function readFiles(): Promise<void> {
  const kept = await values<Tune>(shelf).catch(() => []);
  const files = kept.toSorted((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
  useLibrary.setState({ files });
}

/** Another tab or device may have changed it. */
export async function readLibrary(): Promise<void> {
  await Promise.all([readLinks(), readFiles()]);
}

async function changeShelf(change: Promise<unknown>): Promise<void> {
  await change.catch(() => toast(currentText().music.notSaved));
  await readFiles();
}

function keep(file: File): Promise<void> {
  const tune = { id: randomKey(), title: file.name.replace(/(?<=.)\.\w+$/, ""), source: file };
  return set(tune.id, tune, shelf);
}

export const addFiles = (files: File[]): Promise<void> => changeShelf(Promise.all(files.map(keep)));

/** False, after saying why, if the list gained nothing. */
export async function addLink(title: string, url: string): Promise<boolean> {
  const listed = () => useLibrary.getState().links.find(({ source }) => source === url.trim());
  const before = listed();
  if (!(await mutate(TrackAddDocument, { title, url }))) return false;
  await readLinks();
  // The server accepts an address that it has already, perhaps from another device, and keeps the first title.
  const kept = listed();
  if (!kept || (kept.id !== before?.id && asTyped(kept.title) === title.trim())) return true;
  toast(currentText().music.alreadyListed(kept.title));
  return false;
}

export async function removeTune({ id, source }: Tune): Promise<void> {
  if (typeof source !== "string") await changeShelf(del(id, shelf));
  else if (await mutate(TrackRemoveDocument, { id })) await readLinks();
}
