import { readCompared } from "#db/compared.ts";
import { MAX_COMPARED } from "#engine/compare.ts";
import { kindAt } from "../builds/link-to.ts";

const SEPARATOR = ";";

export const splitCompared = (builds: string) => builds.split(SEPARATOR).filter(Boolean);
export const joinCompared = (addresses: readonly string[]) => addresses.join(SEPARATOR);

/** The last comparison's builds of the same kind, and one more; when it is full, the oldest makes room. */
export function comparedWith(address: string): string {
  const alike = readCompared().filter((other) => kindAt(other) === kindAt(address));
  return joinCompared([...new Set([...alike, address])].slice(-MAX_COMPARED));
}
