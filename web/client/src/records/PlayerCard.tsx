import { create } from "zustand";
import type { User } from "../api/types";
import { useText } from "../i18n";
import { Avatar } from "../ui/Avatar";
import { Modal } from "../ui/Modal";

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
  return (
    <Modal title={user.name} onClose={close}>
      <div className="actions">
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
      </div>
    </Modal>
  );
}
