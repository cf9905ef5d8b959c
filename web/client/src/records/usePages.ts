import { type TypedDocumentNode, useQuery } from "urql";
import type { InputMaybe } from "../graphql/generated";
import { usePlace } from "../ui/place";

interface Connection<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}

/** A list that grows by a page each time `more` is called. */
export function usePages<Data, Node>(
  query: TypedDocumentNode<Data, { after?: InputMaybe<string> }>,
  connectionOf: (data: Data) => Connection<Node> | undefined,
) {
  const [{ after, earlier }, setPosition] = usePlace<{ after: string | null; earlier: Node[] }>("pages", {
    after: null,
    earlier: [],
  });
  const [{ data, error, operation }] = useQuery({ query, variables: { after } });
  // Until the next page comes, `data` is still the one before it.
  const page = data && operation?.variables.after === after ? connectionOf(data) : undefined;
  const nodes = [...earlier, ...(page?.nodes ?? [])];
  const cursor = page?.pageInfo.hasNextPage && page.pageInfo.endCursor;
  return { data, error, nodes, more: cursor ? () => setPosition({ after: cursor, earlier: nodes }) : null };
}
