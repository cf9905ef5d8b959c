import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let a host site mount the app under any path.
  base: "./",
  plugins: [react()],
  build: {
    outDir: "../static/client",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
  },
  server: { proxy: { "/graphql": { target: "http://127.0.0.1:8000", ws: true, changeOrigin: true } } },
});
