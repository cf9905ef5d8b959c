import { useState } from "react";
import { graphql, useFragment, useMutation } from "react-relay";
import type { Moves_table$key } from "./__generated__/Moves_table.graphql";
import type { MovePlayInput, MovesMutation } from "./__generated__/MovesMutation.graphql";

const LEGAL_MOVES = graphql`
  fragment Moves_table on Table {
    id
    version
    game { viewer { legalMoves { kind card { code } target { code } } } }
  }
`;
const PLAY = graphql`
  mutation MovesMutation($input: MovePlayInput!) {
    movePlay(input: $input) { version userErrors { message } }
  }
`;

/** A button for each legal move. */
export function Moves({ table }: { table: Moves_table$key }) {
  const { id, version, game } = useFragment(LEGAL_MOVES, table);
  const [commit, isSending] = useMutation<MovesMutation>(PLAY);
  const [playedVersion, setPlayedVersion] = useState(0);
  const [problem, setProblem] = useState<string>();

  function play(move: Pick<MovePlayInput, "kind" | "card" | "target">) {
    commit({
      // The socket sends an unanswered move again when it reconnects, and the key makes that harmless.
      variables: { input: { ...move, tableId: id, seenVersion: version, idempotencyKey: crypto.randomUUID() } },
      onCompleted({ movePlay }) {
        setPlayedVersion(movePlay.version ?? 0);
        setProblem(movePlay.userErrors[0]?.message);
      },
      onError: () => setProblem("The move could not be sent."),
    });
  }

  // The reply may also come before the update, and until then the screen offers old moves.
  const isBehind = isSending || version < playedVersion;
  return (
    <>
      {game?.viewer?.legalMoves.map(({ kind, card, target }) => {
        const move = { kind, card: card?.code, target: target?.code };
        const label = Object.values(move).join(" ").trim();
        return (
          <button type="button" key={label} disabled={isBehind} onClick={() => play(move)}>
            {label}
          </button>
        );
      })}
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
