import { useLingui } from "@lingui/react/macro";
import { useMemo, useState } from "react";
import { setBonusesOf } from "#engine/combat/frames/figures.ts";
import { UNIT_MOD_GROUPS } from "#engine/combat/frames/mod-groups.ts";
import { setCountsForWeapons } from "#engine/combat/loadouts/counted-cards.ts";
import { ownedRank } from "#engine/model/arsenal/inventory.ts";
import { gainsIn, offersIn } from "#engine/model/builds/offers.ts";
import { type UnitBuild, unitHostOf, unitMods } from "#engine/model/builds/unit-build.ts";
import { type Equipped, type Slots, withSlot } from "#engine/model/slots/slots.ts";
import { CoverageTag, ForWeaponsTag } from "#ui/game/builds/mod-text.tsx";
import { useEstimated } from "#ui/game/builds/use-measured.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { type PickerProps, SlotsPanel } from "#ui/game/slots/slots-panel.tsx";
import type { AutoFill } from "../common/auto-fill/use-auto-fill.ts";
import { useUnitEditor } from "../common/unit-editor.ts";
import { ModSheet } from "../mods/mod-sheet.tsx";
import { ChosenMods, Shortfalls } from "./purpose/fill-notes.tsx";
import { useGoal } from "./purpose/goal.ts";

/** Works something out from the goal's score of other slots. Kills are timed by the steady-state model. */
function useScored<Value>(
  build: UnitBuild,
  compute: (score: (slots: Slots) => number) => Value,
  slot?: number,
) {
  const goal = useGoal(build);
  return useEstimated(
    (timed) => {
      const score = goal.scorerWith(timed);
      return compute((slots) => score({ ...build, slots }));
    },
    [goal, slot],
  );
}

function UnitModPicker({ slot, inventory, onClose }: PickerProps) {
  const [owned] = useState(inventory);
  const { t } = useLingui();
  const { catalogue } = useGame();
  const { build, edit } = useUnitEditor();
  const { value: offers, isReady } = useScored(
    build,
    (score) =>
      offersIn(unitHostOf(build), build.slots, slot, unitMods(catalogue), score, (mod) =>
        ownedRank(owned, mod),
      ),
    slot,
  );

  function pick(item: Equipped): void {
    edit({ ...build, slots: withSlot(build.slots, slot, item) });
    onClose();
  }

  const tabs = [
    { label: t`Sorted`, shows: UNIT_MOD_GROUPS.sorted },
    { label: t`Abilities`, shows: UNIT_MOD_GROUPS.abilities },
    { label: t({ message: "Survival", context: "mods" }), shows: UNIT_MOD_GROUPS.survival },
    { label: t`Augments`, shows: UNIT_MOD_GROUPS.augments },
    { label: t`Other`, shows: UNIT_MOD_GROUPS.other },
    { label: t`All`, shows: UNIT_MOD_GROUPS.all },
  ].filter(({ shows }) => offers.some(shows));
  return (
    <ModSheet
      host={build.unit}
      slot={slot}
      offers={offers}
      ranking={{ isOrdered: isReady }}
      tabs={tabs}
      onPick={pick}
      onClose={onClose}
    />
  );
}

function SetBonuses() {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { build } = useUnitEditor();
  const sets = setBonusesOf(catalogue.roster, build);
  if (sets.length === 0) return null;
  return (
    <ul className="set-bonuses" aria-label={t`Set bonuses`}>
      {sets.map(({ name, pieces, of, bonus, isCounted }) => (
        <li key={name}>
          <strong>{`${names.term(name)} ${pieces}/${of}`}</strong>{" "}
          <span className="muted">{names.term(bonus)}</span>{" "}
          {!isCounted &&
            (setCountsForWeapons(catalogue, name) ? (
              <ForWeaponsTag />
            ) : (
              <CoverageTag coverage="notCounted" />
            ))}
        </li>
      ))}
    </ul>
  );
}

export function UnitModsPanel({ autoFill }: { autoFill: AutoFill }) {
  const { build, edit } = useUnitEditor();
  const host = useMemo(() => unitHostOf(build), [build]);
  const { value: gains } = useScored(build, (score) => gainsIn(build.slots, score));
  return (
    <SlotsPanel
      build={build}
      edit={edit}
      host={host}
      gains={gains}
      renderPicker={(props) => <UnitModPicker {...props} />}
    >
      <Shortfalls autoFill={autoFill} />
      <ChosenMods gains={gains} />
      <SetBonuses />
    </SlotsPanel>
  );
}
