/** Turns a build of any kind into its stored address, and opens one from an address. */
import { readPreset } from "#db/player/inventory.ts";
import { CONFIGS, type Config, latestOf, readConfigs } from "#db/player/last-builds.ts";
import { readPolarities } from "#db/player/polarities.ts";
import { listSavedBuilds } from "#db/player/saved-builds.ts";
import { formatAddress, parseAddress } from "#engine/links/address.ts";
import { encodeBuild } from "#engine/links/any-build.ts";
import type { Decoded, LinkProblem } from "#engine/links/read-code.ts";
import { copyAtStage } from "#engine/model/arsenal/owned-item.ts";
import { type AnyBuild, isUnitBuild } from "#engine/model/builds/any-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { ok, type Result } from "#engine/shared/result.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";
import { nothingAdded, readAdded } from "./from-loadout.ts";

export type Opened<Own extends AnyBuild> = Result<Decoded<Own>, LinkProblem>;
export type BuildAt<Own extends AnyBuild> = (catalogue: Catalogue, address: string) => Opened<Own>;

/** The steps of opening and storing that differ between weapons and frames or companions. */
export interface Keeping<Own extends AnyBuild> {
  buildAt: BuildAt<Own>;
  /** Whether an address with no code names a form or fire mode as well as the item. */
  namesForm?(bare: Own, address: string): boolean;
  /** The id of the item to open instead, for an address with no code. */
  meantBy?(catalogue: Catalogue, bare: Own): Promise<string | undefined>;
  /** An empty build. `sibling` is another config of the same item. */
  fresh?(
    catalogue: Catalogue,
    bare: Own,
    sibling: Own | undefined,
    namesForm: boolean,
  ): Promise<Own>;
  /** Applies the choices that hold for all the player's builds, such as their fight, to a stored build. */
  asOwn?(catalogue: Catalogue, build: Own, isReturn: boolean): Promise<Own>;
  /** Stores any such choice that an edit has changed. */
  keepChoices?(before: Own, after: Own): void;
}

/** The address of the weapon or unit alone. */
export function itemIdOf(build: AnyBuild): string {
  const { route, id } = encodeBuild(build);
  return formatAddress({ route, id });
}

export const fullAddressOf = (build: AnyBuild) => formatAddress(encodeBuild(build));

/** Polarities belong to the item, not to one build of it, so they are stored apart. */
export const sharedAddressOf = (build: AnyBuild) => fullAddressOf({ ...build, polarities: null });

/** Without what the equipped loadout adds, too. */
export const storedAddressOf = (build: AnyBuild) =>
  sharedAddressOf({ ...build, ...nothingAdded(build) });

/** The polarities and fittings of the player's copy of the build's item. */
export const readCopy = async (build: AnyBuild) =>
  (await readPolarities(itemIdOf(build))) ??
  copyAtStage(isUnitBuild(build) ? build.unit : build.weapon, await readPreset());

const configsOf = async (build: AnyBuild) =>
  (await readOrSkip(() => readConfigs(itemIdOf(build)))) ?? {};

/** The player's last build of the same item. */
export async function lastBuildOf<Own extends AnyBuild>(
  catalogue: Catalogue,
  build: Own,
  buildAt: BuildAt<Own>,
): Promise<Decoded<Own> | undefined> {
  const configs = await configsOf(build);
  const stored = configs[latestOf(configs)];
  const last = stored && buildAt(catalogue, stored.address);
  return last?.ok ? last.value : undefined;
}

export interface Opening<Own extends AnyBuild> extends Decoded<Own> {
  /** Undefined for a link, which stays apart from the player's configs until they keep it. */
  config: Config | undefined;
  /** It is one of the player's configs or saved builds, so their loadout holds for it. */
  isOwn: boolean;
  /** When the config was last stored. */
  updatedAt: number;
}

/** An address that names only an item means the config that the player edited last. */
export async function openAt<Own extends AnyBuild>(
  catalogue: Catalogue,
  keeping: Keeping<Own>,
  address: string,
  asked?: Config,
): Promise<Result<Opening<Own>, LinkProblem>> {
  const decoded = keeping.buildAt(catalogue, address);
  if (!decoded.ok) return decoded;
  const linked = decoded.value;
  const isEmpty = !parseAddress(address).code && linked.notices.length === 0;
  const meant = isEmpty && !asked && (await keeping.meantBy?.(catalogue, linked.build));
  if (meant && meant !== itemIdOf(linked.build)) return openAt(catalogue, keeping, meant);
  // In parallel, so that blocked storage times out only once.
  const [configs, polarities = null, saved = [], added] = await Promise.all([
    configsOf(linked.build),
    readOrSkip(() => readCopy(linked.build)),
    isEmpty || asked ? [] : readOrSkip(() => listSavedBuilds(itemIdOf(linked.build))),
    readAdded(catalogue, linked.build),
  ]);
  // The player's own link carries their loadout, which nothing stored does.
  const isWithOwnLoadout = sharedAddressOf({ ...linked.build, ...added }) === address;
  const asStored = isWithOwnLoadout ? storedAddressOf(linked.build) : address;
  function storedIn(config: Config | undefined): Decoded<Own> | undefined {
    const stored = config && configs[config];
    const own = stored && keeping.buildAt(catalogue, stored.address);
    return own?.ok ? own.value : undefined;
  }

  const namesForm = keeping.namesForm?.(linked.build, address) ?? false;
  const config =
    asked ??
    (isEmpty && !namesForm
      ? latestOf(configs)
      : [latestOf(configs), ...CONFIGS].find((own) => configs[own]?.address === asStored));
  const stored = storedIn(config);
  let { build } = stored ?? linked;
  if (stored)
    build = (await keeping.asOwn?.(catalogue, build, !isEmpty && Boolean(asked))) ?? build;
  else if (isEmpty)
    build =
      (await keeping.fresh?.(catalogue, build, storedIn(latestOf(configs))?.build, namesForm)) ??
      build;
  else if (config) build = (await keeping.asOwn?.(catalogue, build, true)) ?? build;
  const isOwn = Boolean(config) || isEmpty || saved.some((own) => own.address === asStored);
  return ok({
    build: { ...build, ...(isOwn && added), polarities: build.polarities ?? polarities },
    isOwn,
    notices: (stored ?? linked).notices,
    config,
    updatedAt: (config && configs[config]?.updatedAt) ?? 0,
  });
}
