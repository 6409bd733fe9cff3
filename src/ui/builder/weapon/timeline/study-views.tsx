import { Trans, useLingui } from "@lingui/react/macro";
import { useState } from "react";
import type { Study } from "#engine/combat/simulation/study.ts";
import { Chart } from "#ui/shared/charts/chart.tsx";
import { Segmented } from "#ui/shared/components/fields.tsx";
import { TabBar } from "#ui/shared/components/tab-bar.tsx";
import { DamageSources } from "./damage-sources.tsx";
import { hitsPlot, layersPlot, levelPlot, spreadPlot, stacksPlot } from "./plots.ts";
import { TimelineTable } from "./timeline-table.tsx";

export type StudyView = "chart" | "table" | "statuses" | "sources" | "spread" | "level";

interface StudyViewsProps {
  studies: Study[];
  /** One for each study. */
  titles: string[];
  view: StudyView;
  onChange(view: StudyView): void;
}

/** For the views that have room for one build only. */
function OneStudy({ studies, titles, view }: StudyViewsProps) {
  const { t } = useLingui();
  const [position, setPosition] = useState(0);
  const { timeline, sources } = studies[position];
  return (
    <>
      {studies.length > 1 && (
        <Segmented
          label={t`Build`}
          choices={titles.map((label, value) => ({ value, label }))}
          value={position}
          onChange={setPosition}
        />
      )}
      {view === "table" ? (
        <TimelineTable key={position} timeline={timeline} fileName={titles[position]} />
      ) : (
        <DamageSources sources={sources} />
      )}
    </>
  );
}

export function StudyViews(props: StudyViewsProps) {
  const { t } = useLingui();
  const { studies, view, onChange } = props;
  const hasStacks = studies.some(({ timeline }) => timeline.stacks.length > 0);
  const hasKills = studies.some(({ killedShare }) => killedShare > 0);
  return (
    <TabBar
      label={t`Views of the fight`}
      choices={[
        { value: "chart", label: t`Chart` },
        { value: "table", label: t`Table` },
        { value: "statuses", label: t`Statuses` },
        { value: "sources", label: t`Sources` },
        { value: "spread", label: t`Spread` },
        { value: "level", label: t`By level` },
      ]}
      value={view}
      onChange={onChange}
    >
      {view === "chart" && (
        <>
          <Chart
            title={t`The target in a typical run (armour on the right)`}
            plot={layersPlot(studies)}
          />
          <Chart
            title={t`Damage of each shot and tick (ammo on the right)`}
            plot={hitsPlot(studies)}
          />
        </>
      )}
      {(view === "table" || view === "sources") && <OneStudy {...props} />}
      {view === "statuses" &&
        (hasStacks ? (
          <Chart title={t`Status stacks on the target`} plot={stacksPlot(studies)} />
        ) : (
          <p className="hint">
            <Trans>No status effect landed in this run.</Trans>
          </p>
        ))}
      {view === "spread" &&
        (hasKills ? (
          <Chart title={t`Time to kill over all runs`} plot={spreadPlot(studies)} />
        ) : (
          <p className="hint">
            <Trans>No run ended in a kill.</Trans>
          </p>
        ))}
      {view === "level" && (
        <Chart title={t`Seconds to kill at each level`} plot={levelPlot(studies)} />
      )}
    </TabBar>
  );
}
