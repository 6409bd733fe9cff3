import * as v from "valibot";
import { MAX_NAME_LENGTH } from "#engine/shared/text.ts";
import { METRICS, TOLERANCES } from "./distance.ts";
import { EMPTY_SCHEME, SLOTS } from "./scheme.ts";

const colour = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/));

const scheme = {
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  colours: v.object(v.entriesFromList(SLOTS, v.optional(colour))),
};

export const StoredSchemeSchema = v.object({
  /** Its code when it was first saved, so that two devices keep one scheme once. */
  id: v.string(),
  format: v.literal(1),
  updatedAt: v.number(),
  ...scheme,
});

export type StoredScheme = v.InferOutput<typeof StoredSchemeSchema>;

const tolerance = ({ usual, max }: typeof TOLERANCES.rgb) =>
  v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(max)), usual);

/** What the palette page remembers. A bad value resets only that field. */
export const PaletteChoicesSchema = v.object({
  colour: v.fallback(colour, "#d4a94e"),
  /** The scheme being edited. */
  scheme: v.fallback(v.object(scheme), EMPTY_SCHEME),
  /** Palettes, by id. */
  owned: v.fallback(v.array(v.string()), []),
  isOwnedOnly: v.fallback(v.boolean(), false),
  metric: v.fallback(v.picklist(METRICS), "ciede2000"),
  ciede2000Tolerance: tolerance(TOLERANCES.ciede2000),
  rgbTolerance: tolerance(TOLERANCES.rgb),
});

export type PaletteChoices = v.InferOutput<typeof PaletteChoicesSchema>;
