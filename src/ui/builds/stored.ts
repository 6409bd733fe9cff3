/** How a build of any kind is kept, and found again. */
import { readLastBuild } from "#db/last-builds.ts";
import { readPolarities } from "#db/polarities.ts";
import type { Catalogue } from "#engine/catalogue/catalogue.ts";
import { formatAddress } from "#engine/links/address.ts";
import { type AnyBuild, encodeBuild } from "#engine/links/any-build.ts";
import type { Decoded, LinkProblem } from "#engine/links/read-code.ts";
import type { Result } from "#engine/result.ts";
import { readOrSkip } from "../storage/reading.ts";

export type Opened<Own extends AnyBuild> = Result<Decoded<Own>, LinkProblem>;
export type BuildAt<Own extends AnyBuild> = (catalogue: Catalogue, address: string) => Opened<Own>;

/** The address of the weapon or unit alone. */
export function itemIdOf(build: AnyBuild): string {
  const { route, id } = encodeBuild(build);
  return formatAddress({ route, id });
}

/** Polarities belong to the item, not to one build of it, so they are stored apart. */
export const storedAddressOf = (build: AnyBuild) =>
  formatAddress(encodeBuild({ ...build, polarities: null }));

/** The player's last build of the same item. */
export async function lastBuildOf<Own extends AnyBuild>(
  catalogue: Catalogue,
  build: Own,
  buildAt: BuildAt<Own>,
): Promise<Decoded<Own> | undefined> {
  const stored = await readOrSkip(() => readLastBuild(itemIdOf(build)));
  const last = stored && buildAt(catalogue, stored.address);
  return last?.ok ? last.value : undefined;
}

/** Side by side with `opening`, so that blocked storage is waited for only once. */
export async function withOwnPolarities<Own extends AnyBuild>(
  item: Own,
  opening: Decoded<Own> | Promise<Decoded<Own>>,
): Promise<Decoded<Own>> {
  const [{ build, notices }, own = null] = await Promise.all([
    opening,
    readOrSkip(() => readPolarities(itemIdOf(item))),
  ]);
  return { build: { ...build, polarities: build.polarities ?? own }, notices };
}
