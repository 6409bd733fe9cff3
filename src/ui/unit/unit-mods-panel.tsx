import { useLingui } from "@lingui/react/macro";
import { useMemo, useState } from "react";
import type { Mod } from "#engine/catalogue/types.ts";
import { atMaxRank, type Loadout, withSlot } from "#engine/loadout/loadout.ts";
import { gainsIn, offersIn } from "#engine/loadout/offers.ts";
import { type UnitBuild, unitHostOf, unitMods } from "#engine/unit/build.ts";
import { setBonusesOf, unitScore } from "#engine/unit/figures.ts";
import { UNIT_MOD_GROUPS } from "#engine/unit/mod-groups.ts";
import { SearchInput } from "../components/search-input.tsx";
import { Sheet } from "../components/sheet.tsx";
import { TabBar } from "../components/tab-bar.tsx";
import { useGame } from "../game/use-game.ts";
import { LoadoutPanel, type PickerProps } from "../loadout/loadout-panel.tsx";
import { CoverageTag } from "../loadout/mod-text.tsx";
import { OfferList } from "../loadout/offer-list.tsx";
import { useSlotName } from "../loadout/slot-card.tsx";
import { useMatchingOffers } from "../loadout/use-matching-offers.ts";
import { useUnitEditor } from "./editor.ts";

type Tab = keyof typeof UNIT_MOD_GROUPS;

const scoreWith = (build: UnitBuild) => (loadout: Loadout) => unitScore({ ...build, loadout });

function UnitModPicker({ slot, onClose }: PickerProps) {
  const { t } = useLingui();
  const { catalogue } = useGame();
  const { build, edit } = useUnitEditor();
  const slotName = useSlotName();
  const [text, setText] = useState("");
  const [tab, setTab] = useState<Tab>("sorted");
  const all = useMemo(
    () => offersIn(unitHostOf(build), build.loadout, slot, unitMods(catalogue), scoreWith(build)),
    [build, slot, catalogue],
  );
  const offers = useMatchingOffers(all, text);
  const own = build.unit.slots[slot];

  function pick(mod: Mod): void {
    edit({ ...build, loadout: withSlot(build.loadout, slot, atMaxRank(mod)) });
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
    <LoadoutPanel
      build={build}
      edit={edit}
      host={host}
      gains={gainsIn(build.loadout, scoreWith(build))}
      renderPicker={(props) => <UnitModPicker {...props} />}
    >
      <SetBonuses />
    </LoadoutPanel>
  );
}
