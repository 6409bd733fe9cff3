export interface Usage {
  bytes?: number;
  quota?: number;
  /** The browser has promised not to evict the site's data. */
  isPersistent?: boolean;
}

/** Empty where the browser does not say, as on a page without HTTPS. */
export async function readUsage(): Promise<Usage> {
  try {
    const { usage, quota } = await navigator.storage.estimate();
    return { bytes: usage, quota, isPersistent: await navigator.storage.persisted() };
  } catch {
    return {};
  }
}
