import { Trans, useLingui } from "@lingui/react/macro";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { type QuickSet, quickSets } from "#engine/weapon/mod-groups.ts";
import { useMeasured } from "../../builder/use-measured.ts";
import { Change } from "../../components/change.tsx";
import { STAT_LABELS } from "../../game/stat-labels.ts";
import { useGame } from "../../game/use-game.ts";
import { DamageIcon, GameIcon } from "../../icons/game-icon.tsx";

export function QuickSets({
  build,
  slot,
  onPick,
}: {
  build: WeaponBuild;
  slot: number;
  onPick(build: WeaponBuild): void;
}) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { value: sets } = useMeasured(
    (score) => quickSets(build, slot, catalogue.mods, score),
    [build, slot, catalogue],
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
              <span className="row-text">
                <strong>{labelOf(set)}</strong>
                <span className="hint">{set.mods.map(names.mod).join(" + ")}</span>
              </span>
              <Change value={set.gain} />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
