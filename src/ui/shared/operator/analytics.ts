import { operator, refreshSite } from "./site.ts";

type EventName = "pageview" | "mod new" | "mod ocr" | "link click" | "language select";

const mayCount = () =>
  isSecureContext &&
  navigator.doNotTrack !== "1" &&
  !Reflect.get(navigator, "globalPrivacyControl");

/** Only the first part of the path, such as `/weapon`: the rest holds the player's build. */
function toolPath(pathname: string): string {
  const [tool] = pathname.slice(import.meta.env.BASE_URL.length).split("/");
  return import.meta.env.BASE_URL + tool;
}

/** Sends nothing unless the operator has set a path for it. */
export function track(
  name: EventName,
  props: Record<string, string | number> = {},
  pathname = location.pathname,
): void {
  const url = location.origin + toolPath(pathname);
  const event = { name, domain: location.hostname, url, props };
  void refreshSite().then(() => {
    const { analytics } = operator.site;
    if (!analytics || !navigator.onLine || !mayCount()) return;
    fetch(analytics, {
      method: "POST",
      body: JSON.stringify(event),
      credentials: "omit",
      referrerPolicy: "origin",
      keepalive: true,
    }).catch(() => {});
  });
}

let counted: string | undefined;

/** A builder changes its address with every edit, so only a change of tool counts as a page view. */
export function trackPageView(pathname: string): void {
  if (toolPath(pathname) === counted) return;
  counted = toolPath(pathname);
  track("pageview", {}, pathname);
}

export function trackOutsideLinks(): void {
  addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a");
    if (link && link.target === "_blank") track("link click", { host: link.host });
  });
}
