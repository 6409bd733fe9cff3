/** What data/passives.json says of a weapon: its bonuses, how its attacks travel, and what is not counted. */
import type { Attack, FireMode, Gauge, Repeats } from "#engine/model/catalogue/types.ts";
import { type EffectRow, effectOfRow } from "./effect-rows.ts";
import { readTable } from "./tables.ts";

interface AttackTraits extends Partial<Omit<Attack, "name" | "damage" | "repeats" | "chain">> {
  /** Multishot skips all its pellets. */
  ignoresMultishot?: boolean;
  repeats?: Partial<Repeats> & Pick<Repeats, "count">;
  chain?: { hops: number; metres: number; share?: number; ofFirst?: boolean; explodes?: boolean };
}

interface ModeTraits extends Partial<Omit<FireMode, "id" | "name" | "attacks" | "gauge">> {
  /** It is filled in the weapon's first mode. */
  gauge?: Pick<Gauge, "chargedBy" | "count"> & Partial<Pick<Gauge, "weakPointWorth">>;
  /** For all its attacks. */
  compression?: Attack["compression"];
}

interface PassiveRow {
  weapons: string[];
  source: string;
  /** Only for the modes of an arch-gun in this setting. */
  setting?: FireMode["setting"];
  effects?: EffectRow[];
  /** By name. A mode is named after its first attack. */
  modes?: Record<string, ModeTraits>;
  attacks?: Record<string, AttackTraits>;
  uncounted?: string[];
}

export const passiveRows = readTable<{ passives: PassiveRow[] }>("passives").passives;

const rowsOf = (weapon: string) => passiveRows.filter(({ weapons }) => weapons.includes(weapon));

export const passiveEffects = (weapon: string) =>
  rowsOf(weapon).flatMap(({ effects = [] }) => effects.map(effectOfRow));

export const uncountedTraits = (weapon: string) =>
  rowsOf(weapon).flatMap(({ uncounted = [] }) => uncounted);

const EACH_SECOND = { seconds: 1, delay: 0, onHead: 0, lingers: false, replaces: false };

function withAttackTraits(attack: Attack, traits: AttackTraits = {}): Attack {
  const { ignoresMultishot, repeats, chain, ...fields } = traits;
  return {
    ...attack,
    ...fields,
    ...(ignoresMultishot && { fixedPellets: fields.pellets ?? attack.pellets }),
    ...(repeats && { repeats: { ...EACH_SECOND, ...repeats } }),
    ...(chain && { chain: { share: 1, ofFirst: false, explodes: false, ...chain } }),
  };
}

function withRow(modes: FireMode[], row: PassiveRow): FireMode[] {
  return modes.map((mode) => {
    if (row.setting && row.setting !== mode.setting) return mode;
    const { gauge, compression, ...fields } = row.modes?.[mode.name] ?? {};
    const first = modes.find(({ setting }) => setting === mode.setting) ?? modes[0];
    return {
      ...mode,
      ...fields,
      ...(gauge && { gauge: { weakPointWorth: 1, ...gauge, chargedIn: first.id } }),
      attacks: mode.attacks.map((attack) =>
        withAttackTraits(
          compression ? { ...attack, compression } : attack,
          row.attacks?.[attack.name],
        ),
      ),
    };
  });
}

export const withPassives = (weapon: string, modes: FireMode[]): FireMode[] =>
  rowsOf(weapon).reduce(withRow, modes);

/** A patch may rename an attack, and its row would then do nothing. So that stops the build. */
export function checkPassiveNames(weapons: readonly { name: string; modes: FireMode[] }[]): void {
  for (const row of passiveRows) {
    for (const weapon of row.weapons) {
      const modes = weapons.filter(({ name }) => name === weapon).flatMap((own) => own.modes);
      const attacks = modes.flatMap((mode) => mode.attacks);
      const lacks = (list: { name: string }[]) => (name: string) =>
        !list.some((item) => item.name === name);
      const unknown = [
        ...(modes.length === 0 ? ["weapon"] : []),
        ...Object.keys(row.modes ?? {}).filter(lacks(modes)),
        ...Object.keys(row.attacks ?? {}).filter(lacks(attacks)),
      ];
      if (unknown.length > 0) throw new Error(`${weapon} in data/passives.json: no ${unknown}`);
    }
  }
}
