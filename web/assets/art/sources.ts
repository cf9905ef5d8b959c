import { readFileSync } from "node:fs";

/** A folder of `web/static/art`. */
export interface PictureSet {
  /** SVG text by file name, less the extension. */
  pictures: Map<string, string>;
  /** The credit, what the export changed, and the licence texts. */
  license: string[];
}

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
export const SUITS = { C: "club", D: "diamond", H: "heart", S: "spade" };

export function packageBytes(path: string): Buffer {
  return readFileSync(new URL(`../node_modules/${path}`, import.meta.url));
}

export function packageText(path: string): string {
  return packageBytes(path).toString("utf8");
}
