import { ChevronRight } from "lucide-react";
import { Link, useRoute } from "wouter";
import type { PastGame } from "../api/types";
import { useLanguage, useText } from "../i18n";
import type { Text } from "../i18n/en";
import { RatingChange } from "../ratings/RatingChange";
import { byPlace, OutcomeChip } from "./OutcomeChip";

/** Finished games, as they went for one player. */
export function PastGames({ games, userId }: { games: PastGame[]; userId: string | undefined }) {
  // The compact table has no way out of it, and so none back from a replay.
  const [isCompact] = useRoute("/embed/:id");
  return (
    <ul className="past-games">
      {games.map((game) => (
        <li key={game.id}>
          {isCompact ? (
            <div className="panel">
              <Summary game={game} userId={userId} />
            </div>
          ) : (
            <Link href={`/replay/${game.id}`} className="panel">
              <Summary game={game} userId={userId} />
              <ChevronRight size={18} aria-hidden />
            </Link>
          )}
        </li>
      ))}
    </ul>
  );
}

/** A game that counts for nobody else still counts for someone who left it. */
function ratedWords({ records }: Text, game: PastGame, own: PastGame["players"][number] | undefined): string {
  if (!(own ?? game).isRated) return records.unrated;
  return own?.outcome === "LEFT" && !game.isRated ? records.ratedForLeaving : records.rated;
}

function Summary({ game, userId }: { game: PastGame; userId: string | undefined }) {
  const text = useText();
  const language = useLanguage();
  const own = game.players.find((player) => player.user.id === userId);
  const others = byPlace(game.players).filter((player) => player !== own);
  const facts = [
    new Date(game.endedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    text.rules.variants[game.rules.variant],
    text.rules.cards(game.rules.deckSize),
    ratedWords(text, game, own),
  ];
  return (
    <>
      <span className="past-game-words">
        <strong className="clipped">{others.map((player) => player.user.name).join(", ")}</strong>
        <span className="hint">{facts.join(" · ")}</span>
      </span>
      <RatingChange change={own?.ratingChange} />
      {own && <OutcomeChip player={own} />}
    </>
  );
}
