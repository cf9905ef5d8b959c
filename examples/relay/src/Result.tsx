import { startTransition } from "react";
import { graphql, useRefetchableFragment } from "react-relay";
import type { Result_replay$key } from "./__generated__/Result_replay.graphql";
import type { ResultQuery } from "./__generated__/ResultQuery.graphql";

const RESULT = graphql`
  fragment Result_replay on Replay
  @argumentDefinitions(withSeed: { type: "Boolean", defaultValue: false })
  @refetchable(queryName: "ResultQuery") {
    players { user { name } }
    deal @include(if: $withSeed) { seed }
  }
`;

/** One finished game. Its seed is fetched on demand, through `Query.node`. */
export function Result({ replay }: { replay: Result_replay$key }) {
  const [{ players, deal }, refetch] = useRefetchableFragment<ResultQuery, Result_replay$key>(RESULT, replay);

  return (
    <li>
      <span>{players.map((player) => player.user.name).join(" and ")}</span>{" "}
      {deal ? (
        <code>{deal.seed}</code>
      ) : (
        <button type="button" onClick={() => startTransition(() => void refetch({ withSeed: true }))}>
          Seed
        </button>
      )}
    </li>
  );
}
