import { FolderOpen } from "lucide-react";
import { type ChangeEvent, type SubmitEvent, useState } from "react";
import { requireUser } from "../account/SignIn";
import { refreshViewer, useViewer } from "../account/viewer";
import { mutate } from "../api/client";
import { TrackAddDocument, TrackRemoveDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { Field } from "../ui/Field";
import { stop, type Tune, usePlayer } from "./player";
import { TuneList } from "./TuneList";
import { useDeviceTunes } from "./useDeviceTunes";

export function MyMusic() {
  const text = useText().music;
  const device = useDeviceTunes();
  const tracks = useViewer()?.tracks ?? [];
  const tunes = [...tracks.map(({ id, title, url }) => ({ id, title, source: url })), ...device.tunes];

  async function remove({ id, source }: Tune) {
    if (usePlayer.getState().tune?.id === id) stop();
    if (typeof source !== "string") await device.remove(id);
    else if (await mutate(TrackRemoveDocument, { id })) await refreshViewer();
  }

  function addFiles({ target }: ChangeEvent<HTMLInputElement>) {
    void device.add([...(target.files ?? [])]);
    target.value = "";
  }

  return (
    <>
      {tunes.length ? <TuneList tunes={tunes} onRemove={remove} /> : <p className="hint">{text.empty}</p>}
      <label className="button file-button">
        <FolderOpen size={18} aria-hidden />
        {text.addFiles}
        <input type="file" className="unseen" accept="audio/*" multiple onChange={addFiles} />
      </label>
      <TrackForm />
    </>
  );
}

function TrackForm() {
  const text = useText().music;
  const [title, setTitle] = useState("");
  const [url, setUrl] = useState("");

  async function add(event: SubmitEvent) {
    event.preventDefault();
    if (!(await requireUser()) || !(await mutate(TrackAddDocument, { title, url }))) return;
    setTitle("");
    setUrl("");
    await refreshViewer();
  }

  return (
    <form className="track-form" onSubmit={add}>
      <Field label={text.trackTitle} value={title} onChange={setTitle} required />
      <Field
        label={text.trackUrl}
        value={url}
        onChange={setUrl}
        required
        inputMode="url"
        placeholder="https://"
      />
      <button type="submit" className="button">
        {text.addLink}
      </button>
    </form>
  );
}
