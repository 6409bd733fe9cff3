import { INVENTORY_PRESET_LABELS } from "#ui/game/labels/inventory.ts";
import { compareNames } from "#ui/shared/i18n/format.ts";
import { saveWithUndo } from "#ui/shared/undo/undoable.ts";
import "./mods.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { useDeferredValue, useMemo, useState } from "react";
import { replaceInventory } from "#db/player/inventory.ts";
import {
  INVENTORY_PRESETS,
  type Inventory,
  type InventoryPreset,
  modsToList,
  ownedRank,
} from "#engine/model/arsenal/inventory.ts";
import type { Host } from "#engine/model/catalogue/types.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { useInventory } from "#ui/game/data/use-inventory.ts";
import { Select } from "#ui/shared/components/fields.tsx";
import { SearchInput } from "#ui/shared/components/search-input.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { InventoryRow } from "./inventory-row.tsx";
import { useMatchingOffers } from "./use-matching-offers.ts";

const MOST_MATCHES = 40;

export function InventorySheet({ host, onClose }: { host: Host; onClose(): void }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const inventory = useInventory();
  const [text, setText] = useState("");
  const query = useDeferredValue(text);
  const all = useMemo(() => catalogue.mods.map((mod) => ({ mod })), [catalogue]);
  const matches = useMatchingOffers(all, query);
  const fitting = modsToList(host, catalogue.mods).sort((a, b) =>
    compareNames(names.mod(a), names.mod(b)),
  );
  const mods = query.trim() ? matches.slice(0, MOST_MATCHES).map(({ mod }) => mod) : fitting;

  const choosePreset = (before: Inventory, preset: InventoryPreset) =>
    saveWithUndo(
      ["inventory"],
      () => replaceInventory({ preset, ranks: {} }),
      () =>
        Object.keys(before.ranks).length > 0 ? t`The preset replaced your own changes.` : undefined,
    );

  const total = fitting.length;
  const owned = inventory
    ? fitting.filter((mod) => ownedRank(inventory, mod) !== null).length
    : total;
  return (
    <Sheet title={<Trans>My mods</Trans>} shape="tall" onClose={onClose}>
      {inventory && (
        <>
          <Select
            aria-label={t`Start from`}
            choices={INVENTORY_PRESETS.map((value) => ({
              value,
              label: t(INVENTORY_PRESET_LABELS[value]),
            }))}
            value={inventory.preset}
            onChange={(preset) => choosePreset(inventory, preset)}
          />
          <SearchInput label={t`Search all mods`} value={text} onChange={setText} />
          <p className="hint" role="status">
            {mods.length === 0 ? (
              <Trans>Nothing matches.</Trans>
            ) : (
              <Trans>
                You own {owned} of the {total} mods that can change this build. Tap one to change
                that.
              </Trans>
            )}
          </p>
          <ul className="rows inventory">
            {mods.map((mod) => (
              <InventoryRow key={mod.key} mod={mod} rank={ownedRank(inventory, mod)} />
            ))}
          </ul>
        </>
      )}
    </Sheet>
  );
}
