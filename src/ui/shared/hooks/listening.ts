/** For an effect: adds event listeners with a signal, and returns the function that removes them all. */
export function listening(add: (signal: AbortSignal) => void): () => void {
  const listeners = new AbortController();
  add(listeners.signal);
  return () => listeners.abort();
}
