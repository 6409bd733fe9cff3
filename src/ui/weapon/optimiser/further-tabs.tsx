import { Trans, useLingui } from "@lingui/react/macro";
import { useEffect, useEffectEvent, useState } from "react";
import type { Found } from "#engine/optimiser/tasks.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { Button } from "../../components/button.tsx";
import { TabBar } from "../../components/tab-bar.tsx";
import { PurchaseList } from "./purchase-list.tsx";
import { ResultCard } from "./result-card.tsx";
import { type Topic, useFurther } from "./use-further.ts";
import type { Outcome } from "./use-optimiser.ts";

const FIRST_SHOWN = 5;

export function FurtherTabs({ outcome, winner }: { outcome: Outcome; winner: Found<WeaponBuild> }) {
  const { t } = useLingui();
  const [topic, setTopic] = useState<Topic>("top");
  const [showsAll, setShowsAll] = useState(false);
  const { findings, isRunning, start, cancel } = useFurther(outcome, winner);
  const { entries, done, isComplete } = findings[topic];
  const shown = showsAll ? entries : entries.slice(0, FIRST_SHOWN);
  const { aim } = outcome.request;

  const open = useEffectEvent((opened: Topic) =>
    findings[opened].isComplete ? cancel() : start(opened),
  );
  useEffect(() => void open(topic), [topic]);

  const notes = {
    top: t`Each is the best build that lacks two of the mods of every build above it.`,
    elements: t`The best build for each way to pair Heat, Cold, Electricity and Toxin.`,
    next: t`What the best build gains from one more mod at full rank.`,
  };
  const nothing = {
    top: t`No other build differs enough.`,
    elements: t`No build meets the constraints.`,
    next: t`No single mod that you lack would improve this build.`,
  };
  const count = entries.length;

  return (
    <TabBar
      label={t`More results`}
      choices={[
        { value: "top", label: t`Top five` },
        { value: "elements", label: t`By element` },
        { value: "next", label: t`Get next` },
      ]}
      value={topic}
      onChange={setTopic}
    >
      <p className="hint">{isComplete && count === 0 ? nothing[topic] : notes[topic]}</p>
      {!isComplete && (
        <div className="further-progress">
          <progress aria-label={t`Searching for a better build`} value={done} />
          <Button onClick={isRunning ? cancel : () => start(topic)}>
            {isRunning ? t`Stop` : t`Search again`}
          </Button>
        </div>
      )}
      {topic === "next" ? (
        <PurchaseList
          purchases={shown.filter((entry) => "item" in entry)}
          aim={aim}
          winner={winner}
        />
      ) : (
        shown.map(({ id, build }) => <ResultCard key={id} build={build} aim={aim} isFinal />)
      )}
      {shown.length < count && (
        <Button onClick={() => setShowsAll(true)}>
          <Trans>Show all {count}</Trans>
        </Button>
      )}
    </TabBar>
  );
}
