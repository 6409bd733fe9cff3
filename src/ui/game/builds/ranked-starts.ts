import { rankedBuildOf } from "#engine/links/ranking.ts";
import type { Question } from "#engine/optimiser/search/question.ts";
import { language } from "#ui/shared/i18n/language.ts";
import { loadGameData } from "../data/load.ts";
import { loadRankingOrNone } from "../data/ranking.ts";

/** A search for a quick kill starts from the weapon's build in the ranking. If that does not load, it starts from nothing. */
export async function withRankedStart(question: Question): Promise<Question> {
  const { weapon, scenario } = question.build;
  if (scenario.goal !== "kill") return question;
  const { catalogue } = await loadGameData(language.active);
  const ranking = await loadRankingOrNone();
  const start = rankedBuildOf(catalogue, ranking, weapon.id);
  return start ? { ...question, starts: [start] } : question;
}
