import "./slots.css";
import {
  DndContext,
  type DragEndEvent,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import { useLingui } from "@lingui/react/macro";
import { SlotCard, type SlotView } from "./slot-card.tsx";

/** Silences dnd-kit's screen reader messages: keyboard and screen reader users move a mod in the slot's sheet. */
const silent = () => undefined;
const NO_NARRATION = {
  announcements: {
    onDragStart: silent,
    onDragOver: silent,
    onDragEnd: silent,
    onDragCancel: silent,
  },
  screenReaderInstructions: { draggable: "" },
};

const MOUSE = { activationConstraint: { distance: 6 } };
/** A short hold, so that a swipe across the cards still scrolls. */
const TOUCH = { activationConstraint: { delay: 220, tolerance: 8 } };

interface SlotGridProps {
  views: readonly SlotView[];
  onOpen(slot: number): void;
  onFree(slot: number): void;
  onSwap(from: number, to: number): void;
}

export function SlotGrid({ views, onOpen, onFree, onSwap }: SlotGridProps) {
  const { t } = useLingui();
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));
  const onDragEnd = ({ active, over }: DragEndEvent) =>
    over && over.id !== active.id && onSwap(Number(active.id), Number(over.id));
  const groups = [
    { label: t`Mod slots`, own: views.filter(({ slot }) => slot.kind === "mod") },
    {
      label: t`Other slots`,
      own: views.filter(({ slot }) => !["mod", "shard"].includes(slot.kind)),
    },
    { label: t`Archon shards`, own: views.filter(({ slot }) => slot.kind === "shard") },
  ].filter(({ own }) => own.length > 0);

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={NO_NARRATION}
      onDragEnd={onDragEnd}
    >
      {groups.map(({ label, own }) => (
        <ol key={label} className="slot-grid" data-size={own.length} aria-label={label}>
          {own.map((view) => (
            <SlotCard
              key={view.index}
              view={view}
              onOpen={() => onOpen(view.index)}
              onFree={() => onFree(view.index)}
            />
          ))}
        </ol>
      ))}
    </DndContext>
  );
}
