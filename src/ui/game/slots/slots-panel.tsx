import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useMemo, useState } from "react";
import type { Inventory } from "#engine/model/arsenal/inventory.ts";
import type { Build } from "#engine/model/builds/build.ts";
import { movedByHand, withSlotFreed } from "#engine/model/builds/pins.ts";
import type { Host, SlotKind } from "#engine/model/catalogue/types.ts";
import { canSwap, conflicts, isDoubtful } from "#engine/model/slots/fit.ts";
import { bestFormaPlan, capacityNow } from "#engine/model/slots/forma.ts";
import type { Equipped } from "#engine/model/slots/slots.ts";
import { showError } from "#ui/shared/toasts.ts";
import type { Editing } from "../builds/editor.ts";
import { useInventory } from "../data/use-inventory.ts";
import { Capacity } from "./capacity.tsx";
import { PolaritySheet } from "./polarity-sheet.tsx";
import type { SlotView } from "./slot-card.tsx";
import { SlotGrid } from "./slot-grid.tsx";
import { SlotSheet } from "./slot-sheet.tsx";

type OpenSheet = { kind: "slot" | "picker"; slot: number } | { kind: "polarities" };

export interface PickerProps {
  slot: number;
  /** A picker keeps the first, so that ticking a mod as owned moves no row. */
  inventory: Inventory;
  onClose(): void;
  /** Opens the slot's sheet in place of the picker. */
  onEdit(): void;
}

interface SlotsPanelProps<Own extends Build> extends Editing<Own> {
  host: Host;
  /** For each slot, what its mod adds to the build's figure. */
  gains: readonly number[];
  /** The kinds of slot to show. Without it, all. */
  shows?(kind: SlotKind): boolean;
  renderPicker(props: PickerProps): ReactNode;
  /** Extra fields for a mod's sheet. */
  renderDetails?(item: Equipped, slot: number): ReactNode;
  children?: ReactNode;
}

/** The slot editor of weapons, frames and companions. */
export function SlotsPanel<Own extends Build>({
  build,
  edit,
  host,
  gains,
  shows = () => true,
  renderPicker,
  renderDetails,
  children,
}: SlotsPanelProps<Own>) {
  const { t } = useLingui();
  const [sheet, setSheet] = useState<OpenSheet>();
  const inventory = useInventory();
  const close = () => setSheet(undefined);
  const { slots, polarities } = build;
  const hasMods = host.slots[0].kind === "mod" && shows("mod");

  const plan = useMemo(() => bestFormaPlan(host, slots, polarities), [host, slots, polarities]);
  const now = useMemo(() => capacityNow(host, slots, polarities), [host, slots, polarities]);
  const problems = conflicts(host, slots);
  const views = host.slots.map((slot, index): SlotView => {
    const item = slots[index];
    const doubtful = item !== null && isDoubtful(host, item.mod);
    return {
      index,
      slot,
      item,
      plan: plan.slots[index],
      gain: gains[index],
      conflict: problems[index],
      isDoubtful: doubtful,
    };
  });
  const opened = sheet?.kind === "slot" ? views[sheet.slot] : undefined;

  function swap(from: number, to: number): void {
    if (canSwap(host, slots, from, to)) edit({ ...build, slots: movedByHand(slots, from, to) });
    else showError(t`Those two slots take different kinds of mod.`);
  }

  return (
    <section className="stack slot-editor" aria-label={hasMods ? t`Mods` : t`Arcanes`}>
      <SlotGrid
        views={views.filter(({ slot }) => shows(slot.kind))}
        onFree={(slot) => edit({ ...build, slots: withSlotFreed(slots, slot) })}
        onOpen={(slot) => setSheet({ kind: slots[slot] ? "slot" : "picker", slot })}
        onSwap={swap}
      />
      {children}
      {hasMods && (
        <Capacity now={now} plan={plan} onOpen={() => setSheet({ kind: "polarities" })} />
      )}

      {opened?.item && (
        <SlotSheet
          host={host}
          slots={slots}
          view={opened}
          item={opened.item}
          onChange={(next, gesture) => edit({ ...build, slots: next }, gesture)}
          onReplace={() => setSheet({ kind: "picker", slot: opened.index })}
          onClose={close}
        >
          {renderDetails?.(opened.item, opened.index)}
        </SlotSheet>
      )}
      {sheet?.kind === "picker" &&
        inventory &&
        renderPicker({
          slot: sheet.slot,
          inventory,
          onClose: close,
          onEdit: () => setSheet({ kind: "slot", slot: sheet.slot }),
        })}
      {sheet?.kind === "polarities" && (
        <PolaritySheet
          host={host}
          own={polarities}
          plan={plan}
          onChange={(own) => edit({ ...build, polarities: own }, "polarities")}
          onClose={close}
        />
      )}
    </section>
  );
}
