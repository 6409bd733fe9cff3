import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import { withRules } from "#engine/fight/opponent.ts";
import { parseAddress } from "#engine/links/address.ts";
import { type DecodedWeapon, decodeWeapon } from "#engine/links/decode-weapon.ts";
import { defaultMode, openingMode } from "#engine/links/find-weapon.ts";
import { ok } from "#engine/result.ts";
import { type WeaponBuild, withMode, withScenario } from "#engine/weapon/build.ts";
import { lastBuildOf, type Opened, withOwnPolarities } from "../../builds/stored.ts";
import { settings } from "../../settings/settings.ts";

/** The build of an address, under this player's settings. */
export function buildAt(catalogue: Catalogue, address: string): Opened<WeaponBuild> {
  const decoded = decodeWeapon(catalogue, parseAddress(address));
  if (!decoded.ok) return decoded;
  return ok({
    ...decoded.value,
    build: withScenario(decoded.value.build, { burstWindow: settings.burstWindow }),
  });
}

/** An address that names only a weapon means the player's last build of it, or a new one. */
async function lastOrNew(catalogue: Catalogue, bare: DecodedWeapon): Promise<DecodedWeapon> {
  const { weapon } = bare.build;
  const { build, notices } = (await lastBuildOf(catalogue, bare.build, buildAt)) ?? {
    ...bare,
    build: withMode(bare.build, openingMode(weapon)),
  };
  // A link keeps the rules it was made under; the player's own builds follow the setting.
  return { build: withRules(catalogue, build, settings.rules), notices };
}

export async function openBuild(
  catalogue: Catalogue,
  address: string,
): Promise<Opened<WeaponBuild>> {
  const decoded = buildAt(catalogue, address);
  if (!decoded.ok) return decoded;

  const { weapon, mode } = decoded.value.build;
  const asked = parseAddress(address);
  const isBare =
    !asked.code &&
    !asked.mode &&
    mode === defaultMode(weapon) &&
    decoded.value.notices.length === 0;
  return ok(
    await withOwnPolarities(
      decoded.value.build,
      isBare ? lastOrNew(catalogue, decoded.value) : decoded.value,
    ),
  );
}
