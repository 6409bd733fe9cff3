/** Generates the protobuf code. It is static, because the content security policy forbids `eval`. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { pbjs, pbts } from "protobufjs-cli";

const FOLDER = "src/engine/model/catalogue/generated";
const UNUSED = ["create", "encode", "verify", "delimited", "service", "typeurl"].map(
  (part) => `--no-${part}`,
);

mkdirSync(FOLDER, { recursive: true });
await promisify(pbjs.main)([
  ...["--target", "static-module", "--wrap", "esm", ...UNUSED],
  ...["--out", `${FOLDER}/messages.js`, "data/catalogue.proto"],
]);
await promisify(pbts.main)(["--out", `${FOLDER}/messages.d.ts`, `${FOLDER}/messages.js`]);

// The app needs `toObject` but never `fromObject`, and the generator has one switch for both.
const code = readFileSync(`${FOLDER}/messages.js`, "utf8");
writeFileSync(`${FOLDER}/messages.js`, code.replace(/^( +)\w+\.fromObject = .*?^\1\};$/gms, ""));
