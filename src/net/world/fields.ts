/** The parts from which the schemas of the feed's entries are made. */
import * as v from "valibot";
import { cleanText } from "#engine/shared/text.ts";
import { LAST_TIME } from "#engine/shared/time.ts";

export const name = v.pipe(v.string(), v.transform(cleanText), v.nonEmpty(), v.maxLength(300));
export const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
export const amount = v.pipe(v.number(), v.finite());
export const flag = v.nullish(v.boolean(), false);
export const time = v.pipe(v.string(), v.transform(Date.parse), amount, v.maxValue(LAST_TIME));

/** An optional field. If it is invalid, the entry is kept without it. */
export const detail = <Output>(schema: v.GenericSchema<unknown, Output>) =>
  v.fallback(v.optional(schema), undefined);
export const list = <Output>(schema: v.GenericSchema<unknown, Output>) =>
  v.nullish(v.array(schema), []);
export const shape = <Fields extends v.ObjectEntries, Output>(
  fields: Fields,
  convert: (value: v.InferOutput<v.ObjectSchema<Fields, undefined>>) => Output,
) => v.pipe(v.object(fields), v.transform(convert));

/** The feed marks a description that it made up. */
export const description = v.pipe(
  detail(name),
  v.transform((text) => (text?.startsWith("[PH]") ? undefined : text)),
);
