/** What the entries of Digital Extremes' feed have in common. */
import { attempt } from "../shared/attempt.ts";
import type * as Raw from "./raw-types.ts";

export const each = <Entry>(list: Entry[], convert: (entry: Entry) => unknown) =>
  attempt(() => list.map((entry) => attempt(() => convert(entry))));

export const date = ({ $date }: Raw.Time) => new Date(Number($date.$numberLong)).toISOString();
export const timed = ({ _id, Activation, Expiry }: Raw.Entry) => ({
  id: _id.$oid,
  activation: date(Activation),
  expiry: date(Expiry),
});

/** The unexpired entry that ends first. Around a reset the feed lists two sorties, and at TennoCon two visits of the trader. */
export function current<Entry extends Raw.Period>(list: Entry[], now: number): Entry {
  const end = ({ Expiry }: Entry) => Number(Expiry.$date.$numberLong);
  return list.toSorted((a, b) => end(a) - end(b)).find((entry) => end(entry) > now) ?? list[0];
}
