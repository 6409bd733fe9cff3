/** The app's own way from an image file to its cards, built by Vite and run in Chromium under the app's policy. */
import { writeFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { build } from "vite";
import type { Reading } from "#engine/rivens/reading/draft/reading.ts";
import type { ReaderId } from "#engine/rivens/reading/readers/reader.ts";
import type { Result } from "#engine/shared/result.ts";
import { createApp } from "../src/server/app.ts";
import { compileCardWords } from "./catalogue/riven-words.ts";
import { compileRivens } from "./catalogue/rivens.ts";
import { launchOptions } from "./chromium.ts";
import { readerFiles } from "./reader-files.ts";
import { serveSite } from "./serve-site.ts";

const FOLDER = ".cache/scanner";

interface TimedScan {
  read: Result<{ cards: { reading: Reading }[]; missed: number }, string>;
  seconds: number;
}

export type ScanFile = (readers: ReaderId[], file: Buffer) => Promise<TimedScan>;

async function buildScanner(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "error",
    plugins: [readerFiles],
    worker: { format: "es" },
    build: {
      outDir: FOLDER,
      rolldownOptions: {
        input: "src/ui/rivens/scan/read-image.ts",
        preserveEntrySignatures: "strict",
        output: { entryFileNames: "read-image.js" },
      },
    },
  });
  writeFileSync(`${FOLDER}/index.html`, "<!doctype html>");
}

/** Each scanner that `open` gives has a page and a worker of its own. */
export async function withScanners<Value>(
  use: (open: () => Promise<{ page: Page; scan: ScanFile }>) => Promise<Value>,
): Promise<Value> {
  await buildScanner();
  const rivens = compileRivens();
  const vocabulary = JSON.stringify({ rivens, words: compileCardWords(rivens) });
  const site = await serveSite(createApp(FOLDER).fetch);
  const browser = await chromium.launch(launchOptions());

  async function open() {
    const page = await browser.newPage();
    await page.goto(site.url);
    const scan: ScanFile = (readers, file) =>
      page.evaluate(
        async ([address, vocabulary, readers, base64]) => {
          const { readImage } = await import(address);
          const file = new Blob([Uint8Array.from(atob(base64), (one) => one.charCodeAt(0))]);
          const [{ signal }, start] = [new AbortController(), performance.now()];
          // A function made here would need a helper that tsx does not send to the page.
          const control = { signal, report: Function.prototype };
          const read = await readImage(JSON.parse(vocabulary), readers, file, control);
          return { read, seconds: (performance.now() - start) / 1000 };
        },
        ["/read-image.js", vocabulary, readers, file.toString("base64")] as const,
      );
    return { page, scan };
  }

  try {
    return await use(open);
  } finally {
    await browser.close();
    await site.stop();
  }
}
