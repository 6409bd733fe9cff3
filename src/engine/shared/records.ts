/** A copy without one optional key: links and stored records have no place for `undefined`. */
export function omit<Whole extends object>(record: Whole, key: keyof Whole): Whole {
  const { [key]: _, ...rest } = record;
  return rest as Whole;
}

/** A copy with one optional key set, or without it where the value is undefined. */
export const withOptional = <Whole extends object, Key extends keyof Whole>(
  record: Whole,
  key: Key,
  value: Whole[Key] | undefined,
): Whole => (value === undefined ? omit(record, key) : { ...record, [key]: value });

/** For a key that a player wrote, which may be `constructor`. */
export const ownEntry = <Value>(table: Record<string, Value>, key: string) =>
  Object.hasOwn(table, key) ? table[key] : undefined;

export const recordOf = <Key extends string, Value>(
  keys: readonly Key[],
  valueFor: (key: Key, index: number) => Value,
) =>
  Object.fromEntries(keys.map((key, index) => [key, valueFor(key, index)])) as Record<Key, Value>;
