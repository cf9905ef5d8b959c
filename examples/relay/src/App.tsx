import { useState } from "react";
import { graphql, useLazyLoadQuery } from "react-relay";
import type { AppQuery } from "./__generated__/AppQuery.graphql";
import { History } from "./History";
import { NewGame } from "./NewGame";
import { Table } from "./Table";

const VIEWER = graphql`
  query AppQuery {
    viewer { user { name } table { id } }
  }
`;

/** The viewer's table, or else their history. */
export function App() {
  const { viewer } = useLazyLoadQuery<AppQuery>(VIEWER, {});
  const [tableId, setTableId] = useState(viewer?.table?.id);

  return (
    <>
      <h1>{viewer?.user.name}</h1>
      {tableId ? (
        <Table id={tableId} onDone={() => setTableId(undefined)} />
      ) : (
        <>
          <NewGame onSeated={setTableId} />
          <History />
        </>
      )}
    </>
  );
}
