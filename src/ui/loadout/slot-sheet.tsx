import { Trans, useLingui } from "@lingui/react/macro";
import { Replace, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Host } from "#engine/catalogue/types.ts";
import { canSwap } from "#engine/loadout/fit.ts";
import { type Equipped, type Loadout, withSlot } from "#engine/loadout/loadout.ts";
import { canBeFreed, freed, movedByHand, pinned } from "#engine/model/pins.ts";
import { Button } from "../components/button.tsx";
import { Change } from "../components/change.tsx";
import { SliderField, SwitchField } from "../components/fields.tsx";
import { Sheet } from "../components/sheet.tsx";
import { Notice } from "../components/surfaces.tsx";
import { describeRefusal } from "../game/describe.ts";
import { useGame } from "../game/use-game.ts";
import { ModText } from "./mod-text.tsx";
import { type SlotView, useSlotName } from "./slot-card.tsx";

interface SlotSheetProps {
  host: Host;
  loadout: Loadout;
  view: SlotView;
  item: Equipped;
  onChange(loadout: Loadout, gesture?: string): void;
  onReplace(): void;
  onClose(): void;
  /** More to edit about this mod. */
  children?: ReactNode;
}

export function SlotSheet({
  host,
  loadout,
  view,
  item,
  onChange,
  onReplace,
  onClose,
  children,
}: SlotSheetProps) {
  const { t } = useLingui();
  const { names } = useGame();
  const slotName = useSlotName();
  const { index, conflict, isDoubtful, gain } = view;
  const targets = [...host.slots.keys()].filter(
    (target) => target !== index && canSwap(host, loadout, index, target),
  );

  function finish(next: Loadout): void {
    onChange(next);
    onClose();
  }

  return (
    <Sheet title={names.mod(item.mod)} onClose={onClose}>
      {conflict && <Notice>{describeRefusal(conflict, names)}</Notice>}
      {isDoubtful && (
        <Notice>
          <Trans>
            Sources disagree on whether this weapon takes this mod, so Auto-fill leaves it out.
          </Trans>
        </Notice>
      )}
      <p className="mod-text" data-rarity={item.mod.rarity}>
        <ModText item={item} />
      </p>
      {children}
      <p className="field">
        <Trans>What it adds to this build</Trans>
        <Change value={gain} />
      </p>
      {canBeFreed(item) && (
        <SwitchField
          label={<Trans>Pinned</Trans>}
          hint={<Trans>Auto-fill leaves it where it is.</Trans>}
          value={!item.isFree}
          onChange={(isOn) => onChange(withSlot(loadout, index, isOn ? pinned(item) : freed(item)))}
        />
      )}
      {item.mod.slot === "shard" && (
        <SwitchField
          label={<Trans>Tauforged</Trans>}
          value={item.rank > 0}
          onChange={(isOn) => onChange(withSlot(loadout, index, { ...item, rank: Number(isOn) }))}
        />
      )}
      {item.mod.slot !== "shard" && item.mod.maxRank > 0 && (
        <SliderField
          label={<Trans>Rank</Trans>}
          value={item.rank}
          max={item.mod.maxRank}
          text={`${item.rank} / ${item.mod.maxRank}`}
          onChange={(rank) =>
            onChange(withSlot(loadout, index, { mod: item.mod, rank }), `rank ${index}`)
          }
        />
      )}
      {targets.length > 0 && (
        <fieldset className="move-targets">
          <legend>
            <Trans>Move to</Trans>
          </legend>
          {targets.map((target) => {
            const other = loadout[target];
            return (
              <Button key={target} onClick={() => finish(movedByHand(loadout, index, target))}>
                {slotName(host.slots[target], target)}
                <span className="hint">{other ? names.mod(other.mod) : t`Empty`}</span>
              </Button>
            );
          })}
        </fieldset>
      )}
      <div className="sheet-actions">
        <Button icon={Trash2} onClick={() => finish(withSlot(loadout, index, null))}>
          <Trans>Remove</Trans>
        </Button>
        <Button icon={Replace} look="primary" onClick={onReplace}>
          <Trans>Replace</Trans>
        </Button>
      </div>
    </Sheet>
  );
}
