import { useQuery } from "urql";
import { create } from "zustand";
import { BlockButton } from "../account/blocks";
import { useViewer } from "../account/viewer";
import { errorMessage } from "../api/client";
import type { User } from "../api/types";
import { PlayerCardDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { Avatar } from "../ui/Avatar";
import { Modal } from "../ui/Modal";
import { Loading } from "../ui/Notice";
import { Figures } from "./Figures";
import { PastGames } from "./PastGames";
import "./records.css";

/** Something that the opening screen offers on the card, such as a gift. */
export interface CardAction {
  label: string;
  run: () => void;
}

interface Shown {
  user: User;
  actions: CardAction[];
}

const useShown = create<{ shown: Shown | null }>(() => ({ shown: null }));
const close = () => useShown.setState({ shown: null });

export function showPlayer(user: User, actions: CardAction[] = []): void {
  useShown.setState({ shown: { user, actions } });
}

/** An avatar that opens the player's card. */
export function PlayerButton({ user }: { user: User }) {
  const text = useText();
  return (
    <button
      type="button"
      className="player-button"
      aria-label={text.player.open(user.name)}
      onClick={() => showPlayer(user)}
    >
      <Avatar user={user} />
    </button>
  );
}

export function PlayerCard() {
  const shown = useShown((state) => state.shown);
  return shown && <Card key={shown.user.id} {...shown} />;
}

function Card({ user, actions }: Shown) {
  const text = useText();
  const canBlock = useViewer()?.user.id !== user.id && !user.isBot;
  return (
    <Modal title={user.name} onClose={close}>
      <div className="form player-card">
        {/* First, so that they do not move when the record comes. */}
        <div className="actions">
          <Avatar user={user} />
          {actions.map(({ label, run }) => (
            <button
              key={label}
              type="button"
              className="button"
              onClick={() => {
                close();
                run();
              }}
            >
              {label}
            </button>
          ))}
          {canBlock && <BlockButton userId={user.id} />}
        </div>
        {user.isBot ? <p className="hint">{text.player.bot}</p> : <Record userId={user.id} />}
        {canBlock && <p className="hint">{text.blocks.effect}</p>}
      </div>
    </Modal>
  );
}

function Record({ userId }: { userId: string }) {
  const text = useText().player;
  const [{ data, error }] = useQuery({ query: PlayerCardDocument, variables: { userId } });
  if (!data) return error ? <p className="problem">{errorMessage(error)}</p> : <Loading />;
  if (!data.user) return <p className="hint">{text.noRecord}</p>;
  const games = data.user.games.nodes;
  return (
    <>
      <Figures user={data.user} />
      <h3>{text.recentGames}</h3>
      {games.length ? <PastGames games={games} userId={userId} /> : <p className="hint">{text.noGames}</p>}
    </>
  );
}
