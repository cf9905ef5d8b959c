// Relay runs only what its compiler has made, so this compiles the shared documents against our schema first.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { ConcreteRequest } from "relay-runtime";
import { FOLLOW, PLAY } from "./seat";

export function compiled(): { follow: ConcreteRequest; play: ConcreteRequest } {
  const require = createRequire(import.meta.url);
  const folder = mkdtempSync(join(tmpdir(), "durak-relay-"));
  const schema = fileURLToPath(new URL("../../schema.graphql", import.meta.url));
  const schemaConfig = { nodeInterfaceIdField: "nodeId" };
  const config = { src: ".", schema, schemaConfig, language: "javascript", eagerEsModules: false };
  const documents = [FOLLOW.replace("Follow", "seatSubscription"), PLAY.replace("Play(", "seatMutation(")];
  try {
    writeFileSync(join(folder, "relay.config.json"), JSON.stringify(config));
    writeFileSync(join(folder, "seat.js"), documents.map((document) => `graphql\`${document}\`;`).join("\n"));
    execFileSync(require("relay-compiler"), ["--noWatchman"], { cwd: folder });
    const artifact = (name: string) => require(join(folder, "__generated__", `${name}.graphql.js`));
    return { follow: artifact("seatSubscription"), play: artifact("seatMutation") };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
