/**
 * What Home says of the player's things. It is finished text, so Home draws the last one at once,
 * without the catalogue. Each feature then works its own out again, and reports it.
 */

import { useEffect } from "react";
import { proxy, ref } from "valtio";
import { keepFeed, readFeed } from "#db/caches/feeds.ts";
import type { Config } from "#db/player/last-builds.ts";
import type { Verdict } from "#engine/rivens/verdict/verdict.ts";
import { language } from "#ui/shared/i18n/language.ts";
import { readOrSkip } from "#ui/shared/storage/reading.ts";
import { save } from "#ui/shared/storage/saving.ts";
import type { Pictured } from "../pictures/item-picture.tsx";

interface BuildGlance {
  address: string;
  config?: Config;
  picture: Pictured;
  name: string;
  caption: string;
  goal: string;
  figure: string;
}

interface StepGlance {
  picture: Pictured;
  weapon: string;
  title: string;
  cost: string;
  change: string;
  scores: string[];
}

export interface Glances {
  gear: {
    /** The equipped one. Without it, the builds are those edited last. */
    loadout?: { id: string; name: string };
    builds: BuildGlance[];
    /** The fight that the kill times are for. */
    fight: string;
  };
  upgrade: StepGlance | "noWeapons" | "searching" | "failed" | "nothing";
  rivens: { total: number; waiting: number; counts: Partial<Record<Verdict["kind"], number>> };
}

export const NO_RIVENS = { total: 0, waiting: 0, counts: {} };

export const glances = proxy({
  shown: ref<Partial<Glances>>({}),
  /** Those that are known to hold for what is stored now. */
  isCurrent: {} as Partial<Record<keyof Glances, boolean>>,
});

/** Text of another language or release is not shown. */
const edition = () => `${import.meta.env.VERSION} ${language.active}`;

let restored: string | undefined;

export async function restoreGlances(): Promise<void> {
  if (restored === edition()) return;
  restored = edition();
  const stored = await readOrSkip(() => readFeed("glances"));
  glances.shown = ref(stored?.edition === restored ? stored.shown : {});
}

/** Reports a glance, which is undefined while it is being worked out. */
export function useGlance<Id extends keyof Glances>(id: Id, glance: Glances[Id] | undefined): void {
  const text = JSON.stringify(glance);
  useEffect(() => {
    if (!text) return undefined;
    glances.isCurrent[id] = true;
    if (text !== JSON.stringify(glances.shown[id])) {
      const shown = { ...glances.shown, [id]: JSON.parse(text) };
      glances.shown = ref(shown);
      void save(() => keepFeed("glances", { edition: edition(), shown }), true);
    }
    return () => {
      glances.isCurrent[id] = false;
    };
  }, [id, text]);
}
