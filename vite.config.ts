import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tanstackRouter } from "@tanstack/router-plugin/vite";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import type { ManifestTransform } from "workbox-build";
import { CHUNKS } from "./scripts/chunks.ts";
import { gatherLicences, writeLicences } from "./scripts/licences.ts";
import { quickStart } from "./scripts/quick-start.ts";
import { rankingFile } from "./scripts/ranking-file.ts";
import { readerFiles } from "./scripts/reader-files.ts";
import { translationPlugins } from "./scripts/translation-plugins.ts";
import { integrityOf } from "./src/net/integrity.ts";
import { CONTENT_SECURITY_POLICY } from "./src/server/policy.ts";

const { version, description } = JSON.parse(readFileSync("package.json", "utf8"));
const base = `/${process.env.BASE_PATH ?? ""}/`.replace(/\/+/g, "/");

/** A static host sends none of our headers and knows none of our routes, so the page brings both. */
const staticHosting: Plugin = {
  name: "voidsmith:static-hosting",
  apply: "build",
  enforce: "post",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_SECURITY_POLICY },
      injectTo: "head-prepend",
    },
  ],
  generateBundle(_, bundle) {
    const page = bundle["index.html"];
    if (page?.type === "asset")
      this.emitFile({ type: "asset", fileName: "404.html", source: page.source });
  },
};

/** uPlot gives the browser's language to Intl as it loads, and dies of one such as "C". */
const chartLanguage: Plugin = {
  name: "voidsmith:chart-language",
  transform: {
    filter: { id: /uPlot\.esm\.js$/ },
    handler: (code) => code.replace("nav.language", "document.documentElement.lang"),
  },
};

let outDir: string;

/** The service worker keeps only what matches. The page has none, since hosts add their own tags to it. */
const addIntegrity: ManifestTransform = async (entries) => {
  for (const entry of entries.filter(({ url }) => url !== "index.html"))
    entry.integrity = await integrityOf(new Blob([readFileSync(join(outDir, entry.url))]));
  return { manifest: entries };
};

export default defineConfig({
  base,
  define: { "import.meta.env.VERSION": JSON.stringify(version) },
  worker: { format: "es", plugins: () => [gatherLicences] },
  build: {
    // `public/start-check.js` turns older browsers away.
    target: ["safari16.4", "ios16.4", "chrome111", "firefox115"],
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  plugins: [
    tanstackRouter({
      target: "react",
      autoCodeSplitting: true,
      routesDirectory: "src/ui/app/routes",
      generatedRouteTree: "src/ui/app/route-tree.gen.ts",
      tmpDir: ".cache/router",
    }),
    translationPlugins(),
    readerFiles,
    rankingFile,
    quickStart(base),
    staticHosting,
    chartLanguage,
    gatherLicences,
    {
      name: "voidsmith:out-dir",
      configResolved: ({ build }) => {
        outDir = build.outDir;
      },
    },
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/workers/service-worker",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ["**/*.{js,css,bin,svg,png,txt,webmanifest}", "index.html"],
        globIgnores: ["assets/readers/**", "data/language-*"],
        manifestTransforms: [addIntegrity],
        buildPlugins: { vite: [gatherLicences, writeLicences] },
      },
      manifest: {
        name: "Voidsmith",
        short_name: "Voidsmith",
        description,
        id: base,
        display: "standalone",
        background_color: "#090d16",
        theme_color: "#090d16",
        categories: ["games", "utilities"],
        share_target: {
          action: `${base}share`,
          method: "POST",
          enctype: "multipart/form-data",
          params: { text: "text", url: "url", files: [{ name: "images", accept: ["image/*"] }] },
        },
        icons: [192, 512].flatMap((size) =>
          ["any", "maskable"].map((purpose) => ({
            src: `icons/${size}.png`,
            sizes: `${size}x${size}`,
            type: "image/png",
            purpose,
          })),
        ),
      },
    }),
  ],
});
