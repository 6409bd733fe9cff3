import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import { parseAddress } from "#engine/links/address.ts";
import { decodeUnit } from "#engine/links/unit-code.ts";
import { ok } from "#engine/result.ts";
import type { UnitBuild } from "#engine/unit/build.ts";
import { type BuildAt, lastBuildOf, type Opened, withOwnPolarities } from "../builds/stored.ts";

export const unitAt: BuildAt<UnitBuild> = (catalogue, address) =>
  decodeUnit(catalogue, parseAddress(address));

/** An address that names only a unit means the player's last build of it, or a new one. */
export async function openUnit(catalogue: Catalogue, address: string): Promise<Opened<UnitBuild>> {
  const decoded = unitAt(catalogue, address);
  if (!decoded.ok) return decoded;
  const { build } = decoded.value;
  const opening = parseAddress(address).code
    ? decoded.value
    : lastBuildOf(catalogue, build, unitAt).then((last) => last ?? decoded.value);
  return ok(await withOwnPolarities(build, opening));
}
