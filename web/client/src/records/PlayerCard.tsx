import { useQuery } from "urql";
import { create } from "zustand";
import { useViewer } from "../account/viewer";
import { errorMessage } from "../api/client";
import { isServerBot } from "../api/names";
import type { User } from "../api/types";
import { BlockButton } from "../blocks/BlockButton";
import { PlayerCardDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { invite } from "../invitations/InviteDialog";
import { report } from "../reports/ReportDialog";
import { Avatar } from "../ui/Avatar";
import { Modal } from "../ui/Modal";
import { Loading } from "../ui/Notice";
import { Figures } from "./Figures";
import { PastGames } from "./PastGames";

const useShown = create<{ user: User | null }>(() => ({ user: null }));
const close = () => useShown.setState({ user: null });

export const showPlayer = (user: User): void => useShown.setState({ user });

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
  const user = useShown((state) => state.user);
  return user && <Card key={user.id} user={user} />;
}

function Card({ user }: { user: User }) {
  const text = useText();
  const isOtherPerson = useViewer()?.user.id !== user.id && !isServerBot(user);
  const leaveFor = (next: () => unknown) => () => {
    close();
    next();
  };
  return (
    <Modal title={user.name} onClose={close}>
      <div className="form player-card">
        {/* First, so that they do not move when the record comes. */}
        <div className="actions">
          <Avatar user={user} />
          {isOtherPerson && (
            <>
              <button type="button" className="button" onClick={leaveFor(() => invite([user]))}>
                {text.invitations.invite}
              </button>
              <BlockButton userId={user.id} />
              <button type="button" className="button" onClick={leaveFor(() => report(user))}>
                {text.reports.open}
              </button>
            </>
          )}
        </div>
        {user.isOutsideBot && <p className="hint">{text.player.outsideBot}</p>}
        {isServerBot(user) ? <p className="hint">{text.player.bot}</p> : <Record userId={user.id} />}
        {isOtherPerson && <p className="hint">{text.blocks.effect}</p>}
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
