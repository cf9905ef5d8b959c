import { Link } from "wouter";
import { submit } from "../api/client";
import type { Table, User } from "../api/types";
import {
  SiteTableCloseDocument,
  SiteTableDocument,
  SiteTableRenameDocument,
  SiteTablesDocument,
} from "../graphql/generated";
import { Notice } from "../ui/Notice";
import { ActionButton, RenameButton } from "./ActionDialog";
import { Messages } from "./Messages";
import { UserLink } from "./people";
import { List, Read } from "./reading";
import { OpenByLink } from "./Search";
import { SectionLink } from "./SectionLink";
import { useModerationText } from "./text";

export function Tables() {
  const text = useModerationText().tables;
  return (
    <>
      <OpenByLink section="tables" />
      <List query={SiteTablesDocument} connectionOf={({ site }) => site.tables} empty={text.none}>
        {(table) => <TableCard key={table.id} table={table} seated={table.seated} />}
      </List>
    </>
  );
}

export function OneTable({ id }: { id: string }) {
  const text = useModerationText().tables;
  return (
    <Read query={SiteTableDocument} variables={{ id }}>
      {({ table }) =>
        table ? (
          <>
            <TableCard table={table} seated={table.seats.map(({ user }) => user)} />
            <section className="panel mod-card">
              <h3>{text.chat}</h3>
              {table.viewerCanReadChat ? (
                <Messages messages={table.messages.nodes.toReversed()} />
              ) : (
                <p className="hint">{text.privateChat}</p>
              )}
            </section>
          </>
        ) : (
          <Notice title={text.missing} />
        )
      }
    </Read>
  );
}

function TableCard({ table, seated }: { table: Pick<Table, "id" | "name" | "status">; seated: User[] }) {
  const text = useModerationText().tables;
  const { id, name, status } = table;
  return (
    <article className="panel mod-card">
      <header className="mod-row">
        <h2>
          <SectionLink section="tables" id={id}>
            {name}
          </SectionLink>
        </h2>
        <span className="chip">{text.statuses[status]}</span>
      </header>
      {seated.length > 0 && (
        <ul className="mod-row">
          {seated.map((user) => (
            <li key={user.id}>
              <UserLink user={user} />
            </li>
          ))}
        </ul>
      )}
      <div className="actions">
        {status !== "CLOSED" && (
          <Link href={`/table/${id}`} className="button">
            {text.watch}
          </Link>
        )}
        <RenameButton name={name} send={(name) => submit(SiteTableRenameDocument, { id, name })} />
        {status !== "CLOSED" && (
          <ActionButton
            label={text.close}
            title={text.closeTitle(name)}
            effect={text.closeEffect}
            done={text.closed}
            isFinal
            send={(reason) => submit(SiteTableCloseDocument, { id, reason })}
          />
        )}
      </div>
    </article>
  );
}
