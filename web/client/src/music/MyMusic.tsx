import { FolderOpen } from "lucide-react";
import { type ChangeEvent, type SubmitEvent, useEffect, useState } from "react";
import { requireUser } from "../account/SignIn";
import { LIMITS } from "../api/limits";
import { useIsOnline } from "../api/socket";
import { useText } from "../i18n";
import { Field } from "../ui/Field";
import { addFiles, addLink, readLibrary, removeTune, tunesOf, useLibrary } from "./library";
import { TuneList } from "./TuneList";

export function MyMusic() {
  const text = useText().music;
  const tunes = tunesOf(useLibrary());
  const isOnline = useIsOnline();
  // biome-ignore lint/correctness/useExhaustiveDependencies: links are read only online, and a new user reconnects
  useEffect(() => void readLibrary(), [isOnline]);

  function onFiles({ target }: ChangeEvent<HTMLInputElement>) {
    void addFiles([...(target.files ?? [])]);
    target.value = "";
  }

  return (
    <>
      {tunes.length ? <TuneList tunes={tunes} onRemove={removeTune} /> : <p className="hint">{text.empty}</p>}
      <label className="button file-button">
        <FolderOpen size={18} aria-hidden />
        {text.addFiles}
        <input type="file" className="unseen" accept="audio/*" multiple onChange={onFiles} />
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
    if (!(await requireUser()) || !(await addLink(title, url))) return;
    setTitle("");
    setUrl("");
  }

  return (
    <form className="track-form" onSubmit={add}>
      <Field label={text.trackTitle} value={title} onChange={setTitle} limit={LIMITS.trackTitle} required />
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
