import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { BadgeCheck } from "lucide-react";
import { useMemo, useState } from "react";
import { useSnapshot } from "valtio";
import type { Inventory } from "#engine/inventory/inventory.ts";
import { addressOf } from "#engine/links/encode-weapon.ts";
import { planForma } from "#engine/loadout/forma.ts";
import { equippedIn } from "#engine/loadout/loadout.ts";
import { whyNotFillable } from "#engine/optimiser/auto-fill.ts";
import { newBuild, type WeaponBuild, withScenario } from "#engine/weapon/build.ts";
import { score } from "#engine/weapon/damage.ts";
import { goalsFor } from "#engine/weapon/goals.ts";
import { linkTo } from "../builds/link-to.ts";
import { SavedBuildList } from "../builds/saved-build-list.tsx";
import { Segmented } from "../components/fields.tsx";
import { Notice, Panel } from "../components/surfaces.tsx";
import { formatDamage } from "../game/format.ts";
import { useGame } from "../game/use-game.ts";
import { useInventory } from "../inventory/use-inventory.ts";
import { settings } from "../settings/settings.ts";
import { GOAL_LABELS } from "../weapon/labels.ts";
import type { ModeProps } from "./mode-props.ts";
import { type BestBuild, useBestBuilds } from "./use-best-builds.ts";

const STARTER_MODS: Inventory = { preset: "noPrimed", ranks: {} };

function BuildCard({ build, isProven }: BestBuild) {
  const { t } = useLingui();
  const { names } = useGame();
  const { forma, fits } = planForma(build.weapon, build.loadout);
  return (
    <Link className="tile info-build" {...linkTo(addressOf(build))}>
      <span className="eyebrow">{t(GOAL_LABELS[build.scenario.goal])}</span>
      <span className="cluster">
        <strong>{formatDamage(score(build))}</strong>
        {isProven && (
          <BadgeCheck role="img" aria-label={t`Proven best`} size={18} color="var(--good)" />
        )}
        <span className={fits ? "tag" : "tag warn"}>
          {fits ? t`${forma} Forma` : t`Over capacity`}
        </span>
      </span>
      <ol>
        {equippedIn(build.loadout).map(({ mod }) => (
          <li key={mod.key} style={{ borderColor: `var(--${mod.rarity})` }}>
            {names.mod(mod)}
          </li>
        ))}
      </ol>
    </Link>
  );
}

function BestBuilds({ bare, inventory }: { bare: WeaponBuild; inventory: Inventory }) {
  const { t } = useLingui();
  const { found, hasFailed } = useBestBuilds(bare, inventory);
  const goals = goalsFor(bare.weapon, bare.mode).length;
  return (
    <>
      <ul className="info-columns">
        {found.map((best) => (
          <li key={best.build.scenario.goal}>
            <BuildCard {...best} />
          </li>
        ))}
      </ul>
      {hasFailed && <Notice>{t`The search could not run. Reload the page and try again.`}</Notice>}
      {!hasFailed && found.length < goals && (
        <progress aria-label={t`Searching…`} value={found.length} max={goals} />
      )}
    </>
  );
}

export function BuildTab({ weapon, mode, modeField }: ModeProps) {
  const { t } = useLingui();
  const { rules, burstWindow } = useSnapshot(settings);
  const own = useInventory();
  const [isStarter, setStarter] = useState(false);
  const inventory = isStarter ? STARTER_MODS : own;
  const bare = useMemo(
    () => withScenario(newBuild(weapon, mode), { rules, burstWindow }),
    [weapon, mode, rules, burstWindow],
  );
  const refused = whyNotFillable(bare);
  return (
    <>
      <Panel title={t`Best builds`}>
        <div className="info-columns">
          {modeField}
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
        {!refused && inventory && <BestBuilds bare={bare} inventory={inventory} />}
        <p className="hint">
          {refused === "unknownDamage" ? (
            <Trans>This mode's damage is unknown.</Trans>
          ) : refused ? (
            <Trans>This weapon takes no mods.</Trans>
          ) : (
            <Trans>
              Eight mods, in a typical fight, before the enemy's armour. Open one to add arcanes and
              a target.
            </Trans>
          )}
        </p>
      </Panel>
      <Panel title={t`Saved builds`}>
        <SavedBuildList itemId={weapon.id} />
      </Panel>
    </>
  );
}
