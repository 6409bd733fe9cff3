import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { ownedOf } from "#engine/inventory/inventory.ts";
import { isLegal } from "#engine/loadout/fit.ts";
import { freeSlots, type Loadout } from "#engine/loadout/loadout.ts";
import { onUnit, type UnitBuild, unitHostOf } from "#engine/unit/build.ts";
import { isFigureKnown } from "#engine/unit/figures.ts";
import { provenUnitFill, unitRequest, withoutFilled } from "#engine/unit/fill.ts";
import { UNIT_FIGURES, type UnitFigure } from "#engine/unit/goals.ts";
import type { Demand } from "#engine/unit/reach.ts";
import { findConflictingDemands, runUnitFill, warmUpUnitFill } from "#workers/unit-fill.ts";
import { type Filling, useFill } from "../../builds/use-fill.ts";
import { showToast } from "../../components/toasts.tsx";
import { useGame } from "../../game/use-game.ts";
import { loadInventory } from "../../inventory/use-inventory.ts";
import { describeFormaBudget } from "../../optimiser/forma-field.tsx";
import { explainFillProblem, fillWeapon, isFull } from "../../weapon/editor/use-auto-fill.ts";
import { useUnitEditor } from "../editor.ts";
import { formatUnitFigure, UNIT_GOAL_LABELS } from "../labels.ts";

/** For a loadout that Auto-fill made, the one that it started from. A fill often leaves slots free. */
const origins = new WeakMap<Loadout, Loadout>();

/** The player's own mods stay, unless they leave no ordinary slot free. */
export function fillStartOf(build: UnitBuild): UnitBuild {
  const loadout = origins.get(build.loadout) ?? build.loadout;
  return freeSlots(build.unit, loadout, "mod").length > 0
    ? { ...build, loadout }
    : withoutFilled(build);
}

export function describeDemand(demand: Demand, { scenario }: UnitBuild): string {
  if (demand === "forma") return describeFormaBudget(scenario.formaBudget ?? 0);
  return `${i18n._(UNIT_GOAL_LABELS[demand])} ≥ ${formatUnitFigure(demand, scenario.minimums[demand] ?? 0)}`;
}

export function useUnitFill() {
  const { catalogue } = useGame();
  const { history, build } = useUnitEditor();
  const fill = useFill(history, warmUpUnitFill);
  const { goal, minimums } = build.scenario;
  const weapon = goal === "attack" ? build.weapon : null;

  async function fillFrom(
    from: UnitBuild,
    figure: UnitFigure,
    { signal, show, progressOf }: Filling<UnitBuild>,
  ): Promise<void> {
    const needed = UNIT_FIGURES.filter((id) => id === figure || minimums[id] !== undefined);
    if (!needed.every((id) => isFigureKnown(from, id)))
      return showToast({ tone: "bad", text: t`Enter this companion's base stats first.` });
    if (!isLegal(unitHostOf(from), from.loadout)) return explainFillProblem("conflict");

    function buildOf({ loadout, polarities }: UnitBuild): UnitBuild {
      origins.set(loadout, from.loadout);
      return { ...from, loadout, polarities };
    }
    const request = unitRequest(from, ownedOf(await loadInventory(), catalogue.mods.map(onUnit)));
    const standing = await runUnitFill(request, figure, progressOf(buildOf), signal);
    if (standing.best) return show(buildOf(standing.best.build), provenUnitFill(request, standing));

    const conflict = await findConflictingDemands(request, figure, signal);
    const demands = conflict.map((demand) => describeDemand(demand, from)).join(" + ");
    showToast({
      tone: "bad",
      text: t`No build of your mods, with those equipped, meets this: ${demands}`,
    });
  }

  const start = (from = fillStartOf(build)) =>
    fill.run(async (filling) => {
      if (goal !== "attack") await fillFrom(from, goal, filling);
      else if (!isFigureKnown(build, goal))
        showToast({ tone: "bad", text: t`Enter its weapon's base stats first.` });
      else if (weapon)
        await fillWeapon(catalogue, weapon, filling, (own) => ({ ...build, weapon: own }));
    });

  return {
    ...fill,
    start,
    isFull: weapon ? isFull(weapon) : fillStartOf(build).loadout !== build.loadout,
  };
}
