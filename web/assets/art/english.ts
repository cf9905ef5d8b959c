import type { Element } from "@xmldom/xmldom";
import opentype from "opentype.js";
import { minified, parseSvg, sizeAsCard } from "./drawing";
import { type PictureSet, packageBytes, packageText, RANKS, SUITS } from "./sources";

const CREDIT = `SVG-cards - https://github.com/htdebeer/SVG-cards
Copyright (C) 2005 David Bellot
Copyright (C) 2016, 2017 Huub de Beer
Licensed under LGPL 2.1

The original is in the npm package svg-cards. Durak Online cut it into one file a card, turned its
letters into outlines of DejaVu Serif Bold, whose licence follows the LGPL below, and minified it.`;

const RANK_IDS: Record<string, string> = { A: "1", J: "jack", Q: "queen", K: "king" };

/** The sprite names a font that most phones lack. */
function outlineLetters(sprite: Element): void {
  const font = opentype.parse(
    Uint8Array.from(packageBytes("dejavu-fonts-ttf/ttf/DejaVuSerif-Bold.ttf")).buffer,
  );
  for (const text of [...sprite.getElementsByTagName("text")]) {
    const outline = new opentype.Path();
    const size = Number(text.getAttribute("font-size"));
    let x = 0;
    for (const letter of text.textContent ?? "") {
      const glyph = font.charToGlyph(letter);
      outline.extend(glyph.getPath(x, 0, size));
      x += ((glyph.advanceWidth ?? 0) * size) / font.unitsPerEm;
    }
    const path = parseSvg(outline.toSVG(2));
    path.setAttribute("transform", text.getAttribute("transform") ?? "");
    text.parentNode?.replaceChild(path, text);
  }
}

function byId(sprite: Element, id: string): Element {
  const found = sprite.ownerDocument?.getElementById(id);
  if (!found) throw new Error(`svg-cards has no element with the id ${id}.`);
  return found;
}

/** The ids of the shared parts that a drawing uses, directly or through other parts. */
function partsOf(sprite: Element, drawing: Element): string[] {
  const uses = [...drawing.getElementsByTagName("use")];
  const ids = new Set(uses.map((use) => (use.getAttribute("xlink:href") ?? "").slice(1)));
  return [...ids].flatMap((id) => [id, ...partsOf(sprite, byId(sprite, id))]);
}

function face(sprite: Element, id: string): string {
  const card = byId(sprite, id);
  const parts = [...new Set(partsOf(sprite, card))].map((part) => byId(sprite, part));
  const root = parseSvg(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${sprite.getAttribute("viewBox")}">
      <defs>${parts.join("")}</defs>${card}
    </svg>`,
  );
  for (const use of root.getElementsByTagName("use")) {
    use.removeAttribute("width");
    use.removeAttribute("height");
  }
  sizeAsCard(root);
  return minified(root.toString(), 1);
}

/** David Bellot's SVG-cards. */
export function englishDeck(): PictureSet {
  const sprite = parseSvg(packageText("svg-cards/svg-cards.svg"));
  outlineLetters(sprite);
  const pictures = new Map<string, string>();
  for (const [letter, suit] of Object.entries(SUITS)) {
    for (const rank of RANKS) pictures.set(rank + letter, face(sprite, `${suit}_${RANK_IDS[rank] ?? rank}`));
  }
  return {
    pictures,
    license: [CREDIT, packageText("svg-cards/LICENSE"), packageText("dejavu-fonts-ttf/LICENSE")],
  };
}
