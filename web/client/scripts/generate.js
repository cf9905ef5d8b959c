// Writes typed documents for every operation in src/graphql, checked against the server's schema.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { codegen } from "@graphql-codegen/core";
import * as typedDocumentNode from "@graphql-codegen/typed-document-node";
import * as typescript from "@graphql-codegen/typescript";
import * as operations from "@graphql-codegen/typescript-operations";
import { parse } from "graphql";

const folder = "src/graphql";
const filename = `${folder}/generated.ts`;
const read = (path) => parse(readFileSync(path, "utf8"));

const source = await codegen({
  filename,
  schema: read("../../schema.graphql"),
  documents: readdirSync(folder)
    .filter((name) => name.endsWith(".graphql"))
    .map((name) => ({ location: name, document: read(`${folder}/${name}`) })),
  config: { enumsAsTypes: true, skipTypename: true, useTypeImports: true, scalars: { DateTime: "string" } },
  pluginMap: { typescript, operations, typedDocumentNode },
  plugins: [{ typescript: {} }, { operations: {} }, { typedDocumentNode: {} }],
});
writeFileSync(filename, source);
