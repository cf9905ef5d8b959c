// graphql-ws on ws, serving recorded views under our schema. The two executors plug into it.
import { readFileSync } from "node:fs";
import { buildSchema, parse, validate } from "graphql";
import { useServer } from "graphql-ws/use/ws";
import { WebSocketServer } from "ws";
import { firstStep, port, SPECTATOR, updateAt } from "./recording.js";

export const schema = buildSchema(readFileSync(new URL("../../schema.graphql", import.meta.url), "utf8"));

/** @typedef {{ step: number, watchers: Set<Watcher> }} Table */
/** @type {Map<string, Table>} */
const tables = new Map();

/** One subscriber's updates. `events.on` would do, but it reserves some 32 KB for each. */
class Watcher {
  /** @type {((result: IteratorResult<unknown>) => void) | undefined} */
  #wake;
  #table;
  #seat;
  #step;

  /**
   * @param {Table} table
   * @param {number} seat
   */
  constructor(table, seat) {
    this.#table = table;
    this.#seat = seat;
    this.#step = table.step;
    table.watchers.add(this);
  }

  notify() {
    if (this.#wake && this.#step <= this.#table.step) {
      this.#wake({ done: false, value: { tableUpdated: updateAt(this.#step++, this.#seat) } });
      this.#wake = undefined;
    }
  }

  next() {
    return new Promise((resolve) => {
      this.#wake = resolve;
      this.notify();
    });
  }

  async return() {
    this.#table.watchers.delete(this);
    this.#wake?.({ done: true, value: undefined });
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator]() {
    return this;
  }
}

/** @param {string} id */
function tableWith(id) {
  const table = tables.get(id) ?? { step: firstStep(), watchers: new Set() };
  tables.set(id, table);
  return table;
}

/**
 * @param {string} tableId
 * @param {number} seat
 */
function advance(tableId, seat) {
  const table = tableWith(tableId);
  table.step += 1;
  for (const watcher of table.watchers) watcher.notify();
  return { table: updateAt(table.step, seat)?.table, userErrors: [] };
}

const { movePlay, gameStart } = schema.getMutationType()?.getFields() ?? {};
const { tableUpdated } = schema.getSubscriptionType()?.getFields() ?? {};
if (!movePlay || !gameStart || !tableUpdated) throw new Error("The schema lacks a field that the peers serve.");
movePlay.resolve = (_root, { input }, { seat }) => advance(input.tableId, seat);
gameStart.resolve = (_root, { tableId }, { seat }) => advance(tableId, seat);
tableUpdated.subscribe = (_root, { tableId }, { seat }) => new Watcher(tableWith(tableId), seat);

/** @param {Pick<import("graphql-ws").ServerOptions, "execute" | "subscribe">} executor */
export function serve(executor) {
  // Each text is parsed and validated once, as Apollo Server and Yoga do by default.
  /** @type {Map<string, import("graphql").DocumentNode>} */
  const documents = new Map();
  useServer(
    {
      ...executor,
      context({ connectionParams }) {
        const token = connectionParams?.authorization;
        return { seat: typeof token === "string" ? Number(token.replace("Bearer ", "")) : SPECTATOR };
      },
      onSubscribe(_context, _id, { query, operationName, variables }) {
        let document = documents.get(query);
        if (!document) {
          document = parse(query);
          const errors = validate(schema, document);
          if (errors.length) return errors;
          documents.set(query, document);
        }
        return { schema, document, operationName, variableValues: variables };
      },
    },
    new WebSocketServer({ host: "127.0.0.1", port, path: "/graphql", perMessageDeflate: false }),
  );
}
