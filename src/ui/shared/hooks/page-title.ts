import { useLingui } from "@lingui/react/macro";
import { useEffect } from "react";

/** Without a title, the page has the app's own. */
export function usePageTitle(title?: string): void {
  const { t } = useLingui();
  const text = title ? `${title} · Voidsmith` : t`Voidsmith · Warframe builds, proven`;
  useEffect(() => {
    document.title = text;
  }, [text]);
}
