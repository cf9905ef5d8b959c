// Writes typed documents for every operation in src/graphql, checked against the server's schema.
// Each file's documents get a module of their own, so that they load with the screen that uses them.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { codegen } from "@graphql-codegen/core";
import * as typescript from "@graphql-codegen/typescript";
import * as operations from "@graphql-codegen/typescript-operations";
import { concatAST, parse, print, separateOperations, stripIgnoredCharacters } from "graphql";

const folder = "src/graphql";
const read = (path) => parse(readFileSync(path, "utf8"));
const schema = read("../../schema.graphql");
const config = {
  enumsAsTypes: true,
  skipTypename: true,
  useTypeImports: true,
  scalars: { DateTime: "string" },
};
const documents = readdirSync(folder)
  .filter((name) => name.endsWith(".graphql"))
  .map((name) => ({ location: name.replace(".graphql", ""), document: read(`${folder}/${name}`) }));

const filename = `${folder}/generated.ts`;
const pluginMap = { typescript, operations };
const plugins = Object.keys(pluginMap).map((plugin) => ({ [plugin]: {} }));
const types = await codegen({ filename, schema, pluginMap, plugins, documents, config });
const exports = documents.map(({ location }) => `export * from "./generated/${location}";`);
writeFileSync(filename, [types, ...exports].join("\n"));

const withFragments = separateOperations(concatAST(documents.map(({ document }) => document)));

// A document is shipped as text, which is a fraction of the size of its syntax tree.
function declaration(definition) {
  const {
    name: { value: name },
    operation,
  } = definition;
  // The operation goes first, where a reader of the traffic looks for it.
  const definitions = [...new Set([definition, ...withFragments[name].definitions])];
  const type = `Types.${name}${operation[0].toUpperCase()}${operation.slice(1)}`;
  const text = JSON.stringify(stripIgnoredCharacters(print({ kind: "Document", definitions })));
  return `export const ${name}Document = /* @__PURE__ */ gql<${type}, ${type}Variables>(${text});`;
}

mkdirSync(`${folder}/generated`, { recursive: true });
for (const { location, document } of documents) {
  const lines = [
    'import { gql } from "urql";',
    'import type * as Types from "../generated";',
    ...document.definitions.filter(({ kind }) => kind === "OperationDefinition").map(declaration),
  ];
  writeFileSync(`${folder}/generated/${location}.ts`, lines.join("\n"));
}
