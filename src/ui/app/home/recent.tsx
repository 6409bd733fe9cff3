import { lazy } from "react";
import type { StoredBuild } from "#db/database.ts";
import { Optional } from "#ui/shared/components/optional.tsx";
import { useLoaded } from "#ui/shared/hooks/use-loaded.ts";
import { hasStoredAnything } from "#ui/shared/storage/has-stored.ts";

const COUNT = 3;

const RecentBuilds = lazy(async () => ({
  default: (await import("#ui/game/pickers/recent-builds.tsx")).RecentBuilds,
}));

async function readRecent(): Promise<StoredBuild[]> {
  if (!(await hasStoredAnything())) return [];
  return (await import("#db/player/last-builds.ts")).listRecentBuilds(COUNT);
}

/** Loads the engine and the catalogue only for a player who has builds. */
export function Recent() {
  const builds = useLoaded(readRecent) ?? [];
  return <Optional>{builds.length > 0 && <RecentBuilds builds={builds} />}</Optional>;
}
