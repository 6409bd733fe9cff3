import { useEffect, useState } from "react";

/** The result of `load`: undefined at first, null if it failed. It loads again when a dependency changes. */
export function useLoaded<Value>(load: () => Promise<Value>, dependencies: unknown[] = []) {
  const [value, setValue] = useState<Value | null>();
  useEffect(() => {
    let isCurrent = true;
    load()
      .catch(() => null)
      .then((loaded) => isCurrent && setValue(() => loaded));
    return () => {
      isCurrent = false;
    };
    // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists what `load` reads
  }, dependencies);
  return value;
}
