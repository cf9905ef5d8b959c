import { createStore, del, set, values } from "idb-keyval";
import { useEffect, useState } from "react";
import { randomKey } from "../api/random";
import { currentText } from "../i18n";
import { toast } from "../ui/Toasts";
import type { Tune } from "./player";

const shelf = createStore("durak.music", "tunes");

/** Runs a change to the shelf, and gives what is on it afterwards. */
async function afterChange(change: () => Promise<unknown>): Promise<Tune[]> {
  await change().catch(() => toast(currentText().music.notSaved));
  const tunes = await values<Tune>(shelf).catch(() => []);
  return tunes.toSorted((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
}

function keep(file: File): Promise<void> {
  const tune = { id: randomKey(), title: file.name.replace(/(?<=.)\.\w+$/, ""), source: file };
  return set(tune.id, tune, shelf);
}

/** Files from this device. They are kept in IndexedDB and never uploaded. */
export function useDeviceTunes() {
  const [tunes, setTunes] = useState<Tune[]>([]);
  useEffect(() => void afterChange(async () => {}).then(setTunes), []);
  return {
    tunes,
    add: (files: File[]) => afterChange(() => Promise.all(files.map(keep))).then(setTunes),
    remove: (id: string) => afterChange(() => del(id, shelf)).then(setTunes),
  };
}
