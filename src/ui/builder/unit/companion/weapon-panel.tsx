import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { Crosshair, RefreshCw, SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { isDamageKnown } from "#engine/combat/hit/base-stats.ts";
import { findWeapon } from "#engine/links/find-weapon.ts";
import { withScenario } from "#engine/model/builds/build.ts";
import { damageGoalOf, type WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { equippedIn } from "#engine/model/slots/slots.ts";
import { describeScore } from "#ui/game/builds/any-build.ts";
import { linkTo } from "#ui/game/builds/link-to.ts";
import { buildAt, openBuild } from "#ui/game/builds/open-weapon.ts";
import { lastBuildOf, storedAddressOf } from "#ui/game/builds/stored.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { useStored } from "#ui/shared/storage/reading.ts";
import { useUnitEditor } from "../../common/unit-editor.ts";
import { BaseStatsSheet } from "../../weapon/setup/base-stats-sheet.tsx";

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
  const mods = equippedIn(weapon.slots).map(({ mod }) => names.mod(mod));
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
          <Trans>Open its build</Trans>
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
