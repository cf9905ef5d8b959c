import { useViewer } from "../account/viewer";
import { LeaderboardDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { showPlayer } from "../records/PlayerCard";
import { usePages } from "../records/usePages";
import { Avatar } from "../ui/Avatar";
import { Failure } from "../ui/Failure";
import { Loading, Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { Rating } from "./Rating";

export function LeaderboardPage() {
  const text = useText();
  const { records } = text;
  const viewerId = useViewer()?.user.id;
  const { data, error, nodes, more } = usePages(LeaderboardDocument, ({ leaderboard }) => leaderboard);
  return (
    <Page title={text.nav.leaderboard} narrow>
      <p className="hint">
        {records.whatIsRated} {records.aboutProvisional}
      </p>
      <div className="panel">
        {!data && (error ? <Failure error={error} /> : <Loading />)}
        {data && nodes.length === 0 && <Notice title={records.noRatings} />}
        {nodes.length > 0 && (
          <table className="leaderboard">
            <thead>
              <tr>
                {["#", records.player, records.rating, records.played, records.lost].map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {nodes.map((user) => (
                <tr key={user.id} data-own={user.id === viewerId}>
                  <td>
                    <span className="place" data-place={user.rank}>
                      {user.rank}
                    </span>
                  </td>
                  <th scope="row">
                    <button type="button" onClick={() => showPlayer(user)}>
                      <Avatar user={user} />
                      <span className="clipped">{user.name}</span>
                      <span className="hint clipped">
                        {records.played}: {user.stats.played} · {records.lost}: {user.stats.lost}
                      </span>
                    </button>
                  </th>
                  <td className="rating">
                    <Rating rating={user.rating} isProvisional={user.isProvisional} />
                  </td>
                  <td>{user.stats.played}</td>
                  <td>{user.stats.lost}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
      {more && (
        <button type="button" className="button" onClick={more}>
          {text.showMore}
        </button>
      )}
    </Page>
  );
}
