import { castsOf } from "#engine/combat/frames/casting.ts";
import { unitFiguresOf } from "#engine/combat/frames/figures.ts";
import { decodeUnit } from "#engine/links/unit-code.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { withConstraints } from "#engine/model/builds/constraints.ts";
import { unitMods } from "#engine/model/builds/unit-build.ts";
import { slotTakes } from "#engine/model/slots/slots.ts";
import { compileAbilities } from "../../../scripts/catalogue/abilities.ts";
import { catalogue } from "./builds.ts";

export const book = compileAbilities();
export const allMods = unitMods(catalogue);

/** By name, by a shard's key, or either with a rank. */
export function item(entry) {
  const [name, rank] = [entry].flat();
  const mod = allMods.find((own) => own.name === name || own.key === name);
  if (!mod) throw new Error(`Nothing is called ${name}`);
  return { mod, rank: rank ?? mod.maxRank };
}

/** Each mod goes into the first free slot that takes it. */
export function unit(id, mods = [], { scenario = {}, constraints = {}, ...rest } = {}) {
  const { build } = decodeUnit(catalogue, { id }).value;
  const slots = [...build.slots];
  for (const own of mods.map(item)) {
    slots[
      build.unit.slots.findIndex(({ kind }, slot) => !slots[slot] && slotTakes(kind, own.mod))
    ] = own;
  }
  return withConstraints(withScenario({ ...build, slots, ...rest }, scenario), constraints);
}

const tidy = (value) => Number(value.toFixed(3));

export const unitFigures = (build) =>
  Object.fromEntries(
    unitFiguresOf(build).figures.map(({ id, value, isKnown }) => [
      id,
      isKnown ? tidy(value) : "unknown",
    ]),
  );

export const cast = (build, id, edits = []) =>
  castsOf(catalogue, book, edits, build).find(({ ability }) => ability.id === id);

/** An ability's costs by kind and its figures by label. */
export const scaled = ({ costs, groups }) =>
  Object.fromEntries([
    ...costs.map(({ kind, value }) => [kind, tidy(value)]),
    ...groups.flatMap(({ figures }) =>
      figures.map(({ figure, value }) => [figure.label, tidy(value)]),
    ),
  ]);
