import * as v from "valibot";
import { parseJson } from "#engine/shared/json.ts";
import { definePreference, recordEach } from "./preferences.ts";

const FORMAT = 1;

const Stored = v.object({ format: v.literal(FORMAT), addresses: v.array(v.unknown()) });

/** The last comparison, as text. */
export const COMPARED = definePreference(
  recordEach("settings"),
  v.object({ compared: v.fallback(v.string(), "") }),
);

/** Empty for a damaged record, or one of another format. */
export function addressesIn(compared: string): string[] {
  const stored = parseJson(compared);
  return v.is(Stored, stored) ? stored.addresses.filter((own) => typeof own === "string") : [];
}

export const comparedOf = (addresses: readonly string[]) =>
  JSON.stringify({ format: FORMAT, addresses });
