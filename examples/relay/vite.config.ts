import relay from "vite-plugin-relay";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [relay],
  test: { environment: "happy-dom", setupFiles: "tests/setup.ts", testTimeout: 60_000 },
});
