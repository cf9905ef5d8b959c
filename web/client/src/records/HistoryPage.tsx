import { Link } from "wouter";
import { useApi } from "../api/client";
import { HistoryDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { Failure } from "../ui/Failure";
import { Loading, Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { Figures } from "./Figures";
import { PastGames } from "./PastGames";
import { usePages } from "./usePages";

export function HistoryPage() {
  const text = useText();
  const token = useApi((state) => state.token);
  return (
    <Page title={text.nav.history} narrow>
      <History key={token} />
    </Page>
  );
}

function History() {
  const text = useText();
  const { data, error, nodes, more } = usePages(HistoryDocument, ({ viewer }) => viewer?.games);
  if (!data) return error ? <Failure error={error} /> : <Loading />;
  const user = data.viewer?.user;
  return (
    <>
      {user && <Figures user={user} />}
      {nodes.length === 0 && (
        <div className="panel">
          <Notice title={text.records.noGames}>
            <Link href="/" className="button primary">
              {text.table.toLobby}
            </Link>
          </Notice>
        </div>
      )}
      <PastGames games={nodes} userId={user?.id} />
      {more && (
        <button type="button" className="button" onClick={more}>
          {text.showMore}
        </button>
      )}
    </>
  );
}
