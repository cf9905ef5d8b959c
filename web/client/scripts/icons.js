// Draws the home-screen icons in public/icons from public/icon.svg. Takes the name of Chromium's headless shell.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const chromium = process.argv[2] ?? "chromium-headless-shell";
const logo = readFileSync("public/icon.svg", "utf8");

// A launcher cuts a maskable icon to any shape, and keeps only a circle of 80% for sure. iOS rounds its own corners.
const ICONS = [
  { name: "192", size: 192, margin: "10%", corner: "22%" },
  { name: "512", size: 512, margin: "10%", corner: "22%" },
  { name: "maskable", size: 512, margin: "19%", corner: "0" },
  { name: "apple-touch", size: 180, margin: "12%", corner: "0" },
];

for (const { name, size, margin, corner } of ICONS) {
  const tile = `position: fixed; inset: 0; display: grid; padding: ${margin}; border-radius: ${corner}`;
  const page = `<div style="${tile}; background: #174a77">${logo}</div>`;
  execFileSync(chromium, [
    "--no-sandbox",
    "--default-background-color=00000000",
    `--window-size=${size},${size}`,
    `--screenshot=public/icons/${name}.png`,
    `data:text/html,${encodeURIComponent(page)}`,
  ]);
}
