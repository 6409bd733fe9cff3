/**
 * One line of a card, as effects. Beyond the prose table, the grammar is:
 *
 *   line    = (trigger ":" | bonuses | ending)*, split at line breaks
 *   bonuses = [N "% chance for"] bonus (" and " bonus)* [ending]
 *   bonus   = N unit label [qualifier] [doubler]  |  "x" N " Damage to " faction
 *   ending  = ["for " N "s"] [". Stacks up to " N "x."]
 */
import type { Coverage } from "#engine/model/catalogue/types.ts";
import type { Condition } from "#engine/model/effects/conditions.ts";
import { type Effect, effect } from "#engine/model/effects/effects.ts";
import { eventOf } from "#engine/model/effects/triggers.ts";
import { PROSE } from "./prose.ts";
import {
  DOUBLERS,
  FACTION_LABELS,
  QUALIFIERS,
  STAT_LABELS,
  TRIGGERS,
  WEAPON_PHRASES,
} from "./stat-labels.ts";
import { CHANCE, DURATION, withTriggersIn } from "./trigger-phrases.ts";

interface ParsedLine {
  effects: Effect[];
  coverage: Coverage;
  /** The tag of the weapons that a frame arcane helps. */
  weaponTag?: string;
}

const NUMBER = /[+-]?\d+(?:,\d{3})*(?:\.\d+)?/g;
const STACKS = /\.? ?Stacks up to (\d+)(?:x| times)\.?/;

const toNumber = (text: string) => Number(text.replace(/,/g, ""));

/** A line as a key of the prose tables, and the numbers that it held. */
export const maskNumbers = (line: string) => ({
  pattern: line.replace(/\n/g, " ").replace(NUMBER, "#"),
  numbers: (line.match(NUMBER) ?? []).map(toNumber),
});

/** Strips the game's markup. The Slash icon becomes a word where it stands alone: "chance to apply <DT_SLASH_COLOR> on Critical". */
export const displayText = (line: string, slash = "Slash") =>
  line
    .replace(/<DT_SLASH_COLOR>(?=[\s，。]|$)(?! ?切割| ?Slash)/g, slash)
    .replace(/<[^>]*>/g, "")
    .replace(/\\n|\r/g, "\n")
    .split("\n")
    .map((part) => part.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");

function takeSuffix<Value>(
  text: string,
  table: Record<string, Value>,
): [string, Value | undefined] {
  const suffix = Object.keys(table).find((key) => text.endsWith(key));
  return suffix ? [text.slice(0, -suffix.length).trimEnd(), table[suffix]] : [text, undefined];
}

function parseBonus(text: string): Effect[] | undefined {
  const faction = /^x([\d.]+) Damage to (\w+)$/.exec(text);
  if (faction && FACTION_LABELS[faction[2]]) {
    return [
      effect("factionDamage", Number(faction[1]) - 1, { when: [FACTION_LABELS[faction[2]]] }),
    ];
  }
  const [undoubled, doubler] = takeSuffix(text, DOUBLERS);
  const [bare, qualifier] = takeSuffix(undoubled, QUALIFIERS);
  const [, number, label] = /^([+-]?[\d.,]+)(.*)$/.exec(bare) ?? [];
  const stats = STAT_LABELS[label];
  if (!stats) return undefined;

  const value = toNumber(number) / (label.startsWith("%") ? 100 : 1);
  const when = qualifier ? [qualifier] : [];
  return stats.flatMap((stat) => [
    effect(stat, value, { when }),
    ...(doubler ? [effect(stat, value, { when: [...when, doubler] })] : []),
  ]);
}

/** Splits at the triggers: the bonuses under each share its condition and its stacks. */
function sectionsOf(line: string): { trigger: string | undefined; parts: string[] }[] {
  const sections = [{ trigger: undefined as string | undefined, parts: [] as string[] }];
  for (const part of line.replace(/^((?:On|While) [^:\n]+:) (?=\S)/, "$1\n").split("\n")) {
    if (part.endsWith(":")) sections.push({ trigger: part.slice(0, -1).toLowerCase(), parts: [] });
    else sections.at(-1)?.parts.push(part);
  }
  return sections;
}

/** On a gun's arcane, a melee kill is made with another weapon. */
function conditionOf(trigger: string, onMelee: boolean): Condition | undefined {
  return trigger === "on melee kill" && !onMelee ? "onOtherWeaponKill" : TRIGGERS[trigger];
}

/** `line` is display text. `onMelee`: the card goes on a melee weapon. `isArcane`: it may name its weapons. */
export function parseLine(line: string, card: { onMelee: boolean; isArcane: boolean }): ParsedLine {
  const { pattern, numbers } = maskNumbers(line);
  const prose = PROSE[pattern];
  if (prose) {
    const effects = withTriggersIn(line, prose.effects(numbers));
    return { effects, coverage: prose.partly ? "partly" : "counted" };
  }

  const effects: Effect[] = [];
  let missed = false;
  let weaponTag: string | undefined;
  for (const { trigger, parts } of sectionsOf(line)) {
    const condition = trigger && conditionOf(trigger, card.onMelee);
    // A melee mod's bonus "on Secondary Weapon" does not help the weapon that carries the mod.
    const isForeign = !card.isArcane && parts.some((part) => / on Secondary Weapon$/.test(part));
    if ((trigger && !condition) || isForeign) {
      missed = true;
      continue;
    }
    const section = parts.join(" ");
    const stacks = Number(STACKS.exec(section)?.[1] ?? 1);
    for (const part of parts) {
      let text = part.replace(STACKS, "").replace(/^and /, "");
      // Only an event can keep a chance or a duration. Anywhere else they leave the line uncounted.
      if (condition && eventOf(condition)) text = text.replace(DURATION, "").replace(CHANCE, "");
      if (card.isArcane) {
        const [rest, tag] = takeSuffix(text, WEAPON_PHRASES);
        [text, weaponTag] = [rest, tag ?? weaponTag];
      }
      for (const bonus of text.split(/ and (?=[+-]\d)/)) {
        const parsed = parseBonus(bonus);
        // A remark in brackets only repeats a limit that data/mods.json already has.
        missed ||= !parsed && !/^\(.*\)$/.test(bonus);
        const own = (parsed ?? []).map((item) =>
          condition ? { ...item, when: [condition, ...item.when], stacks } : item,
        );
        effects.push(...withTriggersIn(section, own));
      }
    }
  }
  const coverage = effects.length === 0 ? "notCounted" : missed ? "partly" : "counted";
  return { effects, coverage, weaponTag };
}
