/** Usage: conformance DIR [KIND] [--skip SUBJECT,…]. Runs a folder of sample cases through the product's own code. */
import { parseArgs } from "node:util";
import type { Case } from "./cases.ts";
import { linkCases } from "./links.ts";
import { mechanicsCases } from "./mechanics.ts";
import { rivenTextCases } from "./riven-texts.ts";
import { serviceCases } from "./services.ts";
import { songCases } from "./songs.ts";

const KINDS: Record<string, (folder: string) => Case[]> = {
  mechanics: mechanicsCases,
  links: linkCases,
  "riven-texts": rivenTextCases,
  songs: songCases,
  services: serviceCases,
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { skip: { type: "string", default: "" } },
});
const [folder, asked] = positionals;
if (!folder || (asked && !Object.hasOwn(KINDS, asked))) {
  console.error(
    `Usage: npm run conformance -- DIR [${Object.keys(KINDS).join("|")}] [--skip SUBJECT,…]`,
  );
  process.exit(2);
}

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

function problemsOf({ run }: Case): string[] {
  try {
    return run();
  } catch (error) {
    return [`cannot run: ${messageOf(error)}`];
  }
}

function runKind(kind: string): { passed: number; total: number } {
  let all: Case[];
  try {
    all = KINDS[kind](folder);
  } catch (error) {
    console.log(`${kind}: cannot read its cases: ${messageOf(error)}`);
    return { passed: 0, total: 1 };
  }
  const cases = all.filter(({ subject }) => !values.skip.split(",").includes(subject));
  if (cases.length < all.length)
    console.log(
      `skipped ${all.length - cases.length} of ${all.length} ${kind} cases (${values.skip})`,
    );

  let passed = 0;
  for (const one of cases) {
    const problems = problemsOf(one);
    for (const problem of problems) console.log(`FAIL ${kind} ${one.id}: ${problem}`);
    if (problems.length === 0) passed++;
  }
  return { passed, total: cases.length };
}

const results = (asked ? [asked] : Object.keys(KINDS)).map((kind) => ({ kind, ...runKind(kind) }));
for (const { kind, passed, total } of results) console.log(`${kind}: ${passed}/${total}`);
process.exitCode = results.every(({ passed, total }) => passed === total && total > 0) ? 0 : 1;
