import { ChevronRight } from "lucide-react";
import { Link } from "wouter";
import { errorMessage, useApi } from "../api/client";
import type { PastGame, PlayerRecord } from "../api/types";
import { HistoryDocument } from "../graphql/generated";
import { useLanguage, useText } from "../i18n";
import { Loading, Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { byPlace, OutcomeChip } from "./OutcomeChip";
import { formatRating } from "./record";
import { usePages } from "./usePages";
import "./records.css";

export function HistoryPage() {
  const text = useText();
  const token = useApi((state) => state.token);
  return (
    <Page title={text.nav.history} narrow>
      <History key={token} />
    </Page>
  );
}

function History() {
  const text = useText();
  const { data, error, nodes, more } = usePages(HistoryDocument, ({ viewer }) => viewer?.games);
  if (!data) return error ? <Notice title={errorMessage(error)} /> : <Loading />;
  const user = data.viewer?.user;
  return (
    <>
      {user && <Figures user={user} />}
      {nodes.length === 0 && (
        <div className="panel">
          <Notice title={text.records.noGames}>
            <Link href="/" className="button primary">
              {text.table.toLobby}
            </Link>
          </Notice>
        </div>
      )}
      <ul className="past-games">
        {nodes.map((game) => (
          <GameRow key={game.id} game={game} viewerId={user?.id} />
        ))}
      </ul>
      {more && (
        <button type="button" className="button" onClick={more}>
          {text.showMore}
        </button>
      )}
    </>
  );
}

function Figures({ user: { rating, stats } }: { user: PlayerRecord }) {
  const text = useText().records;
  const figures = [
    [text.rating, formatRating(rating)],
    [text.played, stats.played],
    [text.lost, stats.lost],
  ];
  return (
    <dl className="figures">
      {figures.map(([name, value]) => (
        <div key={name} className="panel">
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function GameRow({ game, viewerId }: { game: PastGame; viewerId: string | undefined }) {
  const text = useText();
  const language = useLanguage();
  const own = game.players.find((player) => player.user.id === viewerId);
  const others = byPlace(game.players).filter((player) => player !== own);
  const facts = [
    new Date(game.endedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    text.rules.variants[game.rules.variant],
    text.rules.cards(game.rules.deckSize),
    game.isRated ? text.records.rated : text.records.unrated,
  ];
  return (
    <li>
      <Link href={`/replay/${game.id}`} className="panel">
        <span className="past-game-words">
          <strong className="clipped">{others.map((player) => player.user.name).join(", ")}</strong>
          <span className="hint">{facts.join(" · ")}</span>
        </span>
        {own && <OutcomeChip player={own} />}
        <ChevronRight size={18} aria-hidden />
      </Link>
    </li>
  );
}
