// graphql-ws with graphql-jit, which compiles each document once.
import { compileQuery, isCompiledQuery } from "graphql-jit";
import { schema, serve } from "./graphql-server.js";

/** @type {WeakMap<import("graphql").DocumentNode, import("graphql-jit").CompiledQuery>} */
const compiledQueries = new WeakMap();

/** @param {import("graphql").DocumentNode} document */
function compiled(document) {
  const known = compiledQueries.get(document);
  if (known) return known;
  const query = compileQuery(schema, document);
  if (!isCompiledQuery(query)) throw new AggregateError(query.errors ?? []);
  compiledQueries.set(document, query);
  return query;
}

serve({
  execute: ({ document, contextValue, variableValues }) => compiled(document).query({}, contextValue, variableValues),
  subscribe({ document, contextValue, variableValues }) {
    const { subscribe } = compiled(document);
    if (!subscribe) throw new Error("The document is not a subscription.");
    return subscribe({}, contextValue, variableValues);
  },
});
