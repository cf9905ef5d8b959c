import { useState } from "react";
import { graphql, useMutation } from "react-relay";
import type { NewGameBotMutation } from "./__generated__/NewGameBotMutation.graphql";
import type { NewGameMutation } from "./__generated__/NewGameMutation.graphql";

const CREATE = graphql`
  mutation NewGameMutation($key: String!) {
    tableCreate(input: { name: "Relay", maxPlayers: 2, isPrivate: true, idempotencyKey: $key }) {
      table { id }
      userErrors { message }
    }
  }
`;
const ADD_BOT = graphql`
  mutation NewGameBotMutation($tableId: ID!) {
    botAdd(tableId: $tableId) { version }
  }
`;

/** A button that seats the viewer with a bot, which fills the table and so starts the deal. */
export function NewGame({ onSeated }: { onSeated: (tableId: string) => void }) {
  const [create, isCreating] = useMutation<NewGameMutation>(CREATE);
  const [addBot, isAdding] = useMutation<NewGameBotMutation>(ADD_BOT);
  const [problem, setProblem] = useState<string>();

  function start() {
    const onError = () => setProblem("The game could not be started.");
    create({
      variables: { key: crypto.randomUUID() },
      onCompleted({ tableCreate: { table, userErrors } }) {
        setProblem(userErrors[0]?.message);
        if (table) addBot({ variables: { tableId: table.id }, onCompleted: () => onSeated(table.id), onError });
      },
      onError,
    });
  }

  return (
    <>
      <button type="button" disabled={isCreating || isAdding} onClick={start}>
        Play a bot
      </button>
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
