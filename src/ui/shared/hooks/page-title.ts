import { useLingui } from "@lingui/react/macro";
import { useEffect } from "react";

/** Sets the title of the browser's tab. Without `title`, it is the app's name and slogan. */
export function usePageTitle(title?: string): void {
  const { t } = useLingui();
  const text = title ? `${title} · Voidsmith` : t`Voidsmith · Warframe builds, proven`;
  useEffect(() => {
    document.title = text;
  }, [text]);
}
