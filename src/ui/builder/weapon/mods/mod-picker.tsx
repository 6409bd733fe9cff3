import { Trans, useLingui } from "@lingui/react/macro";
import { PencilLine } from "lucide-react";
import { useState } from "react";
import { equip, offersFor } from "#engine/combat/measure/gains.ts";
import { MOD_GROUPS } from "#engine/combat/measure/mod-groups.ts";
import { customMod, FIRST_CUSTOM_STAT } from "#engine/model/builds/custom-mod.ts";
import type { Offer } from "#engine/model/builds/offers.ts";
import { hostOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { refusal } from "#engine/model/slots/fit.ts";
import { atMaxRank, type Equipped } from "#engine/model/slots/slots.ts";
import { isSimulated } from "#ui/game/builds/scores.ts";
import { useEstimatedAhead } from "#ui/game/builds/use-measured.ts";
import { useRanked } from "#ui/game/builds/use-ranked.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { useInventory } from "#ui/game/data/use-inventory.ts";
import type { PickerProps } from "#ui/game/slots/slots-panel.tsx";
import { Button } from "#ui/shared/components/button.tsx";
import { onDemand } from "#ui/shared/components/on-demand.tsx";
import type { ModTab } from "../../mods/mod-sheet.tsx";
import { ModSheet } from "../../mods/mod-sheet.tsx";
import { QuickSets } from "./quick-sets.tsx";

const RivenForm = onDemand(async () => (await import("./riven-form.tsx")).RivenForm);

const modOf = ({ mod }: Offer) => mod;

export function ModPicker({ slot, inventory, onClose, onEdit }: PickerProps) {
  const [owned] = useState(inventory);
  const { t } = useLingui();
  const { build, edit } = useEditor();

  const { catalogue } = useGame();
  const { rows: offers, ranking } = useRanked(
    build,
    catalogue.mods,
    (mods, score) => offersFor(build, slot, mods, score, owned),
    modOf,
    [build, slot, catalogue],
  );

  const { weapon } = build;
  const isOrdinary = weapon.slots[slot].kind === "mod";
  const custom = customMod([FIRST_CUSTOM_STAT]);

  function finish(next: WeaponBuild): void {
    edit(next);
    onClose();
  }
  const pick = (item: Equipped) => finish(equip(build, slot, item));
  const tabs: ModTab[] = [
    { label: t`Sorted`, shows: MOD_GROUPS.sorted },
    {
      label: t`Fast select`,
      content: <QuickSets build={build} slot={slot} inventory={owned} onPick={finish} />,
    },
    { label: t`Common`, shows: MOD_GROUPS.common },
    { label: t`Damage`, shows: MOD_GROUPS.damage },
    { label: t`Element`, shows: MOD_GROUPS.element },
    { label: t`Speed`, shows: MOD_GROUPS.speed },
    { label: t`Other`, shows: MOD_GROUPS.other },
    { label: t`All`, shows: MOD_GROUPS.all },
  ];
  if (weapon.rivenFamily)
    tabs.push({
      label: t`Riven mod`,
      content: <RivenForm build={build} slot={slot} onPick={(mod) => pick(atMaxRank(mod))} />,
    });

  return (
    <ModSheet
      host={weapon}
      slot={slot}
      offers={offers}
      ranking={ranking}
      tabs={tabs}
      onPick={pick}
      onClose={onClose}
    >
      {isOrdinary && !refusal(hostOf(build), build.slots, slot, custom) && (
        <Button
          icon={PencilLine}
          onClick={() => {
            edit(equip(build, slot, atMaxRank(custom)));
            onEdit();
          }}
        >
          <Trans>Not listed? Enter a custom mod</Trans>
        </Button>
      )}
    </ModSheet>
  );
}

/** Draws nothing. A picker that opens on this slot then finds its order worked out. */
export function PickerAhead({ slot }: { slot: number }) {
  const { build } = useEditor();
  const { catalogue } = useGame();
  const inventory = useInventory();
  useEstimatedAhead(
    (score) => isSimulated(build) && offersFor(build, slot, catalogue.mods, score, inventory),
    [build, slot, catalogue, inventory],
  );
  return null;
}
