import { AudioLines, Music } from "lucide-react";
import { useState } from "react";
import { useIsHidden } from "../frame/configuration";
import { useText } from "../i18n";
import { IconButton } from "../ui/IconButton";
import { MusicDialog } from "./MusicDialog";
import { usePlayer } from "./player";

export function MusicButton() {
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  const isOn = usePlayer((state) => state.status !== "paused");
  const isHidden = useIsHidden("music");
  if (isHidden && isOpen) setOpen(false);
  if (isHidden) return null;
  return (
    <>
      <IconButton
        icon={isOn ? AudioLines : Music}
        label={text.music.title}
        data-on={isOn}
        onClick={() => setOpen(true)}
      />
      {isOpen && <MusicDialog onClose={() => setOpen(false)} />}
    </>
  );
}
