import { useLingui } from "@lingui/react/macro";
import { useMemo, useState } from "react";
import { setBonusesOf, unitScore } from "#engine/combat/frames/figures.ts";
import { UNIT_MOD_GROUPS } from "#engine/combat/frames/mod-groups.ts";
import { gainsIn, offersIn } from "#engine/model/builds/offers.ts";
import { type UnitBuild, unitHostOf, unitMods } from "#engine/model/builds/unit-build.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { atMaxRank, type Slots, withSlot } from "#engine/model/slots/slots.ts";
import { CoverageTag } from "#ui/game/builds/mod-text.tsx";
import { useGame } from "#ui/game/data/use-game.ts";
import { OfferList } from "#ui/game/slots/offer-list.tsx";
import { useSlotName } from "#ui/game/slots/slot-card.tsx";
import { type PickerProps, SlotsPanel } from "#ui/game/slots/slots-panel.tsx";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { TabBar } from "#ui/shared/components/tab-bar.tsx";
import { useUnitEditor } from "../common/unit-editor.ts";
import { useMatchingOffers } from "../mods/use-matching-offers.ts";

type Tab = keyof typeof UNIT_MOD_GROUPS;

const scoreWith = (build: UnitBuild) => (slots: Slots) => unitScore({ ...build, slots });

function UnitModPicker({ slot, onClose }: PickerProps) {
  const { t } = useLingui();
  const { catalogue } = useGame();
  const { build, edit } = useUnitEditor();
  const slotName = useSlotName();
  const [text, setText] = useState("");
  const [tab, setTab] = useState<Tab>("sorted");
  const all = useMemo(
    () => offersIn(unitHostOf(build), build.slots, slot, unitMods(catalogue), scoreWith(build)),
    [build, slot, catalogue],
  );
  const offers = useMatchingOffers(all, text);
  const own = build.unit.slots[slot];

  function pick(mod: Mod): void {
    edit({ ...build, slots: withSlot(build.slots, slot, atMaxRank(mod)) });
    onClose();
  }

  const tabs: { value: Tab; label: string }[] = [
    { value: "sorted", label: t`Sorted` },
    { value: "abilities", label: t`Abilities` },
    { value: "survival", label: t({ message: "Survival", context: "mods" }) },
    { value: "augments", label: t`Augments` },
    { value: "other", label: t`Other` },
    { value: "all", label: t`All` },
  ];
  return (
    <Sheet title={slotName(own, slot)} shape="tall" onClose={onClose}>
      <SearchInput label={t`Search by name or stat`} value={text} onChange={setText} />
      {text.trim() || own.kind !== "mod" ? (
        <OfferList offers={offers} onPick={pick} />
      ) : (
        <TabBar
          label={t`Kinds of mod`}
          choices={tabs.filter(({ value }) => all.some(UNIT_MOD_GROUPS[value]))}
          value={tab}
          onChange={setTab}
        >
          <OfferList offers={offers.filter(UNIT_MOD_GROUPS[tab])} onPick={pick} />
        </TabBar>
      )}
    </Sheet>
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
          <CoverageTag coverage={isCounted ? "counted" : "notCounted"} />
        </li>
      ))}
    </ul>
  );
}

export function UnitModsPanel() {
  const { build, edit } = useUnitEditor();
  const host = useMemo(() => unitHostOf(build), [build]);
  return (
    <SlotsPanel
      build={build}
      edit={edit}
      host={host}
      gains={gainsIn(build.slots, scoreWith(build))}
      renderPicker={(props) => <UnitModPicker {...props} />}
    >
      <SetBonuses />
    </SlotsPanel>
  );
}
