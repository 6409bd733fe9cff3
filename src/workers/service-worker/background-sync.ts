/** Work that the browser wakes the service worker for. A rejection is what makes it try again later. */
export function onSync(
  type: "sync" | "periodicsync",
  tag: string,
  work: () => Promise<void>,
): void {
  self.addEventListener(type, (event) => {
    const wake = event as ExtendableEvent & { tag: string };
    if (wake.tag === tag) wake.waitUntil(work());
  });
}
