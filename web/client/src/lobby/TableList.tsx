import { useState } from "react";
import { useSubscription } from "urql";
import { errorMessage } from "../api/client";
import { LobbyUpdatedDocument, type Variant } from "../graphql/generated";
import { useText } from "../i18n";
import { Choice, optionsOf } from "../ui/Choice";
import { Loading, Notice } from "../ui/Notice";
import { TableCard } from "./TableCard";

const PAGE = 24;
/** The most that the server sends. */
const MOST = 100;

export function TableList({ ownTableId }: { ownTableId: string | undefined }) {
  const text = useText();
  const [variant, setVariant] = useState<Variant | "ALL">("ALL");
  const [first, setFirst] = useState(PAGE);
  const [{ data, error }] = useSubscription({
    query: LobbyUpdatedDocument,
    variables: { first, filter: variant === "ALL" ? null : { variant } },
  });
  const lobby = data?.lobbyUpdated;

  return (
    <section className="form">
      <div className="list-head">
        <h2>
          {text.lobby.tables} {lobby && <small>{lobby.totalCount}</small>}
        </h2>
        <Choice
          label={text.rules.variant}
          hideLabel
          value={variant}
          options={optionsOf({ ALL: text.lobby.allTables, ...text.rules.variants })}
          onChange={setVariant}
        />
      </div>
      {error && <Notice title={errorMessage(error)} />}
      {!lobby && !error && <Loading />}
      {lobby?.totalCount === 0 && (
        <div className="panel">
          <Notice title={text.lobby.empty}>{text.lobby.emptyHint}</Notice>
        </div>
      )}
      <ul className="table-cards">
        {lobby?.nodes.map((table) => (
          <TableCard key={table.id} table={table} isOwn={table.id === ownTableId} />
        ))}
      </ul>
      {lobby && lobby.totalCount > first && first < MOST && (
        <button type="button" className="button" onClick={() => setFirst(Math.min(first + PAGE, MOST))}>
          {text.showMore}
        </button>
      )}
    </section>
  );
}
