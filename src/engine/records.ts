/** A copy without one optional key: links and stored records have no place for `undefined`. */
export function omit<Whole extends object>(record: Whole, key: keyof Whole): Whole {
  const { [key]: _, ...rest } = record;
  return rest as Whole;
}
