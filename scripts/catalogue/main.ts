/** Writes public/data and the list of its files. With --update it also keys new items and prints the report. */

import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { NAME_LANGUAGE_IDS } from "#engine/model/catalogue/languages.ts";
import { CHINESE_LOCALES } from "../chinese.ts";
import { abilityFiles } from "./abilities.ts";
import { acquisitionFiles } from "./acquisition.ts";
import { compileCatalogue, readSources } from "./compile.ts";
import { dropFiles } from "./drops.ts";
import { encodeCatalogue, encodeNames } from "./encode.ts";
import { writeGameTables } from "./game-tables.ts";
import { addMissingKeys, writeLinkKeys } from "./link-keys.ts";
import { compileNames, readTranslations } from "./names.ts";
import { paletteFiles } from "./palettes.ts";
import { compilePictures, writePictureNames } from "./pictures.ts";
import { fullReport, uncountedLines } from "./report.ts";
import { rivenWordFiles } from "./riven-words.ts";
import { readLinkKeys } from "./tables.ts";
import { typePathFiles } from "./type-paths.ts";
import { worldNameFiles } from "./world-names.ts";

const PUBLIC = new URL("../../public/", import.meta.url);
const MANIFEST = new URL("../../src/engine/model/catalogue/generated/manifest.ts", import.meta.url);

/** Gzipped here, since static hosts do not compress unknown types; its checksum also catches damage. */
function writeDataFile(name: string, bytes: Uint8Array): string {
  const path = `data/${name}.${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.bin`;
  writeFileSync(new URL(path, PUBLIC), gzipSync(bytes, { level: 9 }));
  return path;
}

const isUpdate = process.argv.includes("--update");
const sources = readSources();
const keys = readLinkKeys();
const added = isUpdate
  ? addMissingKeys(
      keys,
      sources.mods,
      sources.weapons.map(({ raw }) => raw),
    )
  : [];
if (added.length > 0) writeLinkKeys(keys);

const catalogue = compileCatalogue(sources, keys);
const translations = readTranslations();
const pictures = compilePictures(sources, catalogue);

rmSync(new URL("data", PUBLIC), { recursive: true, force: true });
mkdirSync(new URL("data", PUBLIC), { recursive: true });
const files = Object.fromEntries([
  ["catalogue", writeDataFile("catalogue", encodeCatalogue(catalogue))],
  ...NAME_LANGUAGE_IDS.filter((language) => language !== "en").map((language) => {
    // The interface needs the Chinese files, so the service worker stores them. It leaves out `language-`.
    const kind = CHINESE_LOCALES.some((locale) => locale === language) ? "names" : "language";
    const names = compileNames(language, sources, catalogue, translations);
    return [language, writeDataFile(`${kind}-${language}`, encodeNames(names))];
  }),
  ...Object.entries({
    ...abilityFiles(translations),
    ...acquisitionFiles(sources, catalogue, translations),
    ...dropFiles(sources, catalogue),
    ...rivenWordFiles(catalogue.rivens, translations),
    ...typePathFiles(sources, catalogue),
    ...paletteFiles(translations),
    ...worldNameFiles(translations),
    pictures: new TextEncoder().encode(JSON.stringify(pictures)),
  }).map(([name, bytes]) => [name, writeDataFile(name, bytes)]),
]);
writeGameTables(PUBLIC);
writePictureNames(PUBLIC, pictures);
writeFileSync(
  MANIFEST,
  `export const DATA_FILES = ${JSON.stringify(files, null, 2)};\n\nexport const DATA_DATE = "${catalogue.date}";\n`,
);

const uncounted = uncountedLines(sources, catalogue).length;
console.log(
  `Catalogue of ${catalogue.date}: ${catalogue.weapons.length} weapons, ${catalogue.mods.length} mods and arcanes, ${uncounted} weapon lines not counted.`,
);
console.log(
  isUpdate ? fullReport(sources, catalogue, added) : "For the list: npm run catalogue:update",
);
