import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { BadgeCheck } from "lucide-react";
import { useState } from "react";
import { isDamageKnown } from "#engine/combat/hit/base-stats.ts";
import { addressOf } from "#engine/links/encode-weapon.ts";
import type { Inventory } from "#engine/model/arsenal/inventory.ts";
import { newBuild } from "#engine/model/builds/weapon-build.ts";
import type { Weapon } from "#engine/model/catalogue/types.ts";
import { openingMode } from "#engine/model/items/modes.ts";
import { planForma } from "#engine/model/slots/forma.ts";
import { equippedIn } from "#engine/model/slots/slots.ts";
import { describeMeasure } from "#ui/game/builds/any-build.ts";
import { detailsOf, perkNamesOf } from "#ui/game/builds/build-text.ts";
import { linkTo } from "#ui/game/builds/link-to.ts";
import { SavedBuildList } from "#ui/game/builds/saved-build-list.tsx";
import { useMeasured } from "#ui/game/builds/use-measured.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { useInventory } from "#ui/game/data/use-inventory.ts";
import { describeGoalScore } from "#ui/game/labels/describe-goal.ts";
import { Segmented } from "#ui/shared/components/fields.tsx";
import { Notice, Panel } from "#ui/shared/components/surfaces.tsx";
import { describeSearchFailure } from "../common/auto-fill/search-failure.ts";
import { FormaTag } from "../common/forma-tag.tsx";
import { type BestBuild, useBestBuilds } from "./use-best-builds.ts";

const STARTER_MODS: Inventory = { preset: "noPrimed", ranks: {} };

function BuildCard({ build, isProven }: BestBuild) {
  const { t } = useLingui();
  const { names } = useGame();
  const { goal } = build.scenario;
  const { value: score } = useMeasured((scoreOf) => scoreOf(build), [build]);
  const details = [...detailsOf(build, names), ...perkNamesOf(build, names)];

  return (
    <Link className="tile info-build" {...linkTo(addressOf(build))}>
      <span className="eyebrow">{describeMeasure(build, names)}</span>
      <span className="cluster">
        <strong>{describeGoalScore(goal, score)}</strong>
        {isProven && (
          <BadgeCheck role="img" aria-label={t`Proven best`} size={18} color="var(--good)" />
        )}
        <FormaTag plan={planForma(build.weapon, build.slots)} />
      </span>
      {details.length > 0 && <span className="hint">{details.join(" · ")}</span>}
      <ol>
        {equippedIn(build.slots).map(({ mod }) => (
          <li key={mod.key} style={{ borderColor: `var(--${mod.rarity})` }}>
            {names.mod(mod)}
          </li>
        ))}
      </ol>
    </Link>
  );
}

function BestBuilds({ weapon, inventory }: { weapon: Weapon; inventory: Inventory }) {
  const { t } = useLingui();
  const { status, progress } = useBestBuilds(weapon, inventory);
  return (
    <>
      <ul className="info-columns">
        {progress?.found.map((best) => (
          <li key={best.build.scenario.goal}>
            <BuildCard {...best} />
          </li>
        ))}
      </ul>
      {status === "failed" && <Notice>{describeSearchFailure()}</Notice>}
      {status === "running" && <progress aria-label={t`Searching…`} value={progress?.done ?? 0} />}
    </>
  );
}

export function BuildTab({ weapon }: { weapon: Weapon }) {
  const { t } = useLingui();
  const own = useInventory();
  const [isStarter, setStarter] = useState(false);
  const inventory = isStarter ? STARTER_MODS : own;
  const isKnown = isDamageKnown(newBuild(weapon, openingMode(weapon)));
  return (
    <>
      <Panel title={t`Best builds`}>
        <div className="info-columns">
          <Segmented
            label={t`Mods`}
            choices={[
              { value: false, label: t`Mods I own` },
              { value: true, label: t`No Primed or Galvanized` },
            ]}
            value={isStarter}
            onChange={setStarter}
          />
        </div>
        {isKnown && inventory && <BestBuilds weapon={weapon} inventory={inventory} />}
        <p className="hint">
          {isKnown ? (
            <Trans>
              What Auto-fill gives in your fight, and then for each damage figure, which ignores
              armour.
            </Trans>
          ) : (
            <Trans>This mode's damage is unknown.</Trans>
          )}
        </p>
      </Panel>
      <Panel title={t`Saved builds`}>
        <SavedBuildList itemId={weapon.id} />
      </Panel>
    </>
  );
}
