import { useLocation } from "wouter";
import { SiteUserDocument, type SiteUserFragment, SiteUsersDocument } from "../graphql/generated";
import { Notice } from "../ui/Notice";
import { usePlace } from "../ui/place";
import { Messages } from "./Messages";
import { SanctionButtons, UserHeading } from "./people";
import { Read } from "./reading";
import { idIn, Search } from "./Search";
import { useModerationText } from "./text";

/** As many as `SiteUsers` asks for. */
const LISTED = 20;

export function Users() {
  const text = useModerationText().users;
  const [, navigate] = useLocation();
  const [search, setSearch] = usePlace("search", "");

  function find(typed: string) {
    const id = idIn(typed);
    if (id) navigate(`/moderation/users/${id}`);
    else setSearch(typed);
  }

  return (
    <>
      <Search label={text.search} action={text.find} initial={search} onSearch={find} />
      {search && (
        <Read key={search} query={SiteUsersDocument} variables={{ search }}>
          {({ site: { users } }) => (
            <>
              {users.map((person) => (
                <article key={person.user.id} className="panel mod-card">
                  <Identity person={person} />
                </article>
              ))}
              {users.length === 0 && <Notice title={text.none} />}
              {users.length === LISTED && <p className="hint">{text.more}</p>}
            </>
          )}
        </Read>
      )}
    </>
  );
}

export function OneUser({ id }: { id: string }) {
  const text = useModerationText().users;
  return (
    <Read query={SiteUserDocument} variables={{ id }}>
      {({ site: { user: person } }) =>
        person ? (
          <>
            <article className="panel mod-card">
              <Identity person={person} />
              {person.isModerator ? (
                <p className="hint">{text.isModerator}</p>
              ) : (
                <div className="actions">
                  <SanctionButtons person={person} />
                </div>
              )}
            </article>
            <section className="panel mod-card">
              <h3>{text.messages}</h3>
              <Messages messages={person.messages} canRemove={!person.isModerator} />
            </section>
          </>
        ) : (
          <Notice title={text.missing} />
        )
      }
    </Read>
  );
}

/** With the id, since anyone can take another's name. */
function Identity({ person }: { person: SiteUserFragment }) {
  return (
    <>
      <UserHeading person={person} />
      <code className="mod-id">{person.user.id}</code>
    </>
  );
}
