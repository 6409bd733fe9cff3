import { readPreset } from "#db/player/inventory.ts";
import { parseAddress } from "#engine/links/address.ts";
import { decodeUnit } from "#engine/links/unit-code.ts";
import { withStageBudget } from "#engine/model/arsenal/owned-item.ts";
import type { UnitBuild } from "#engine/model/builds/unit-build.ts";
import { withUsualPurpose } from "#engine/model/builds/unit-purposes.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";
import { type BuildAt, type Keeping, openAt } from "./stored.ts";

export const unitAt: BuildAt<UnitBuild> = (catalogue, address) =>
  decodeUnit(catalogue, parseAddress(address));

export const KEEPING_UNITS: Keeping<UnitBuild> = {
  buildAt: unitAt,
  fresh: async (_, bare) => withStageBudget(withUsualPurpose(bare), await readOrSkip(readPreset)),
  asOwn: async (_, build) => withUsualPurpose(build),
};

export const openUnit = (catalogue: Catalogue, address: string) =>
  openAt(catalogue, KEEPING_UNITS, address);
