/** A scheme's code is its format, six colours and its name, with `-` between: `1-ff0000------Red`. */
import { failed, ok, type Result } from "#engine/shared/result.ts";
import { LINK_LIMIT, MAX_NAME_LENGTH } from "#engine/shared/text.ts";
import type { Colour } from "./colour.ts";

export const SLOTS = ["primary", "secondary", "tertiary", "accents", "emissive", "energy"] as const;
export type Slot = (typeof SLOTS)[number];

const FORMAT = "1";

export interface Scheme {
  name: string;
  colours: Partial<Record<Slot, Colour>>;
}

export const EMPTY_SCHEME: Scheme = { name: "", colours: {} };

export type SchemeProblem = { kind: "not-a-scheme" } | { kind: "colour"; slot: Slot };

export const filledSlots = ({ colours }: Pick<Scheme, "colours">) =>
  SLOTS.flatMap((slot) => (colours[slot] ? [{ slot, colour: colours[slot] }] : []));

/** The first colours go to the slots that cover the most. */
export const slotsFrom = (colours: readonly (Colour | undefined)[]): Scheme["colours"] =>
  Object.fromEntries(
    SLOTS.flatMap((slot, index) => (colours[index] ? [[slot, colours[index]]] : [])),
  );

export const encodeScheme = ({ name, colours }: Scheme) =>
  [FORMAT, ...SLOTS.map((slot) => colours[slot]?.slice(1) ?? ""), name].join("-");

/** Chat programs leave out the dashes at the end of a link, so those may be missing. */
export function decodeScheme(code: string): Result<Scheme, SchemeProblem> {
  const [format, ...fields] = code.split("-");
  if (code.length > LINK_LIMIT || format !== FORMAT) return failed({ kind: "not-a-scheme" });
  const bad = SLOTS.find((_, index) => !/^([\da-f]{6})?$/i.test(fields[index] ?? ""));
  if (bad) return failed({ kind: "colour", slot: bad });
  return ok({
    name: fields.slice(SLOTS.length).join("-").slice(0, MAX_NAME_LENGTH),
    colours: slotsFrom(fields.map((hex) => hex && `#${hex.toLowerCase()}`)),
  });
}
