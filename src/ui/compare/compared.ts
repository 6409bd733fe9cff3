import { readCompared, writeCompared } from "#db/compared.ts";

const SEPARATOR = ";";

export const splitCompared = (builds: string) => builds.split(SEPARATOR).filter(Boolean);
export const joinCompared = (addresses: readonly string[]) => addresses.join(SEPARATOR);

/** Stores the last comparison with one more build, and returns it. None makes room: one too many waits its turn. */
export function addToCompared(address: string): string {
  const addresses = [...new Set([...readCompared(), address])];
  writeCompared(addresses);
  return joinCompared(addresses);
}
