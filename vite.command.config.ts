import { defineConfig } from "vite";

/** The server as plain JavaScript, for the `voidsmith` command. Its packages stay outside, as `dependencies`. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: "src/server/command.ts",
    outDir: "bin",
    target: "node20",
    rolldownOptions: { output: { entryFileNames: "voidsmith.js", chunkFileNames: "[name].js" } },
  },
});
