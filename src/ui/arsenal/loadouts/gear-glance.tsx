import { useLingui } from "@lingui/react/macro";
import { useSnapshot } from "valtio";
import { type Config, itemIdIn, listRecentBuilds } from "#db/player/last-builds.ts";
import { readEquipped, type StoredLoadout } from "#db/player/loadouts.ts";
import { readArsenalData } from "#db/sync/player-data.ts";
import { type AnyBuild, isUnitBuild } from "#engine/model/builds/any-build.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { PLACES, type Place } from "#engine/model/loadouts/loadout.ts";
import {
  describeTimedFight,
  itemName,
  openAnyBuild,
  scoreInWords,
} from "#ui/game/builds/any-build.ts";
import { useMeasured } from "#ui/game/builds/use-measured.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { useGlance } from "#ui/game/owning/glances.ts";
import { pictureOf } from "#ui/game/pictures/item-picture.tsx";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import { useStored } from "#ui/shared/storage/reading.ts";
import { settings } from "#ui/shared/storage/settings.ts";
import { PLACE_LABELS } from "./labels.ts";
import { editedAt, openSupported } from "./supported-loadout.ts";

const RECENT_BUILDS = 3;

interface Shown {
  build: AnyBuild;
  address: string;
  config?: Config;
  /** Its place in the loadout, if there is one. */
  place?: Place | "exalted";
}

async function loadoutBuilds(catalogue: Catalogue, stored: StoredLoadout): Promise<Shown[]> {
  const { loadout, exalted } = await openSupported(catalogue, stored);
  const placed = PLACES.filter((place) => place !== "companion").flatMap((place) => {
    const build = loadout[place];
    return build ? { build, place, ...editedAt(build, stored.pieces[place]) } : [];
  });
  return [
    ...placed,
    ...exalted.map((build): Shown => ({ build, place: "exalted", ...editedAt(build) })),
  ];
}

/** Each opens by its item's address, as the builder does: in the player's fight of today. */
async function recentBuilds(catalogue: Catalogue): Promise<Shown[]> {
  const addresses = (await listRecentBuilds(RECENT_BUILDS)).map(itemIdIn);
  const opened = await Promise.all(addresses.map((address) => openAnyBuild(catalogue, address)));
  return opened.flatMap((own, at) =>
    own.ok ? { build: own.value.build, address: addresses[at] } : [],
  );
}

async function readShown(catalogue: Catalogue) {
  const stored = await readEquipped();
  return {
    loadout: stored && { id: stored.id, name: stored.name },
    builds: await (stored ? loadoutBuilds(catalogue, stored) : recentBuilds(catalogue)),
  };
}

/** Reports the equipped loadout to Home, or else the last builds, and draws nothing. */
export function GearGlance() {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { rules, burstWindow } = useSnapshot(settings);
  const sources = useStored(readArsenalData);
  const { answer, status } = useJob(
    [catalogue, sources, rules, burstWindow],
    typeof sources === "object" ? () => readShown(catalogue) : undefined,
  );
  const builds = answer?.builds ?? [];
  const scores = useMeasured((scoreOf) => builds.map(({ build }) => scoreOf(build)), [answer]);
  const isKnown = answer ? scores.isReady : sources === "unavailable" || status === "failed";

  function glanceOf({ build, place, ...link }: Shown, at: number) {
    return {
      ...link,
      picture: pictureOf(isUnitBuild(build) ? build.unit : build.weapon),
      name: itemName(build, names),
      caption: place === "exalted" ? t`Exalted` : place ? t(PLACE_LABELS[place].name) : "",
      ...scoreInWords(build, scores.value[at]),
    };
  }
  const fight = builds.map(({ build }) => describeTimedFight(build, names)).find(Boolean) ?? "";
  useGlance(
    "gear",
    isKnown ? { loadout: answer?.loadout, builds: builds.map(glanceOf), fight } : undefined,
  );
  return null;
}
