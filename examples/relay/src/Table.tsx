import { useMemo } from "react";
import { graphql, useFragment, useLazyLoadQuery, useSubscription } from "react-relay";
import type { Table_table$key } from "./__generated__/Table_table.graphql";
import type { TableQuery } from "./__generated__/TableQuery.graphql";
import type { TableSubscription } from "./__generated__/TableSubscription.graphql";
import { Moves } from "./Moves";

const BOARD = graphql`
  fragment Table_table on Table {
    game {
      trump { code }
      pairs { attack { code } defence { code } }
      players { seat isAwaited outcome }
      viewer { seat hand { code } }
    }
    ...Moves_table
  }
`;
const QUERY = graphql`
  query TableQuery($id: ID!) {
    table(id: $id) { ...Table_table }
  }
`;
const UPDATES = graphql`
  subscription TableSubscription($id: ID!) {
    tableUpdated(tableId: $id) { table { ...Table_table } }
  }
`;

const ENDINGS: Record<string, string> = { OUT: "You win", DURAK: "You are the durak", DRAW: "A draw" };

export function Table({ id, onDone }: { id: string; onDone: () => void }) {
  // The query suspends, so the subscription starts after its reply, and from then on is the table's only writer.
  const { table } = useLazyLoadQuery<TableQuery>(QUERY, { id });
  useSubscription<TableSubscription>(useMemo(() => ({ subscription: UPDATES, variables: { id } }), [id]));
  const board = useFragment<Table_table$key>(BOARD, table);

  const game = board?.game;
  const me = game?.players.find((player) => player.seat === game.viewer?.seat);
  const back = (
    <button type="button" onClick={onDone}>
      Back
    </button>
  );
  if (!board || !game || !me) return back;

  const pairs = game.pairs.map(({ attack, defence }) => (defence ? `${attack.code}/${defence.code}` : attack.code));
  return (
    <>
      <h2>{me.outcome ? (ENDINGS[me.outcome] ?? "Game over") : me.isAwaited ? "Your turn" : "Waiting"}</h2>
      <p>Trump: {game.trump.code}</p>
      <p>Table: {pairs.join(" ") || "empty"}</p>
      <p>Hand: {game.viewer?.hand.map((card) => card.code).join(" ") || "empty"}</p>
      {me.outcome ? back : <Moves table={board} />}
    </>
  );
}
