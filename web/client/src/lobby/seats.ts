// Sitting down and standing up. Each action signs a newcomer in, and asks before it forfeits a game.
import { requireUser } from "../account/SignIn";
import { accepted, mutate, type Outcome, submit } from "../api/client";
import { randomKey } from "../api/random";
import type { BotLevel } from "../api/types";
import { contribute, pledge } from "../fairness/memory";
import {
  BotAddDocument,
  QuickGameDocument,
  TableCreateDocument,
  type TableCreateInput,
  TableJoinDocument,
  TableLeaveDocument,
} from "../graphql/generated";
import { currentText } from "../i18n";
import { confirm } from "../ui/Confirm";

async function askingBeforeForfeit<Payload>(
  attempt: (forfeit: boolean) => Promise<Outcome<Payload>>,
): Promise<Payload | null> {
  if (!(await requireUser())) return null;
  const outcome = await attempt(false);
  if (outcome.ok || outcome.code !== "WOULD_FORFEIT") return accepted(outcome);
  return (await confirm(currentText().forfeit)) ? accepted(await attempt(true)) : null;
}

export async function quickGame(): Promise<string | undefined> {
  return (await requireUser()) ? (await mutate(QuickGameDocument, {}))?.table?.id : undefined;
}

export async function createTable(input: Omit<TableCreateInput, "forfeit">): Promise<string | undefined> {
  const created = await askingBeforeForfeit((forfeit) =>
    submit(TableCreateDocument, { input: { ...input, forfeit, idempotencyKey: randomKey() } }),
  );
  // Now, since bots may fill the table before it is on screen.
  if (created?.table) await contribute(created.table.id, created.table.nextDealCommitment);
  return created?.table?.id;
}

/** The contribution goes with the request, since this seat may be the one that starts the deal. */
export async function joinTable(table: {
  id: string;
  nextDealCommitment: string;
}): Promise<string | undefined> {
  const entropy = pledge(table.nextDealCommitment);
  const joined = await askingBeforeForfeit((forfeit) =>
    submit(TableJoinDocument, { tableId: table.id, entropy, forfeit }),
  );
  return joined?.table?.id;
}

export async function leaveTable(tableId: string): Promise<boolean> {
  return (await askingBeforeForfeit((forfeit) => submit(TableLeaveDocument, { tableId, forfeit }))) !== null;
}

export async function addBot(tableId: string, level: BotLevel): Promise<boolean> {
  return (await mutate(BotAddDocument, { tableId, level, idempotencyKey: randomKey() })) !== null;
}
