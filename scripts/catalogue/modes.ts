/** Groups the package's attacks into fire modes. A mode holds every attack that one shot sets off. */
import { makeAttack, makeMode, modeIdOf } from "#engine/model/catalogue/defaults.ts";
import type { Attack, Battery, FireMode, TriggerType } from "#engine/model/catalogue/types.ts";
import { damageVector } from "#engine/model/effects/damage-types.ts";
import { sum } from "#engine/shared/numbers.ts";
import { withExplosionRules } from "./firing.ts";
import { type RawAttack, type RawWeapon, tidy } from "./package.ts";
import { type AttackRow, tables, type WeaponRow } from "./tables.ts";

/** A glaive's heavy attack detonates it in flight; the throw is an ordinary hit, charged or not. */
const HEAVY_ATTACK = /Heavy Attack|Heavy Slam|Recall Explosion/;
const TRIGGERS: Record<string, TriggerType> = { Semi: "semi", Held: "held", Charge: "charge" };

export const isMelee = (row: WeaponRow) => row.takes[0] === "Melee" || row.takes[0] === "Archmelee";

const isRadial = (raw: RawAttack) => raw.shot_type === "AoE";
const rowOf = (row: WeaponRow, raw: RawAttack): AttackRow => row.attacks?.[raw.name] ?? {};

const rawAttacks = (weapon: RawWeapon, row: WeaponRow) =>
  weapon.attacks ?? row.missingAttacks ?? [];

/** Where no source links an explosion, it belongs to the attack before it, unless its name says otherwise. */
function followsPrevious(raw: RawAttack, previous: RawAttack, row: WeaponRow): boolean {
  if (!isRadial(raw)) return false;
  if (isMelee(row)) {
    const isSameWeight = HEAVY_ATTACK.test(raw.name) === HEAVY_ATTACK.test(previous.name);
    return isSameWeight && raw.name.startsWith(previous.name);
  }
  const ownForm = /^(Incarnon|Alt)/.exec(raw.name)?.[0];
  return Boolean(rowOf(row, raw).unconfirmed) && (!ownForm || previous.name.startsWith(ownForm));
}

/** Each group is a mode: its main attack, then the rest. */
function groupAttacks(weapon: RawWeapon, row: WeaponRow): RawAttack[][] {
  const groups: RawAttack[][] = [];
  for (const raw of rawAttacks(weapon, row)) {
    const { partOf } = rowOf(row, raw);
    const last = groups.at(-1);
    const group = partOf
      ? groups.find((attacks) => attacks.some(({ name }) => name === partOf))
      : last && followsPrevious(raw, last[0], row) && last;
    if (partOf && !group)
      throw new Error(`${weapon.name}: "${raw.name}" is part of unknown "${partOf}"`);
    if (group) group.push(raw);
    else groups.push([raw]);
  }
  return groups;
}

function compileAttack(weapon: RawWeapon, raw: RawAttack, row: AttackRow, onFoot: boolean): Attack {
  const radial = !row.direct && isRadial(raw);
  const inferred =
    row.unconfirmed && !raw.name.startsWith("Incarnon") ? weapon.multishot : undefined;
  const pellets = row.pellets ?? inferred ?? 1;
  const listed = damageVector((onFoot ? row.groundDamage : row.damage) ?? raw.damage);
  return makeAttack({
    name: raw.name,
    damage: listed.map((amount) =>
      tidy(row.damageIsPerShot && !onFoot ? amount / pellets : amount),
    ),
    pellets,
    critChance: row.critChance ?? tidy(raw.crit_chance / 100),
    // An attack that cannot crit is listed with a multiplier of 0.
    critMultiplier:
      (onFoot ? row.groundCritMultiplier : undefined) ??
      row.critMultiplier ??
      Math.max(1, raw.crit_mult),
    statusChance: row.statusChance ?? tidy(raw.status_chance / 100),
    forcedProcs: row.forcedProcs ?? [],
    radial,
    noHeadBonus: row.noHeadBonus ?? false,
    onlyOnHeadshot: row.onlyOnHeadshot ?? raw.name.includes("Headshot"),
    conditionOverload: row.conditionOverload ?? (radial ? "none" : "adding"),
    conditionOverloadBase: row.conditionOverloadBase ?? 1,
    // A few attacks that have none are listed with -1.
    punchThrough: Math.max(0, row.punchThrough ?? 0),
    // An explosion's falloff also gives its radius.
    ...(!row.direct &&
      raw.falloff?.[radial ? "end" : "reduction"] && {
        falloff: { ...raw.falloff, reduction: raw.falloff.reduction ?? 0 },
      }),
  });
}

function triggerOf(weapon: RawWeapon, row: WeaponRow, main: RawAttack): TriggerType {
  const holdsOneArrow = (weapon.magazineSize ?? 1) === 1 && !row.tags?.includes("BATTERY");
  if (row.takes.includes("Bow") && holdsOneArrow) return "bow";
  const { trigger, burst = 1 } = rowOf(row, main);
  if (burst > 1) return "burst";
  if (main.charge_time) return "charge";
  const usual = TRIGGERS[weapon.trigger ?? ""] ?? "auto";
  // The package gives only the first mode's trigger, which is wrong for a beam weapon's grenade.
  return trigger ?? (usual === "held" && main.shot_type === "Projectile" ? "auto" : usual);
}

