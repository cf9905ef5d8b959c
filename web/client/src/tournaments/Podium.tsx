import { Crown } from "lucide-react";
import type { StandingFragment } from "../graphql/generated";
import { PlayerButton } from "../records/PlayerCard";
import { usePageText } from "./text";

/** The first three places. Those who share one share its step, and nobody stands there without a game. */
export function Podium({ standings }: { standings: StandingFragment[] }) {
  const text = usePageText();
  const steps = [1, 2, 3].map((rank) => standings.filter((row) => row.rank === rank && row.games > 0));
  if (!steps[0]?.length) return null;
  return (
    <ol className="podium" aria-label={text.podium}>
      {steps.map(
        ([first, ...others]) =>
          first && (
            <li key={first.rank} data-rank={first.rank}>
              {first.rank === 1 && <Crown aria-hidden />}
              {[first, ...others].map(({ user }) => (
                <div key={user.id} className="medallist">
                  <PlayerButton user={user} />
                  <strong className="clipped">{user.name}</strong>
                </div>
              ))}
              <p className="podium-step">
                <strong>{first.rank}</strong> {text.points(first.points)}
              </p>
            </li>
          ),
      )}
    </ol>
  );
}
