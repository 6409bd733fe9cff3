/** Writes licences.txt. Vite's own list knows only the pages, and not the workers or what is copied. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { READER_SOURCES } from "./reader-files.ts";

/** The catalogue is compiled from these. */
const DATA_PACKAGES = ["@wfcd/items", "warframe-worldstate-data", "opencc-js", "pinyin-pro"];

/** Packages' folders, gathered from every bundle of one build. */
const bundled = new Set<string>();

const read = (...path: string[]) => readFileSync(join(...path), "utf8").trim();
const manifestOf = (folder: string) => JSON.parse(read(folder, "package.json"));
const packageOf = (path: string) => /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [];

/** A copied file is a bundle already, and may hold any of its package's dependencies. */
const withDependencies = (folder: string) => [
  folder,
  ...Object.keys(manifestOf(folder).dependencies ?? {}).flatMap(
    (name) => [`${folder}/node_modules/${name}`, `node_modules/${name}`].find(existsSync) ?? [],
  ),
];

function entryOf(folder: string): string {
  const { name, version, license, author, homepage } = manifestOf(folder);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /licen[cs]e|^copying|^notice/i.test(file.name))
    .map((file) => read(folder, file.name));
  const credit = [author?.name ?? author, homepage].filter(Boolean).join(", ");
  const missing = `${credit}\nIts package has no licence file. The ${license} terms are given in full elsewhere in this list.`;
  return `## ${name} - ${version} (${license})\n\n${texts.join("\n\n") || missing.trim()}`;
}

export const gatherLicences: Plugin = {
  name: "voidsmith:gather-licences",
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle))
      if (file.type === "chunk")
        for (const folder of file.moduleIds.flatMap(packageOf)) bundled.add(folder);
  },
};

/** For the service worker's build, which is the last, and ends before its list of files is made. */
export const writeLicences: Plugin = {
  name: "voidsmith:write-licences",
  writeBundle({ dir = "" }) {
    const copied = READER_SOURCES.map((source) => `node_modules/${source}`);
    const entries = [
      ...bundled,
      ...copied.flatMap(packageOf).flatMap(withDependencies),
      ...DATA_PACKAGES.map((name) => `node_modules/${name}`),
    ].map(entryOf);
    const inside = copied
      .filter((file) => existsSync(`${file}.LICENSE.txt`))
      .map(
        (file) =>
          `## Inside ${file.replace("node_modules/", "")}\n\n${read(`${file}.LICENSE.txt`)}`,
      );
    const parts = [
      read("NOTICE"),
      `## Voidsmith\n\n${read("LICENSE")}`,
      ...[...new Set(entries)].sort(),
      ...inside,
    ];
    // The byte order mark is for hosts that name no encoding.
    writeFileSync(join(dir, "licences.txt"), `\uFEFF${parts.join("\n\n")}\n`);
  },
};
