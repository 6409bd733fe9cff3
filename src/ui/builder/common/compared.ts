import { useSnapshot } from "valtio";
import { addressesIn, COMPARED, comparedOf } from "#db/preferences/compared.ts";
import { follow } from "#ui/shared/storage/following.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";

const SEPARATOR = ";";

export const splitCompared = (builds: string) => builds.split(SEPARATOR).filter(Boolean);
export const joinCompared = (addresses: readonly string[]) => addresses.join(SEPARATOR);

const last = follow(COMPARED);

/** The player's own last comparison. Undefined while it loads. */
export function useCompared(): string | undefined {
  const { compared } = useSnapshot(last.state);
  return useSnapshot(last.status).isLoaded ? joinCompared(addressesIn(compared)) : undefined;
}

/** Settles once it is stored, or storage has failed. */
export const keepCompared = (addresses: string[]) =>
  readOrSkip(() => last.change({ compared: comparedOf(addresses) }, true));

/** Adds a build to the last comparison, and returns that. If it is full, the build waits and none is dropped. */
export function addToCompared(address: string): string {
  void last.change(
    ({ compared }) => ({ compared: comparedOf([...new Set([...addressesIn(compared), address])]) }),
    true,
  );
  return joinCompared(addressesIn(last.state.compared));
}
