/** Auto-fill on a fresh weapon against the best builds of a public leaderboard. Our simulation judges both. */
import { join } from "node:path";
import { timePerKill } from "#engine/combat/simulation/time-per-kill.ts";
import { EVERYTHING } from "#engine/model/arsenal/inventory.ts";
import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import { advise } from "#engine/optimiser/weapon/advice.ts";
import { questionOf } from "#engine/optimiser/weapon/problem/question.ts";
import { loadCatalogue } from "../load-catalogue.ts";
import { freshOnBoard, isCrowdBoard, listedBuilds, type RivalBuild } from "../rival-builds.ts";
import { type Case, readSample } from "./cases.ts";

const MOST_SLOWER = 0.03;
/** A seed that Auto-fill does not use, and enough hits to tell a difference of 0.5%. */
const VERDICT = { seed: 99, hits: 400_000 };

function problemsWith(catalogue: Catalogue, listed: RivalBuild): string[] {
  const theirs = Math.min(
    ...listedBuilds(catalogue, listed).map((build) => timePerKill(build, VERDICT)),
  );
  const { best } = advise(questionOf(catalogue, freshOnBoard(catalogue, listed), EVERYTHING));
  const ours = best ? timePerKill(best.build, VERDICT) : Number.POSITIVE_INFINITY;
  return ours <= theirs * (1 + MOST_SLOWER)
    ? []
    : [
        `in our simulation Auto-fill kills in ${ours.toPrecision(3)} s, the listed build in ${theirs.toPrecision(3)} s`,
      ];
}

export function adviceCases(folder: string): Case[] {
  const catalogue = loadCatalogue();
  const { builds } = readSample<{ builds: RivalBuild[] }>(join(folder, "rival-builds.json"));
  return builds.map((listed) => ({
    id: `${listed.board} ${listed.weapon}`,
    subject: isCrowdBoard(listed) ? "crowd" : "enemy",
    run: () => problemsWith(catalogue, listed),
  }));
}
