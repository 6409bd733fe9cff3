import { useSnapshot } from "valtio";
import { addressesIn, COMPARED, comparedOf } from "#db/compared.ts";
import { follow } from "../storage/following.ts";

const SEPARATOR = ";";

export const splitCompared = (builds: string) => builds.split(SEPARATOR).filter(Boolean);
export const joinCompared = (addresses: readonly string[]) => addresses.join(SEPARATOR);

const last = follow(COMPARED);

/** The player's own last comparison. Undefined while it loads. */
export function useCompared(): string | undefined {
  const { compared } = useSnapshot(last.state);
  return useSnapshot(last.status).isLoaded ? joinCompared(addressesIn(compared)) : undefined;
}

export const keepCompared = (addresses: readonly string[]) =>
  last.change({ compared: comparedOf(addresses) }, true);

/** Stores the last comparison with one more build, and resolves to it. None makes room: one too many waits its turn. */
export async function addToCompared(address: string): Promise<string> {
  await last.change(
    ({ compared }) => ({ compared: comparedOf([...new Set([...addressesIn(compared), address])]) }),
    true,
  );
  return joinCompared(addressesIn(last.state.compared));
}
