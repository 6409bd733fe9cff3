import { useLocation } from "@tanstack/react-router";
import { useState } from "react";
import { useSnapshot } from "valtio";
import type { FissureFilter } from "#engine/world/fissures.ts";
import { changeFissureFilter, preferences } from "./preferences.ts";

declare module "@tanstack/react-router" {
  interface HistoryState {
    /** What the player searched for. */
    fissures?: FissureFilter;
  }
}

/** The player's own filter, or else that of a search, which is a visit and changes nothing stored. */
export function useFissureFilter() {
  const own = useSnapshot(preferences).fissures;
  const { key, fissures } = useLocation().state;
  const [edited, setEdited] = useState<{ key?: string; filter?: FissureFilter }>();
  const searched = edited && edited.key === key ? edited.filter : fissures;
  return {
    filter: searched ?? own,
    isSearched: searched !== undefined,
    change(fields: FissureFilter): void {
      if (searched) setEdited({ key, filter: { ...searched, ...fields } });
      else void changeFissureFilter(fields);
    },
    showOwn: () => setEdited({ key }),
  };
}
