import react from "@vitejs/plugin-react";
import { defineConfig, type UserConfig } from "vite";

const outDir = "../static/client";

const client: UserConfig = {
  // Relative addresses let a host site mount the app under any path.
  base: "./",
  plugins: [react()],
  build: {
    outDir,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // One sheet, so that no screen's look depends on which screens were opened before it.
    cssCodeSplit: false,
    license: { fileName: "licenses.md" },
  },
  server: { proxy: { "/graphql": { target: "http://127.0.0.1:8000", ws: true, changeOrigin: true } } },
};

// A classic script, since a module from another origin would need CORS.
const embed: UserConfig = {
  publicDir: false,
  build: {
    outDir,
    emptyOutDir: false,
    lib: { entry: "src/frame/embed.ts", formats: ["iife"], name: "durak", fileName: () => "embed.js" },
  },
};

export default defineConfig(({ mode }) => (mode === "embed" ? embed : client));
