import { Trans, useLingui } from "@lingui/react/macro";
import { PencilLine } from "lucide-react";
import { useState } from "react";
import { equip, offersFor } from "#engine/combat/measure/gains.ts";
import { MOD_GROUPS, type ModGroup } from "#engine/combat/measure/mod-groups.ts";
import { customMod, FIRST_CUSTOM_STAT } from "#engine/model/builds/custom-mod.ts";
import type { Offer } from "#engine/model/builds/offers.ts";
import { hostOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { refusal } from "#engine/model/slots/fit.ts";
import { atMaxRank } from "#engine/model/slots/slots.ts";
import { useMeasured } from "#ui/game/builds/use-measured.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { OfferList } from "#ui/game/slots/offer-list.tsx";
import { useSlotName } from "#ui/game/slots/slot-card.tsx";
import type { PickerProps } from "#ui/game/slots/slots-panel.tsx";
import { Button } from "#ui/shared/components/button.tsx";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { TabBar } from "#ui/shared/components/tab-bar.tsx";
import { useMatchingOffers } from "../../mods/use-matching-offers.ts";
import { QuickSets } from "./quick-sets.tsx";
import { RivenForm } from "./riven-form.tsx";

type Tab = ModGroup | "quick" | "riven";

export function ModPicker({ slot, onClose, onEdit }: PickerProps) {
  const { t } = useLingui();
  const { build, edit } = useEditor();
  const slotName = useSlotName();
  const [text, setText] = useState("");
  const [tab, setTab] = useState<Tab>("sorted");
  const { catalogue } = useGame();
  const { value: all, isReady } = useMeasured(
    (score) => offersFor(build, slot, catalogue.mods, score),
    [build, slot, catalogue],
  );
  const offers = useMatchingOffers(all, text);
  const { weapon } = build;
  const isOrdinary = weapon.slots[slot].kind === "mod";
  const custom = customMod([FIRST_CUSTOM_STAT]);

  function finish(next: WeaponBuild): void {
    edit(next);
    onClose();
  }
  const pick = (mod: Mod) => finish(equip(build, slot, atMaxRank(mod)));
  // Shown in its final order, so that no row moves from under a thumb. A search has few rows.
  const list = (own: readonly Offer[]) =>
    isReady || text.trim() ? (
      <OfferList offers={own} onPick={pick} />
    ) : (
      <progress aria-label={t`Measuring`} />
    );

  const tabs: { value: Tab; label: string }[] = [
    { value: "sorted", label: t`Sorted` },
    { value: "quick", label: t`Fast select` },
    { value: "common", label: t`Common` },
    { value: "damage", label: t`Damage` },
    { value: "element", label: t`Element` },
    { value: "speed", label: t`Speed` },
    { value: "other", label: t`Other` },
    { value: "all", label: t`All` },
    ...(weapon.rivenFamily ? [{ value: "riven" as const, label: t`Riven mod` }] : []),
  ];

  return (
    <Sheet title={slotName(weapon.slots[slot], slot)} shape="tall" onClose={onClose}>
      <SearchInput label={t`Search by name or stat`} value={text} onChange={setText} />
      {text.trim() || !isOrdinary ? (
        list(offers)
      ) : (
        <TabBar label={t`Kinds of mod`} choices={tabs} value={tab} onChange={setTab}>
          {tab === "quick" && <QuickSets build={build} slot={slot} onPick={finish} />}
          {tab === "riven" && <RivenForm build={build} slot={slot} onPick={pick} />}
          {tab !== "quick" && tab !== "riven" && list(offers.filter(MOD_GROUPS[tab]))}
        </TabBar>
      )}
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
    </Sheet>
  );
}
