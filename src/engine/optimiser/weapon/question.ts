/** A request as the problems that together hold all of its builds. */
import {
  DAMAGE_TYPES,
  FIRST_COMBINED,
  FIRST_ELEMENT,
  TYPE_COUNT,
} from "../../effects/damage-types.ts";
import { emptyTotals } from "../../effects/stats.ts";
import { engagementOf } from "../../fight/engagement.ts";
import { type WeaponBuild, withScenario } from "../../weapon/build.ts";
import { type ElementOrder, typeShares } from "../../weapon/elements.ts";
import { swingOf } from "../../weapon/goals.ts";
import { modsOf } from "../problem.ts";
import { type Standing, solve } from "../proof.ts";
import type { Question } from "../tasks.ts";
import { poolFor } from "../vacancy.ts";
import { namesElements } from "./demands.ts";
import { reachableOrders } from "./element-orders.ts";
import { killObjective } from "./kill-objective.ts";
import { ledgerOf } from "./ledger.ts";
import { damageObjective, type Objective, statObjective } from "./objectives.ts";
import { pairingFor } from "./pairing.ts";
import { type Setting, weaponProblem } from "./problem.ts";
import type { Request } from "./request.ts";
import { changesWeapon, vacancyOf, variantsOf } from "./variants.ts";

function settingOf(request: Request, build: WeaponBuild): Setting {
  const { aim, owned } = request;
  const vacancy = vacancyOf(request, build);
  const pool = poolFor(vacancy, owned).filter(({ mod }) => !changesWeapon(mod));
  const targets = aim.kind === "kill" ? aim.targets : [];
  const isMix = targets.length > 1;
  const judged =
    targets.length === 0
      ? build
      : withScenario(build, { target: isMix ? null : targets[0], faction: null });
  const swing = aim.kind === "damage" ? swingOf(build.scenario.goal) : "normal";
  return { request, build, vacancy, ledger: ledgerOf(judged, swing, pool, isMix ? targets : []) };
}

/** Made anew for each task, since it keeps notes that would make one task depend on another. */
function objectiveOf({ request: { aim }, build, ledger }: Setting): Objective {
  if (aim.kind === "damage") return damageObjective(ledger, build.scenario.goal);
  if (aim.kind === "stat") return statObjective(ledger, build.weapon, aim.stat);
  return killObjective(
    ledger,
    aim.targets.map((target) => engagementOf(build, target)),
  );
}

const ordersOf = ({ ledger: { layout, choices, elementsOf } }: Setting) =>
  reachableOrders(
    layout,
    choices.flatMap(({ options }) => modsOf(options).map(elementsOf)),
  );

/** What the primary elements of the mods and of the main attack pair into. */
function combinationOf({ ledger: { setup, base } }: Setting, order: ElementOrder): string {
  const totals = emptyTotals();
  for (let element = FIRST_ELEMENT; element < FIRST_COMBINED; element++) {
    totals[element] = Number(
      order.includes(element) || setup.attacks[0].shares[element] + base[element] > 0,
    );
  }
  const shares = typeShares(
    new Float64Array(TYPE_COUNT),
    totals,
    order,
    new Float64Array(TYPE_COUNT),
  );
  return DAMAGE_TYPES.filter((_, type) => shares[type] > 0).join();
}

const settingsOf = (request: Request) =>
  variantsOf(request).map((build) => settingOf(request, build));

export const combinationsOf = (request: Request) => [
  ...new Set(
    settingsOf(request).flatMap((setting) =>
      ordersOf(setting).map((order) => combinationOf(setting, order)),
    ),
  ),
];

export function questionOf(request: Request): Question<WeaponBuild> {
  const { aim, combination } = request;
  // Damage figures have a bound that holds in every element order, which saves searching each.
  const isByOrder = aim.kind === "kill" || namesElements(request) || combination !== undefined;
  const settings = settingsOf(request);
  const wholes = settings.map((setting) => () => weaponProblem(setting, objectiveOf(setting)));
  if (!isByOrder) return { outlines: wholes, parts: wholes };
  const ordered = settings.flatMap((setting) =>
    ordersOf(setting).map((order) => ({ setting, order })),
  );
  const parts = ordered
    .filter(
      ({ setting, order }) =>
        combination === undefined || combinationOf(setting, order) === combination,
    )
    .map(
      ({ setting, order }) =>
        () =>
          weaponProblem(setting, objectiveOf(setting), pairingFor(setting.ledger, order)),
    );
  if (combination !== undefined) return { outlines: parts, parts };
  // One mod at a time seldom gets to a pair of elements, whose first half may do little alone.
  const paired = ordered
    .filter(({ order }) => order.length === 2)
    .map(({ setting, order }) => () => ({
      ...weaponProblem(setting, objectiveOf(setting)),
      seed: pairingFor(setting.ledger, order).seed,
    }));
  return { outlines: [...wholes, ...paired], parts };
}

/** On this thread. The score is the figure; for a time, one over it. */
export const optimise = (
  request: Request,
  onProgress?: (standing: Standing<WeaponBuild>) => void,
) => solve(questionOf(request), request, onProgress);
