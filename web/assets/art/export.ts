import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { classicDeck } from "./classic";
import { englishDeck } from "./english";
import { giftPictures } from "./gifts";

const TARGET = new URL("../../static/art/", import.meta.url);
const SETS = { "decks/classic": classicDeck(), "decks/english": englishDeck(), gifts: giftPictures() };

rmSync(TARGET, { recursive: true, force: true });
for (const [name, { pictures, license }] of Object.entries(SETS)) {
  const folder = new URL(`${name}/`, TARGET);
  mkdirSync(folder, { recursive: true });
  for (const [id, svg] of pictures) writeFileSync(new URL(`${id}.svg`, folder), svg);
  writeFileSync(new URL("LICENSE.txt", folder), license.join(`\n\n${"-".repeat(72)}\n\n`));
  const bytes = [...pictures.values()].reduce((sum, svg) => sum + svg.length, 0);
  console.log(`${name}: ${pictures.size} pictures, ${Math.round(bytes / 1000)} kB`);
}
