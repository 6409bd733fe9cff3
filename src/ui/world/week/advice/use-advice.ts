import { useSnapshot } from "valtio";
import { readFeed, type WeekAdvice } from "#db/caches/feeds.ts";
import { readArsenalData } from "#db/sync/player-data.ts";
import { fingerprintOf } from "#engine/sync/records.ts";
import { RULES_VERSION } from "#ui/game/data/ranking.ts";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import { useStored } from "#ui/shared/storage/reading.ts";
import { settings } from "#ui/shared/storage/settings.ts";
import type { Offers } from "./work-out.ts";

/** Lets the page draw, and a run of taps end, before the work starts. */
const DELAY_MILLISECONDS = 500;

const readArsenal = async () => fingerprintOf([...(await readArsenalData()).values()].join());

export interface Advice {
  /** The last that was worked out, which may be about another week. */
  kept: WeekAdvice | undefined;
  status: "current" | "notAsked" | "working" | "failed";
  retry(): void;
}

/** Nothing is worked out while what is kept still answers the question, or unless it `isWanted`. */
export function useAdvice(offers: Offers, isWanted: boolean): Advice {
  const { rules, burstWindow } = useSnapshot(settings);
  const stored = useStored(async () => (await readFeed("weekAdvice")) ?? null);
  const arsenal = useStored(readArsenal);
  const kept = stored && stored !== "unavailable" ? stored : undefined;
  const question = String(
    fingerprintOf(JSON.stringify([RULES_VERSION, rules, burstWindow, arsenal, offers])),
  );
  const isCurrent = kept?.question === question;
  const isDue = isWanted && !isCurrent && stored !== undefined && arsenal !== undefined;
  const job = useJob(
    [question],
    isDue
      ? async ({ signal }) =>
          (await import("./work-out.ts")).workOutAdvice(offers, question, signal)
      : undefined,
    { delay: DELAY_MILLISECONDS },
  );
  const pending = job.status === "failed" ? "failed" : isWanted ? "working" : "notAsked";
  return { kept, status: isCurrent ? "current" : pending, retry: () => void job.start() };
}
