import { useMemo, useState } from "react";
import { factionTargets, RULE_SETS } from "#engine/enemy/rule-sets.ts";
import { USUAL_ENCOUNTER } from "#engine/enemy/target.ts";
import { equippedIn } from "#engine/loadout/loadout.ts";
import type { Aim, Extra } from "#engine/optimiser/weapon/request.ts";
import { extrasOf } from "#engine/optimiser/weapon/variants.ts";
import type { Constraint, Wishes } from "#engine/optimiser/weapon/wishes.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { sheetOf } from "#engine/weapon/figures.ts";
import type { StatFigureId } from "#engine/weapon/stat-figures.ts";
import { useGame } from "../../game/use-game.ts";

export type AimChoice = "damage" | "kill" | "mix" | StatFigureId;

interface Form {
  /** Until the player chooses: the kill time if there is a target. */
  aim?: AimChoice;
  /** Enemy ids. */
  mix: readonly string[];
  extras: readonly Extra[];
  constraints: readonly Constraint[];
  seconds: number;
}

const FIRST_FORM: Form = {
  mix: ["heavy-gunner", "corpus-tech", "ancient-healer"],
  extras: ["exilus", "arcanes"],
  constraints: [{ kind: "ownedOnly" }],
  seconds: 30,
};

export type WishForm = ReturnType<typeof useWishes>;

/** The form, less whatever the build has since made meaningless. */
export function useWishes(build: WeaponBuild) {
  const { catalogue } = useGame();
  const [form, setForm] = useState(FIRST_FORM);
  const { target, rules } = build.scenario;
  const { stats } = useMemo(() => sheetOf(build, "dealt"), [build]);
  const hasStat = (stat: string) => stats.some(({ id }) => id === stat);
  const factions = factionTargets(catalogue.bestiary, RULE_SETS[rules], target ?? USUAL_ENCOUNTER);
  const mix = factions.filter(({ enemy }) => form.mix.includes(enemy.id));

  function aimOf(choice: AimChoice): Aim | undefined {
    if (choice === "damage") return { kind: "damage" };
    if (choice === "kill") return target ? { kind: "kill", targets: [target] } : undefined;
    if (choice === "mix")
      return { kind: "kill", targets: mix.length > 0 ? mix : factions.slice(0, 1) };
    return hasStat(choice) ? { kind: "stat", stat: choice } : undefined;
  }
  const choice = form.aim && aimOf(form.aim) ? form.aim : target ? "kill" : "damage";

  const applies = (constraint: Constraint) =>
    constraint.kind === "pinned"
      ? equippedIn(build.loadout).some(({ mod }) => mod.key === constraint.mod.key)
      : constraint.kind !== "minimum" || hasStat(constraint.stat);
  const wishes: Wishes = {
    aim: aimOf(choice) ?? { kind: "damage" },
    extras: extrasOf(build).filter((extra) => form.extras.includes(extra)),
    constraints: form.constraints.filter(applies),
  };

  const change = (next: Partial<Form>) => setForm((current) => ({ ...current, ...next }));
  return {
    ...wishes,
    choice,
    stats,
    factions,
    seconds: form.seconds,
    change,
    /** Either may be left out, to add a constraint or to remove one. */
    replace: (old: Constraint | undefined, next?: Constraint) =>
      change({
        constraints: [
          ...wishes.constraints.filter((other) => other !== old),
          ...(next ? [next] : []),
        ],
      }),
  };
}
