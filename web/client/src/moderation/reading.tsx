// No subscription feeds this page, so what it shows is read again after each action, and every half minute.
import { type ReactNode, useEffect, useState } from "react";
import { type AnyVariables, type TypedDocumentNode, useQuery } from "urql";
import type { InputMaybe } from "../graphql/generated";
import { useText } from "../i18n";
import { useRefresh } from "../lobby/useRefresh";
import { Failure } from "../ui/Failure";
import { Loading, Notice } from "../ui/Notice";
import { useModerationText } from "./text";

const REFRESH_MS = 30_000;
const readers = new Set<() => void>();

export function refresh(): void {
  for (const read of readers) read();
}

interface ReadProps<Data, Variables extends AnyVariables> {
  query: TypedDocumentNode<Data, Variables>;
  variables: Variables;
  children: (data: Data) => ReactNode;
}

/** Shows a query's latest answer, or why there is none. */
export function Read<Data, Variables extends AnyVariables>(props: ReadProps<Data, Variables>) {
  const text = useModerationText();
  const [{ data, error }, read] = useQuery<Data, AnyVariables>({
    query: props.query,
    variables: props.variables,
  });
  useRefresh(read, REFRESH_MS);
  useEffect(() => {
    readers.add(read);
    return () => void readers.delete(read);
  }, [read]);

  if (!error) return data ? props.children(data) : <Loading />;
  return (
    <Failure error={error}>
      <button type="button" className="button" onClick={() => read()}>
        {text.tryAgain}
      </button>
    </Failure>
  );
}

interface ListProps<Data, Node> {
  query: TypedDocumentNode<Data, { after?: InputMaybe<string> }>;
  connectionOf: (data: Data) => {
    nodes: Node[];
    pageInfo: { hasNextPage: boolean; endCursor?: string | null };
  };
  empty: string;
  after?: string | null;
  children: (node: Node) => ReactNode;
}

/** A paged list. Each page starts where the one before it now ends, so a refresh repeats and skips nothing. */
export function List<Data, Node>(props: ListProps<Data, Node>) {
  const { query, connectionOf, empty, after = null, children } = props;
  const text = useText();
  const [showsMore, setShowsMore] = useState(false);
  return (
    <Read query={query} variables={{ after }}>
      {(data) => {
        const { nodes, pageInfo } = connectionOf(data);
        if (!nodes.length && !after) return <Notice title={empty} />;
        return (
          <>
            {nodes.map(children)}
            {pageInfo.hasNextPage &&
              (showsMore ? (
                <List {...props} after={pageInfo.endCursor} />
              ) : (
                <button type="button" className="button" onClick={() => setShowsMore(true)}>
                  {text.showMore}
                </button>
              ))}
          </>
        );
      }}
    </Read>
  );
}
