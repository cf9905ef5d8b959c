// Writes typed documents for every operation in src/graphql, checked against the server's schema.
// Each file's documents get a module of their own, so that they load with the screen that uses them.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { codegen } from "@graphql-codegen/core";
import * as typedDocumentNode from "@graphql-codegen/typed-document-node";
import * as typescript from "@graphql-codegen/typescript";
import * as operations from "@graphql-codegen/typescript-operations";
import { parse } from "graphql";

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

async function write(name, pluginMap, options, extraLines) {
  const filename = `${folder}/${name}.ts`;
  const plugins = Object.keys(pluginMap).map((plugin) => ({ [plugin]: {} }));
  const source = await codegen({ filename, schema, pluginMap, plugins, ...options });
  writeFileSync(filename, [source, ...extraLines].join("\n"));
}

const fragmentsIn = ({ document }) =>
  document.definitions
    .filter(({ kind }) => kind === "FragmentDefinition")
    .map((node) => ({
      node,
      name: node.name.value,
      onType: node.typeCondition.name.value,
      isExternal: true,
    }));

const exports = documents.map(({ location }) => `export * from "./generated/${location}";`);
await write("generated", { typescript, operations }, { documents, config }, exports);

mkdirSync(`${folder}/generated`, { recursive: true });
for (const file of documents) {
  const externalFragments = documents.filter((other) => other !== file).flatMap(fragmentsIn);
  const options = {
    documents: [file],
    config: { ...config, externalFragments, importOperationTypesFrom: "Types" },
    skipDocumentsValidation: true,
  };
  await write(`generated/${file.location}`, { typedDocumentNode }, options, [
    'import type * as Types from "../generated";',
  ]);
}
