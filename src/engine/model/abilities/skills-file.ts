/** The file that the skill editor exports. One fault refuses the whole file. */
import * as v from "valibot";
import { failed, ok, type Result } from "#engine/shared/result.ts";
import { nameKey } from "#engine/shared/text.ts";
import type { Ability, AbilityBook } from "./ability.ts";
import { abilitySchema } from "./schema.ts";

export const SKILLS_FILE_LIMIT = 20_000_000;

const FORMAT = "voidsmith-skills";
const VERSION = 1;

/** `field` is a path such as `abilities[0].groups[1].kind`; `ability` is the id of the ability at fault. */
export type SkillsProblem =
  | { kind: "tooLarge" | "notSkills" | "newerVersion" }
  | { kind: "notJson"; detail: string }
  | {
      kind: "missing" | "unknownField" | "invalid" | "aboveMax" | "unknownAbility" | "repeated";
      field: string;
      ability?: string;
      expected?: string;
    };

export const writeSkillsFile = (abilities: readonly Ability[]) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, abilities }, null, 2)}\n`;

const envelope = v.object({ format: v.literal(FORMAT) });
const newer = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });
const file = v.object({ version: v.literal(VERSION), abilities: v.array(abilitySchema) });
const named = v.object({ id: v.string() });

function problemOf(issue: v.BaseIssue<unknown>): SkillsProblem {
  const { type, expected, input } = issue;
  const path: v.IssuePathItem[] = issue.path ?? [];
  const field = path
    .map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`))
    .join("")
    .slice(1);
  const holder = path[1]?.value;
  const place = { field, ...(v.is(named, holder) && { ability: holder.id }) };
  if (type === "check") return { kind: "aboveMax", ...place };
  if (expected === "never") return { kind: "unknownField", ...place };
  return input === undefined
    ? { kind: "missing", ...place }
    : { kind: "invalid", ...place, expected: expected ?? "" };
}

/** A bare list of abilities is read too. */
export function readSkillsFile(text: string, book: AbilityBook): Result<Ability[], SkillsProblem> {
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch (error) {
    return failed({ kind: "notJson", detail: (error as Error).message });
  }
  if (Array.isArray(json)) json = { format: FORMAT, version: VERSION, abilities: json };
  if (!v.is(envelope, json)) return failed({ kind: "notSkills" });
  if (v.is(newer, json)) return failed({ kind: "newerVersion" });
  const parsed = v.safeParse(file, json, { abortEarly: true });
  if (!parsed.success) return failed(problemOf(parsed.issues[0]));

  const ids = new Map(Object.keys(book).map((id) => [nameKey(id), id]));
  const abilities = new Map<string, Ability>();
  for (const [index, ability] of parsed.output.abilities.entries()) {
    const id = ids.get(nameKey(ability.id));
    if (id === undefined || abilities.has(id))
      return failed({
        kind: id ? "repeated" : "unknownAbility",
        field: `abilities[${index}].id`,
        ability: ability.id,
      });
    abilities.set(id, { ...ability, id });
  }
  return ok([...abilities.values()]);
}
