import { Bot } from "lucide-react";
import { type CSSProperties, useState } from "react";
import type { User } from "../api/types";

const hueOf = (id: string): number =>
  [...id].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 7);
const initialOf = (name: string): string =>
  name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u)?.[0].toUpperCase() ?? "?";

/** Decoration: the name always stands next to it. Its size is the `--avatar` custom property. */
export function Avatar({ user }: { user: User }) {
  const [broken, setBroken] = useState(false);
  const mark = user.isBot ? <Bot /> : initialOf(user.name);
  return (
    <span className="avatar" style={{ "--hue": hueOf(user.id) } as CSSProperties} aria-hidden>
      {user.avatarUrl && !broken ? (
        <img src={user.avatarUrl} alt="" referrerPolicy="no-referrer" onError={() => setBroken(true)} />
      ) : (
        mark
      )}
    </span>
  );
}