function batteryOf(
  weapon: RawWeapon,
  { battery }: WeaponRow,
  magazine: number,
): Battery | undefined {
  if (!battery) return undefined;
  // The package's reload time is the Arsenal's: the delay plus the recharge.
  const delay = tidy(Math.max(0, (weapon.reloadTime ?? 0) - magazine / battery.roundsPerSecond));
  // An empty battery never starts recharging sooner. Where a source says it does, the game export wins.
  return { ...battery, delay, delayWhenEmpty: Math.max(delay, battery.delayWhenEmpty) };
}

function doubtOf(row: AttackRow, attacks: Attack[]): FireMode["doubt"] {
  if (sum(attacks.flatMap(({ damage }) => damage)) === 0) return "unknownDamage";
  if (row.unconfirmed) return "unconfirmed";
  return row.approximate ? "approximate" : undefined;
}

function gunMode(weapon: RawWeapon, row: WeaponRow, group: RawAttack[], onFoot: boolean): FireMode {
  const [main] = group;
  const own = rowOf(row, main);
  const attacks = group.map((raw) => compileAttack(weapon, raw, rowOf(row, raw), onFoot));
  const form = main.name.startsWith("Incarnon") ? tables.incarnon[weapon.uniqueName] : undefined;
  const trigger = triggerOf(weapon, row, main);
  const magazine = row.magazine ?? weapon.magazineSize ?? 0;
  const battery = form ? undefined : batteryOf(weapon, row, magazine);
  const doubt = doubtOf(own, attacks);

  return makeMode({
    name: main.name,
    trigger,
    fireRate: main.speed ?? 0,
    chargeSeconds: own.chargeSeconds ?? main.charge_time ?? 0,
    burst: own.burst ?? 1,
    burstDelay: own.burstDelay ?? 0,
    ammoPerShot: own.ammoPerShot ?? (own.unconfirmed && trigger === "held" ? 0.5 : 1),
    magazine: form ? (form.rounds ?? 0) : magazine,
    // An Incarnon form's reload is the time to transform, except on bows, which still nock each arrow.
    reloadSeconds: tidy(
      (form && trigger !== "bow" ? form.transformSeconds : undefined) ??
        (onFoot ? row.groundReload : weapon.reloadTime) ??
        0,
    ),
    incarnon: Boolean(form),
    attacks: withExplosionRules(attacks, trigger, /^Hit-?scan$/i.test(main.shot_type ?? "")),
    ...(battery && { battery }),
    ...(doubt && { doubt }),
    ...(row.groundReload !== undefined && { setting: onFoot ? "onFoot" : "space" }),
    ...(onFoot && { id: `${modeIdOf(main.name)}_On_Foot` }),
  });
}

/**
 * A grenade thrown by each reload is modelled as a bow whose draw is the firing before the reload.
 * It is approximate because magazine bonuses do not lengthen that draw.
 */
function thrownByReload(mode: FireMode, gun: FireMode, when: "partial" | "empty"): FireMode {
  const shots = when === "empty" ? gun.magazine / gun.ammoPerShot : 1;
  return {
    ...mode,
    trigger: "bow",
    fireRate: 0,
    chargeSeconds: tidy(shots / gun.fireRate),
    magazine: 0,
    doubt: "approximate",
  };
}

function meleeKind(main: RawAttack, isFirst: boolean): FireMode["melee"] {
  if (isFirst) return "swing";
  if (main.name.includes("Slam")) return "slam";
  return main.shot_type === "Thrown" || main.name.includes("Recall") ? "thrown" : "special";
}

function meleeModes(weapon: RawWeapon, row: WeaponRow, groups: RawAttack[][]): FireMode[] {
  const modes = groups.map((group, index) =>
    makeMode({
      name: group[0].name,
      trigger: "melee",
      fireRate: tidy(group[0].speed ?? weapon.fireRate),
      melee: meleeKind(group[0], index === 0),
      heavy: HEAVY_ATTACK.test(group[0].name),
      attacks: group.map((raw) => compileAttack(weapon, raw, rowOf(row, raw), false)),
    }),
  );
  if (!tables.incarnon[weapon.uniqueName]) return modes;
  const name = "Incarnon Form";
  return modes.toSpliced(1, 0, { ...modes[0], id: modeIdOf(name), name, incarnon: true });
}

export function compileModes(weapon: RawWeapon, row: WeaponRow): FireMode[] {
  const groups = groupAttacks(weapon, row);
  if (isMelee(row)) return meleeModes(weapon, row, groups);
  const onFoot = groups.filter((group) => group.every((raw) => rowOf(row, raw).groundDamage));
  const modes = groups.map((group) => gunMode(weapon, row, group, false));
  return [
    ...modes.map((mode, index) => {
      const when = rowOf(row, groups[index][0]).thrownByReload;
      return when ? thrownByReload(mode, modes[0], when) : mode;
    }),
    ...onFoot.map((group) => gunMode(weapon, row, group, true)),
  ];
}
