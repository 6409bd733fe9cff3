import { Trans, useLingui } from "@lingui/react/macro";
import { type QuickSet, quickSets } from "#engine/combat/measure/mod-groups.ts";
import type { Inventory } from "#engine/model/arsenal/inventory.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { useMeasured } from "#ui/game/builds/use-measured.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { DamageIcon } from "#ui/game/figures/damage-icon.tsx";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { Change } from "#ui/shared/components/change.tsx";
import { RowText } from "#ui/shared/components/rows.tsx";
import { GameIcon } from "#ui/shared/icons/game-icon.tsx";

interface QuickSetsProps {
  build: WeaponBuild;
  slot: number;
  inventory: Inventory;
  onPick(build: WeaponBuild): void;
}

export function QuickSets({ build, slot, inventory, onPick }: QuickSetsProps) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { value: sets } = useMeasured(
    (score) => quickSets(build, slot, catalogue.mods, score, inventory),
    [build, slot, catalogue, inventory],
  );
  const labelOf = ({ id }: QuickSet) =>
    id === "damage"
      ? t`Damage and multishot`
      : id === "critical"
        ? t`Critical`
        : t(STAT_LABELS[id]);

  return (
    <>
      <p className="hint">
        <Trans>Adds a pair of mods in one tap. It needs two free slots.</Trans>
      </p>
      <ul className="rows">
        {sets.map((set) => (
          <li key={set.id}>
            <button type="button" className="row" onClick={() => onPick(set.build)}>
              {set.id === "damage" || set.id === "critical" ? (
                <GameIcon name="madurai" />
              ) : (
                <DamageIcon type={set.id} />
              )}
              <RowText title={labelOf(set)}>{set.mods.map(names.mod).join(" + ")}</RowText>
              <Change value={set.gain} />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
