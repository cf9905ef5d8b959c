import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  logLevel: "warn",
  worker: { format: "es" },
  build: {
    outDir: "../../static/graphiql",
    emptyOutDir: true,
    license: { fileName: "LICENSES.md" },
    reportCompressedSize: false,
    // React libraries mark their modules "use client", which means nothing in a plain page.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    // The editor, Monaco, is one large chunk.
    chunkSizeWarningLimit: 5000,
  },
  experimental: {
    // The page is served at `<prefix>/graphql`, and its folder at `<prefix>/graphiql/`.
    renderBuiltUrl: (file, { hostType }) => (hostType === "html" ? `graphiql/${file}` : { relative: true }),
  },
});
