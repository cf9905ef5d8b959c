import { History, LayoutGrid, Settings, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { LostSeat } from "../account/LostSeat";
import { requireUser } from "../account/SignIn";
import { useViewer } from "../account/viewer";
import { useText } from "../i18n";
import { MusicButton } from "../music/MusicButton";
import { showPlayer } from "../records/PlayerCard";
import { Avatar } from "./Avatar";
import { useScrollPlace } from "./place";

const SECTIONS = [
  { path: "/", name: "lobby", icon: LayoutGrid },
  { path: "/history", name: "history", icon: History },
  { path: "/leaderboard", name: "leaderboard", icon: Trophy },
  { path: "/settings", name: "settings", icon: Settings },
] as const;

interface Props {
  /** Left out by a page that draws its own heading. */
  title?: string;
  narrow?: boolean;
  children: ReactNode;
}

/** The frame of every screen but the table. */
export function Page({ title, narrow = false, children }: Props) {
  const text = useText();
  const viewer = useViewer();
  const [location] = useLocation();
  useScrollPlace();
  return (
    <div className="page">
      <LostSeat />
      <title>{title ? `${title} · ${text.brand}` : text.brand}</title>
      <header className="masthead">
        <Link href="/" className="brand">
          <img src="./icon.svg" alt="" width={32} height={32} />
          {text.brand}
        </Link>
        <nav>
          {SECTIONS.map(({ path, name, icon: Icon }) => (
            <Link key={path} href={path} aria-current={location === path ? "page" : undefined}>
              <Icon size={18} aria-hidden />
              {text.nav[name]}
            </Link>
          ))}
        </nav>
        <MusicButton />
        {viewer ? (
          <button type="button" className="whoami" onClick={() => showPlayer(viewer.user)}>
            <Avatar user={viewer.user} />
            <span className="clipped">{viewer.user.name}</span>
          </button>
        ) : (
          <button type="button" className="button small" onClick={requireUser}>
            {text.signIn.open}
          </button>
        )}
      </header>
      <main className="content" data-narrow={narrow}>
        {title && <h1>{title}</h1>}
        {children}
      </main>
    </div>
  );
}
