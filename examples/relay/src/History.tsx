import { graphql, useLazyLoadQuery, usePaginationFragment } from "react-relay";
import type { History_viewer$key } from "./__generated__/History_viewer.graphql";
import type { HistoryPageQuery } from "./__generated__/HistoryPageQuery.graphql";
import type { HistoryQuery } from "./__generated__/HistoryQuery.graphql";
import { Result } from "./Result";

const GAMES = graphql`
  fragment History_viewer on Viewer
  @argumentDefinitions(first: { type: "Int", defaultValue: 5 }, after: { type: "String" })
  @refetchable(queryName: "HistoryPageQuery") {
    games(first: $first, after: $after) @connection(key: "History_games") {
      edges { node { nodeId ...Result_replay } }
    }
  }
`;
const QUERY = graphql`
  query HistoryQuery {
    viewer { ...History_viewer }
  }
`;

/** The viewer's finished games, a page at a time. */
export function History() {
  const { viewer } = useLazyLoadQuery<HistoryQuery>(QUERY, {}, { fetchPolicy: "store-and-network" });
  const pages = usePaginationFragment<HistoryPageQuery, History_viewer$key>(GAMES, viewer);

  return (
    <>
      <ol>
        {pages.data?.games.edges.map(({ node }) => (
          <Result key={node.nodeId} replay={node} />
        ))}
      </ol>
      {pages.hasNext && (
        <button type="button" disabled={pages.isLoadingNext} onClick={() => pages.loadNext(5)}>
          Older games
        </button>
      )}
    </>
  );
}
