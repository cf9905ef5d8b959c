import { DOMParser, type Element } from "@xmldom/xmldom";
import { optimize } from "svgo";

export function parseSvg(text: string): Element {
  const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  if (!root) throw new Error("An SVG file has no root element.");
  return root;
}

/** Gives a card the proportions of our own, 5:7, so that a client lays out every deck alike. */
export function sizeAsCard(root: Element): void {
  root.setAttribute("width", "250");
  root.setAttribute("height", "350");
  root.setAttribute("preserveAspectRatio", "none");
}

/** Rounds coordinates to `decimals` places and drops whatever does not show. */
export function minified(svg: string, decimals: number): string {
  const rounded = { floatPrecision: decimals };
  return optimize(svg, {
    multipass: true,
    plugins: [
      "convertStyleToAttrs",
      "removeXlink",
      { name: "preset-default", params: { overrides: { convertPathData: rounded } } },
    ],
  }).data;
}
