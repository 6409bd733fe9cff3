/**
 * Reads the game's weekly riven trade figures in either of their shapes:
 *
 *   flat     [row, …]                                        JSON, or a JavaScript literal
 *   grouped  { itemType: { weapon: { unrolled, rerolled } } }  JSON
 */

import JSON5 from "json5";
import * as v from "valibot";
import { parseJson } from "#engine/shared/json.ts";
import { failed, ok, type Result } from "#engine/shared/result.ts";

/** The files hold `NaN` now and then, and the oldest have no median. */
const figure = v.fallback(v.nullable(v.pipe(v.number(), v.finite(), v.minValue(0))), null);

const Row = v.pipe(
  v.object({
    itemType: v.string(),
    /** The weapon family; null for a veiled riven. */
    compatibility: v.nullable(v.string()),
    rerolled: v.boolean(),
    median: figure,
    avg: figure,
    stddev: figure,
    min: figure,
    max: figure,
    /** Popularity, up to 100. Not a count of trades. */
    pop: figure,
  }),
  v.check(({ median, avg }) => median !== null || avg !== null),
);

export type PriceRow = v.InferOutput<typeof Row>;

/** With fewer readable rows than this, the reply would only replace good prices with gaps. */
const LEAST_READABLE_SHARE = 0.9;

function parseLiteral(text: string): unknown {
  const literal = text
    .replace(/^[ \t\uFEFF]*WARNING:.*$/gm, "")
    .trim()
    .replace(/^(?:var|let|const)\s+[\w$]+\s*=|;$/g, "");
  try {
    return JSON5.parse(literal);
  } catch {
    return undefined;
  }
}

const valuesOf = (group: unknown): unknown[] =>
  typeof group === "object" && group !== null ? Object.values(group) : [group];

export function parsePriceRows(text: string): Result<PriceRow[], "corrupt"> {
  const reply = parseJson(text) ?? parseLiteral(text);
  const entries = Array.isArray(reply)
    ? reply
    : valuesOf(reply).flatMap(valuesOf).flatMap(valuesOf);
  const rows = entries.flatMap((entry) => {
    const { success, output } = v.safeParse(Row, entry);
    if (!success) return [];
    // The grouped shape makes up a name for the veiled rivens.
    return /^veiled /i.test(output.compatibility ?? "")
      ? { ...output, compatibility: null }
      : output;
  });
  return rows.length > 0 && rows.length >= entries.length * LEAST_READABLE_SHARE
    ? ok(rows)
    : failed("corrupt");
}
