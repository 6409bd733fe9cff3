import { rankSuggestions } from "#engine/optimiser/upgrades/list.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { type Glances, useGlance } from "#ui/game/owning/glances.ts";
import { type Sources, useSources } from "#ui/game/owning/upgrades/sources.ts";
import { describeStepGain } from "#ui/game/owning/upgrades/step-gain.tsx";
import type { Help } from "#ui/game/owning/upgrades/suggestions.ts";
import { useAnswers } from "#ui/game/owning/upgrades/use-answers.ts";
import { useStepText } from "#ui/game/owning/upgrades/use-step-text.tsx";
import { pictureOf } from "#ui/game/pictures/item-picture.tsx";
import { useQuestions } from "./use-questions.ts";

/** A whole arsenal takes a minute, so Home searches only this many, or the equipped loadout's. */
const WEAPONS_SEARCHED = 3;

function Step({ help, sources }: { help: Help; sources: Sources | null }) {
  const { names } = useGame();
  const { title, cost } = useStepText(help, sources);
  const { weapon } = help.weapon.question.build;
  useGlance("upgrade", {
    picture: pictureOf(weapon),
    weapon: names.item(weapon.name),
    title,
    cost,
    ...describeStepGain(help),
  });
  return null;
}

function NoStep({ reason }: { reason: Glances["upgrade"] }) {
  useGlance("upgrade", reason);
  return null;
}

/** Reports the top row of What next to Home, and draws nothing. */
export function UpgradeGlance() {
  const { questions, isCurrent, hasFailed } = useQuestions();
  const sources = useSources();
  const weapons = isCurrent ? questions?.weapons : undefined;
  const first = weapons?.filter(({ use }, place) => use === "equipped" || place < WEAPONS_SEARCHED);
  const kept = useAnswers(weapons, { isStopped: true });
  const searched = useAnswers(first);
  if (hasFailed || searched.status === "failed") return <NoStep reason="failed" />;
  if (!weapons || sources === undefined || kept.status !== "done") return null;
  if (weapons.length === 0) return <NoStep reason="noWeapons" />;

  const answerTo = (text: string) => searched.answers.get(text) ?? kept.answers.get(text);
  // A part of the answers would name one step, and a moment later another.
  if (first?.some(({ text }) => !answerTo(text)?.isFinal)) return <NoStep reason="searching" />;
  const [best] = rankSuggestions(
    weapons.flatMap((weapon) => {
      const upgrades = answerTo(weapon.text)?.answer;
      return upgrades ? { ...weapon, upgrades } : [];
    }),
  );
  return best ? <Step help={best.helps[0]} sources={sources} /> : <NoStep reason="nothing" />;
}
