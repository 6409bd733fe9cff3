import { proxy, useSnapshot } from "valtio";
import { readLocal, writeLocal } from "#db/local/local-storage.ts";
import { fetchSite, type Links, readSite, type Site } from "#net/site.ts";
import { language } from "../i18n/language.ts";

const KEY = "site";

/** Starts from the stored copy of site.json, so that it works offline. */
export const operator = proxy<{ site: Site }>({
  site: readSite(readLocal(KEY) ?? "") ?? { links: {}, chineseLinks: {} },
});

let refreshed: Promise<void> | undefined;

async function refresh(): Promise<void> {
  const site = navigator.onLine && (await fetchSite(`${import.meta.env.BASE_URL}site.json`));
  if (!site) return;
  operator.site = site;
  writeLocal(KEY, JSON.stringify({ format: 1, ...site }));
}

/** Asks once for each load of the page. */
export function refreshSite(): Promise<void> {
  refreshed ??= refresh();
  return refreshed;
}

export function useOperatorLinks(): Links {
  const { links, chineseLinks } = useSnapshot(operator).site;
  return useSnapshot(language).active === "en" ? links : { ...links, ...chineseLinks };
}
