import { useLingui } from "@lingui/react/macro";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { useMeasured } from "#ui/game/builds/use-measured.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { describeGoalChange } from "#ui/game/figures/goal-change.tsx";
import { useLoaded } from "#ui/shared/hooks/use-loaded.ts";
import { helpedBy } from "../advice/frame-help.ts";

/** A smaller change may be the dice's. */
const LEAST_GAIN = 0.03;

/** How much faster a frame's abilities make the player's weapon kill. */
export function FrameGain({ frame, weapon }: { frame: string; weapon: WeaponBuild }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const helped = useLoaded(() => helpedBy(catalogue, frame, weapon), [frame, weapon]);
  const { value } = useMeasured((score) => (helped ? [weapon, helped].map(score) : []), [helped]);
  const gain = value[1] / value[0] - 1;
  const change = gain >= LEAST_GAIN && describeGoalChange({ goal: "kill", gain, score: value[1] });
  if (!change) return null;
  const name = names.item(weapon.weapon.name);
  return (
    <span className="hint">{t`With its abilities, unmodded, your ${name} kills ${change}`}</span>
  );
}
