/** Works out each key's value once. */
export function remembered<Key, Value>(valueFor: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key);
    if (value !== undefined || known.has(key)) return value as Value;
    const fresh = valueFor(key);
    known.set(key, fresh);
    return fresh;
  };
}
