import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { Crosshair, RefreshCw, SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { findWeapon } from "#engine/links/find-weapon.ts";
import { equippedIn } from "#engine/loadout/loadout.ts";
import { isDamageKnown } from "#engine/weapon/base-stats.ts";
import { damageGoalOf, type WeaponBuild, withScenario } from "#engine/weapon/build.ts";
import { describeScore } from "../../builds/any-build.ts";
import { linkTo } from "../../builds/link-to.ts";
import { lastBuildOf, storedAddressOf } from "../../builds/stored.ts";
import { Button } from "../../components/button.tsx";
import { SelectField } from "../../components/fields.tsx";
import { Panel } from "../../components/surfaces.tsx";
import { useGame } from "../../game/use-game.ts";
import { useStored } from "../../storage/reading.ts";
import { buildAt, openBuild } from "../../weapon/editor/open-build.ts";
import { BaseStatsSheet } from "../../weapon/setup/base-stats-sheet.tsx";
import { useUnitEditor } from "../editor.ts";

export function WeaponPanel({ weapon }: { weapon: WeaponBuild }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { history, build, edit } = useUnitEditor();
  const [isEditing, setEditing] = useState(false);
  const stored = useStored(
    async () => (await lastBuildOf(catalogue, weapon, buildAt)) ?? null,
    [weapon.weapon.id],
  );
  const last = stored === "unavailable" ? undefined : stored?.build;
  const address = storedAddressOf(weapon);
  const isLastOther = last?.weapon.id === weapon.weapon.id && storedAddressOf(last) !== address;
  const mods = equippedIn(weapon.loadout).map(({ mod }) => names.mod(mod));
  const setWeapon = (next: WeaponBuild, gesture?: string) =>
    edit({ ...history.present(), weapon: next }, gesture);

  async function choose(id: string): Promise<void> {
    const opened = await openBuild(catalogue, id);
    if (opened.ok) setWeapon(opened.value.build);
  }

  return (
    <Panel title={<Trans>Its weapon</Trans>}>
      {build.unit.weapons.length > 1 && (
        <SelectField
          label={t`Weapon`}
          choices={build.unit.weapons.map((id) => ({
            value: id,
            label: names.item(findWeapon(catalogue, { id })?.weapon.name ?? id),
          }))}
          value={weapon.weapon.id}
          onChange={choose}
        />
      )}
      <div className="companion-weapon">
        <p className="breakdown-line">
          <strong>{names.item(weapon.weapon.name)}</strong>
          {isDamageKnown(weapon) && (
            <span>{describeScore(withScenario(weapon, { goal: damageGoalOf(weapon) }))}</span>
          )}
        </p>
        {!isDamageKnown(weapon) && (
          <p className="card-problem">
            <Trans>
              The game's data has no figures for these claws. Enter what the Arsenal shows with no
              mods on.
            </Trans>
          </p>
        )}
        <p className="hint">
          {mods.join(" · ") ||
            t`No mods yet. With Attack as the figure, Auto-fill fills this weapon.`}
        </p>
      </div>
      <div className="sheet-actions">
        <Link className="button" {...linkTo(address)}>
          <Crosshair aria-hidden />
          <Trans>Open in the Weapon Builder</Trans>
        </Link>
        <Button icon={SlidersHorizontal} onClick={() => setEditing(true)}>
          <Trans>Enter its base stats</Trans>
        </Button>
        {isLastOther && (
          <Button icon={RefreshCw} onClick={() => setWeapon(last)}>
            <Trans>Use my last build of it</Trans>
          </Button>
        )}
      </div>
      {isEditing && (
        <BaseStatsSheet build={weapon} edit={setWeapon} onClose={() => setEditing(false)} />
      )}
    </Panel>
  );
}
