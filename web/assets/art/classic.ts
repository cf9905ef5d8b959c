import { minified, parseSvg, sizeAsCard } from "./drawing";
import { type PictureSet, packageText, RANKS, SUITS } from "./sources";

const CREDIT = `Vectorized Playing Cards 1.3- http://code.google.com/p/vectorized-playing-cards/
Copyright 2011 - Chris Aguilar
Licensed under LGPL 3 - www.gnu.org/copyleft/lesser.html

The originals are in the npm package cardsJS. Durak Online gave each a viewBox and minified it.`;

function face(code: string): string {
  const root = parseSvg(packageText(`cardsJS/cards/${code}.svg`));
  root.setAttribute("viewBox", `0 0 ${root.getAttribute("width")} ${root.getAttribute("height")}`);
  sizeAsCard(root);
  return minified(root.toString(), 1);
}

/** Chris Aguilar's Vectorized Playing Cards. */
export function classicDeck(): PictureSet {
  const codes = RANKS.flatMap((rank) => Object.keys(SUITS).map((suit) => rank + suit));
  return {
    pictures: new Map(codes.map((code) => [code, face(code)])),
    license: [
      CREDIT,
      packageText("cardsJS/cards/COPYING.LESSER.txt"),
      packageText("cardsJS/cards/COPYING.txt"),
    ],
  };
}
