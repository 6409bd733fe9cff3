import type { NavigateOptions } from "@tanstack/react-router";
import type { Entry } from "#ui/game/search/entries.ts";

/** Something that the search box can open. */
export interface Result extends Entry {
  link: NavigateOptions;
  /** For what no address names, such as which song is open. It runs before the link is followed. */
  prepare?(): Promise<void>;
}
