import { CircleStop, Volume2 } from "lucide-react";
import { useState } from "react";
import { useQuery } from "urql";
import { usePreferences } from "../account/preferences";
import { RadioStationsDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { Choice, optionsOf } from "../ui/Choice";
import { IconButton } from "../ui/IconButton";
import { Modal } from "../ui/Modal";
import { Loading } from "../ui/Notice";
import { MyMusic } from "./MyMusic";
import { stop, usePlayer } from "./player";
import { TuneList } from "./TuneList";

export function MusicDialog({ onClose }: { onClose: () => void }) {
  const text = useText().music;
  const [shelf, setShelf] = useState<keyof typeof text.shelves>("radio");
  return (
    <Modal title={text.title} onClose={onClose}>
      <div className="form">
        <NowPlaying />
        <Choice
          label={text.source}
          hideLabel
          value={shelf}
          options={optionsOf(text.shelves)}
          onChange={setShelf}
        />
        {shelf === "radio" ? <Radio /> : <MyMusic />}
      </div>
    </Modal>
  );
}

function NowPlaying() {
  const text = useText().music;
  const tune = usePlayer((state) => state.tune);
  const volume = usePreferences((state) => state.volume);
  return (
    <div className="now-playing">
      <strong className="clipped">{tune?.title ?? text.silent}</strong>
      <IconButton icon={CircleStop} label={text.stop} disabled={!tune} onClick={stop} />
      <span className="volume">
        <Volume2 size={18} aria-hidden />
        <input
          type="range"
          aria-label={text.volume}
          max={1}
          step={0.05}
          value={volume}
          onChange={({ target }) => usePreferences.setState({ volume: target.valueAsNumber })}
        />
      </span>
    </div>
  );
}

function Radio() {
  const text = useText().music;
  const stations = useQuery({ query: RadioStationsDocument })[0].data?.radioStations;
  if (!stations) return <Loading />;
  if (!stations.length) return <p className="hint">{text.noStations}</p>;
  return (
    <TuneList
      tunes={stations.map(({ id, name, streamUrl }) => ({
        id: `radio ${id}`,
        title: name,
        source: streamUrl,
        isStation: true,
      }))}
    />
  );
}
