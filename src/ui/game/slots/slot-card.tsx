import { useDraggable, useDroppable } from "@dnd-kit/core";
import { Trans, useLingui } from "@lingui/react/macro";
import { Plus, TriangleAlert } from "lucide-react";
import { linesForWeapons } from "#engine/combat/loadouts/counted-cards.ts";
import { canBeFreed } from "#engine/model/builds/pins.ts";
import type { Polarity, Slot } from "#engine/model/catalogue/types.ts";
import { matchOf } from "#engine/model/slots/drain.ts";
import type { Refusal } from "#engine/model/slots/fit.ts";
import type { SlotPlan } from "#engine/model/slots/forma.ts";
import { coverageOf, type Equipped, usesCapacity } from "#engine/model/slots/slots.ts";
import { Change } from "#ui/shared/components/change.tsx";
import { GameIcon } from "#ui/shared/icons/game-icon.tsx";
import { ModName } from "../builds/mod-name.tsx";
import { CoverageTag, ForWeaponsTag, linesOf } from "../builds/mod-text.tsx";
import { useGame } from "../data/use-game.ts";
import { RankPips } from "../figures/rank-pips.tsx";
import { describeRefusal } from "../labels/describe-effects.ts";
import { POLARITY_LABELS } from "../labels/game.ts";
import { useSlotName } from "../labels/slot-names.ts";
import { PinButton } from "./pin-button.tsx";

export interface SlotView {
  index: number;
  slot: Slot;
  item: Equipped | null;
  plan: SlotPlan;
  /** What the mod adds to the build's figure. */
  gain: number;
  conflict: Refusal | undefined;
  isDoubtful: boolean;
}

export function PolarityIcon({ polarity }: { polarity: Polarity | undefined }) {
  const { t } = useLingui();
  return (
    polarity && <GameIcon name={polarity} size={0.9375} label={t(POLARITY_LABELS[polarity])} />
  );
}

/** What the card adds to the build's figure, or why it adds nothing. */
function CardWorth({
  item: { mod },
  gain,
  conflict,
}: Pick<SlotView, "gain" | "conflict"> & { item: Equipped }) {
  const { catalogue } = useGame();
  if (conflict) return <CoverageTag coverage="notCounted" />;
  if (coverageOf(mod) !== "notCounted") return <Change value={gain} />;
  if (!linesForWeapons(catalogue, mod).includes(true)) return <CoverageTag coverage="notCounted" />;
  return gain > 0 ? <Change value={gain} /> : <ForWeaponsTag />;
}

function CardFace({ item, plan, gain, conflict, isDoubtful }: SlotView & { item: Equipped }) {
  const { t } = useLingui();
  const { names } = useGame();
  const { mod } = item;
  return (
    <>
      <ModName mod={mod} className="card-name" />
      <span className="card-text" data-spare={mod.slot !== "shard"}>
        {linesOf(item, names)
          .join(" · ")
          .replace(/(?<![:：])\n/g, " · ")}
      </span>
      {(conflict || isDoubtful) && (
        <span className="card-problem">
          <TriangleAlert aria-hidden size={14} />{" "}
          {conflict ? describeRefusal(conflict, names) : <Trans>The game may refuse it here</Trans>}
        </span>
      )}
      <span className="card-foot">
        {usesCapacity(mod.slot) && (
          <span
            className="card-drain"
            data-match={plan.forma ? "forma" : matchOf(mod.polarity, plan.polarity)}
          >
            {plan.drain < 0 ? `+${-plan.drain}` : plan.drain}
            <PolarityIcon polarity={mod.polarity} />
            {plan.forma && <span className="visually-hidden">{t`Forma`}</span>}
          </span>
        )}
        {mod.slot === "shard" ? (
          <span className="card-slot">{item.rank > 0 && t`Tauforged`}</span>
        ) : (
          <RankPips rank={item.rank} maxRank={mod.maxRank} />
        )}
        <CardWorth item={item} gain={gain} conflict={conflict} />
      </span>
    </>
  );
}

interface SlotCardProps {
  view: SlotView;
  onOpen(): void;
  onFree(): void;
}

export function SlotCard({ view, onOpen, onFree }: SlotCardProps) {
  const { index, slot, item, plan, conflict } = view;
  const { names } = useGame();
  const slotName = useSlotName();
  const drop = useDroppable({ id: index });
  const drag = useDraggable({ id: index, disabled: !item });
  return (
    <li ref={drop.setNodeRef} className="slot" data-over={drop.isOver}>
      <div
        className="card"
        data-rarity={item?.mod.rarity}
        data-conflict={Boolean(conflict)}
        style={
          drag.transform ? { translate: `${drag.transform.x}px ${drag.transform.y}px` } : undefined
        }
      >
        <button
          ref={drag.setNodeRef}
          type="button"
          className="card-face"
          data-dragging={drag.isDragging}
          onClick={onOpen}
          {...drag.listeners}
        >
          <span className={item ? "visually-hidden" : "card-slot"}>
            {slotName(slot, index)} {!item && <PolarityIcon polarity={plan.polarity} />}
          </span>
          {item ? <CardFace {...view} item={item} /> : <Plus aria-hidden className="card-add" />}
        </button>
        {item && !item.isFree && canBeFreed(item) && (
          <PinButton name={names.mod(item.mod)} onFree={onFree} />
        )}
      </div>
    </li>
  );
}
