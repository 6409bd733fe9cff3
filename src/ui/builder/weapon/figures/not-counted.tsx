import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import { type Gap, uncountedIn } from "#engine/combat/figures/uncounted.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { UncountedTraits } from "#ui/game/builds/uncounted-traits.tsx";
import { useGame } from "#ui/game/data/use-game.ts";
import { formatList } from "#ui/shared/i18n/format.ts";

const GAP_LABELS: Record<Gap, MessageDescriptor> = {
  crowds: msg`damage to other enemies`,
  gauge: msg`charging the Incarnon form`,
  ammo: msg`running out of ammo`,
  stacks: msg`the time to build stacks`,
};

export function NotCounted({ build }: { build: WeaponBuild }) {
  const { t } = useLingui();
  const { names } = useGame();
  const { gaps, mods, perks } = uncountedIn(build);
  const things = formatList([
    ...(build.scenario.goal === "kill" ? [] : [t`armour`, t`status damage`]),
    ...gaps.map((gap) => t(GAP_LABELS[gap])),
  ]);
  const items = formatList([...mods.map(names.mod), ...perks.map(({ name }) => names.term(name))]);
  return (
    <>
      {(things || items) && (
        <p className="hint">
          {things && t`Not counted: ${things}.`} {items && t`Not fully counted: ${items}.`}
        </p>
      )}
      <UncountedTraits weapon={build.weapon} />
    </>
  );
}
