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

/** Changes the player's last comparison as it is stored, and returns the result. */
export function changeCompared(change: (addresses: string[]) => string[]): string {
  void last.change(
    ({ compared }) => ({ compared: comparedOf([...new Set(change(addressesIn(compared)))]) }),
    true,
  );
  return joinCompared(addressesIn(last.state.compared));
}

/** None makes room: one too many waits its turn. */
export const addToCompared = (address: string) => changeCompared((all) => [...all, address]);
