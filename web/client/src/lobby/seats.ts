// Sitting down and standing up. Each action signs a newcomer in, and asks before it gives anything up.
import { requireUser } from "../account/SignIn";
import { accepted, askNow, errorMessage, mutate, type Outcome, submit } from "../api/client";
import { isServerBot } from "../api/names";
import { randomKey } from "../api/random";
import type { BotLevel } from "../api/types";
import { contribute, pledge } from "../fairness/memory";
import {
  BotAddDocument,
  OwnTableDocument,
  type OwnTableQuery,
  type PracticeSource,
  PracticeStartDocument,
  QuickGameDocument,
  TableCreateDocument,
  type TableCreateInput,
  TableJoinDocument,
  TableLeaveDocument,
} from "../graphql/generated";
import { currentText } from "../i18n";
import { confirm } from "../ui/Confirm";
import { toast } from "../ui/Toasts";
import { useFilter } from "./filter";

type OwnTable = NonNullable<OwnTableQuery["viewer"]>["table"];

/** Signs a newcomer in, and finds where the viewer sits. Null if either fails. */
async function findSeat(): Promise<{ table: OwnTable } | null> {
  if (!(await requireUser())) return null;
  const { data, error } = await askNow(OwnTableDocument);
  if (error) toast(errorMessage(error));
  return error ? null : { table: data?.viewer?.table };
}

/** After a game, moving on is the usual thing, unless it closes a table that waits for newcomers. */
const isWaitingAt = ({ status, seats, hasHost }: NonNullable<OwnTable>): boolean =>
  status === "WAITING" || (status === "FINISHED" && hasHost && seats.length === 1);

/** Asks before a new seat costs the viewer the one they are waiting in. The server guards a game in progress. */
async function mayLeave(table: OwnTable): Promise<boolean> {
  if (!table || !isWaitingAt(table)) return true;
  const isLastPerson = table.seats.filter(({ user }) => !isServerBot(user)).length === 1;
  // An invitation stays open with nobody seated, and keeps the seat.
  if (table.invitation && isLastPerson) return true;
  const { title, closes, staysOpen, action } = currentText().giveUpSeat;
  return confirm({ title, body: (isLastPerson ? closes : staysOpen)(table.name), action });
}

/** Signs a newcomer in, and asks before the viewer gives up a seat that they wait in. */
export async function mayMoveOn(): Promise<boolean> {
  const own = await findSeat();
  return own !== null && mayLeave(own.table);
}

/** A friend's link leads to a puzzle at any moment, so it also asks about a practice game, and about company. */
async function mayLeaveForPuzzle(table: OwnTable): Promise<boolean> {
  if (!table || table.practice?.puzzle) return true;
  const hasCompany = table.seats.filter(({ user }) => !isServerBot(user)).length > 1;
  const mayPlayAgain = table.status === "FINISHED" && table.hasHost && hasCompany;
  const isInUse = table.practice ? table.status === "PLAYING" : mayPlayAgain;
  return isInUse ? confirm(currentText().puzzles.leaveFor(table.name)) : mayLeave(table);
}

async function askingBeforeForfeit<Payload>(
  attempt: (forfeit: boolean) => Promise<Outcome<Payload>>,
): Promise<Payload | null> {
  const outcome = await attempt(false);
  if (outcome.ok || outcome.code !== "WOULD_FORFEIT") return accepted(outcome);
  const { forfeit, hostless } = currentText();
  const isInTournament = (await askNow(OwnTableDocument)).data?.viewer?.table?.tournamentId;
  const question = isInTournament ? { ...forfeit, body: hostless.forfeit } : forfeit;
  return (await confirm(question)) ? accepted(await attempt(true)) : null;
}

/** The server gives someone who is waiting or playing their own table back, and then this says why. */
export async function quickGame(): Promise<string | undefined> {
  const own = await findSeat();
  if (!own || (own.table?.status !== "WAITING" && !(await mayLeave(own.table)))) return;
  const tableId = (await mutate(QuickGameDocument, { filter: useFilter.getState() }))?.table?.id;
  if (own.table && own.table.id === tableId) {
    const { alreadyPlaying, alreadyWaiting } = currentText().lobby;
    toast(own.table.status === "PLAYING" ? alreadyPlaying : alreadyWaiting(own.table.name));
  }
  return tableId;
}

export async function createTable(input: Omit<TableCreateInput, "forfeit">): Promise<string | undefined> {
  if (!(await mayMoveOn())) return;
  const created = await askingBeforeForfeit((forfeit) =>
    submit(TableCreateDocument, { input: { ...input, forfeit, idempotencyKey: randomKey() } }),
  );
  // Now, since bots may fill the table before it is on screen.
  if (created?.table) await contribute(created.table.id, created.table.nextDealCommitment);
  return created?.table?.id;
}

export async function startPractice(from: PracticeSource): Promise<string | undefined> {
  const own = await findSeat();
  if (!own || !(await (from.puzzleId ? mayLeaveForPuzzle : mayLeave)(own.table))) return;
  const started = await askingBeforeForfeit((forfeit) =>
    submit(PracticeStartDocument, { input: { from, forfeit, idempotencyKey: randomKey() } }),
  );
  return started?.table?.id;
}

/** The contribution goes with the request, since this seat may be the one that starts the deal. */
export async function joinTable(
  table: {
    id: string;
    nextDealCommitment: string;
  },
  seat?: number,
): Promise<string | undefined> {
  const own = await findSeat();
  if (!own || (own.table?.id !== table.id && !(await mayLeave(own.table)))) return;
  const entropy = pledge(table.nextDealCommitment);
  const joined = await askingBeforeForfeit((forfeit) =>
    submit(TableJoinDocument, { tableId: table.id, entropy, forfeit, seat }),
  );
  return joined?.table?.id;
}

export async function leaveTable(tableId: string): Promise<boolean> {
  return (await askingBeforeForfeit((forfeit) => submit(TableLeaveDocument, { tableId, forfeit }))) !== null;
}

/** Stops at the first refusal. */
export async function addBots(tableId: string, level: BotLevel, count: number): Promise<boolean> {
  for (let added = 0; added < count; added++) {
    if (!(await mutate(BotAddDocument, { tableId, level, idempotencyKey: randomKey() }))) return false;
  }
  return true;
}
