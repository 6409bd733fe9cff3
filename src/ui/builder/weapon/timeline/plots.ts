/** A study's figures as chart lines. An overlaid build is dashed. */
import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { LAYERS } from "#engine/combat/rules/common/rule-set.ts";
import type { Study } from "#engine/combat/simulation/study.ts";
import type { TimelineColumn } from "#engine/combat/simulation/timeline.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import type { Line, Plot } from "#ui/shared/charts/chart-options.ts";
import { COLUMN_LABELS } from "./labels.ts";

/** A and B name the builds in legends, where their weapons' names would not fit and may be the same. */
export const letterOf = (position: number) => "AB"[position];
export const colourOf = (position: number) => ["accent", "cold"][position];

function overlaid(
  studies: Study[],
  xLabel: string,
  linesOf: (study: Study, position: number) => Line[],
): Plot {
  const lines = studies.flatMap((study, position) =>
    linesOf(study, position).map((line) => ({
      isDashed: position > 0,
      ...line,
      label: studies.length > 1 ? `${letterOf(position)} · ${line.label}` : line.label,
    })),
  );
  return { xLabel, lines };
}

const overTime = (studies: Study[], linesOf: (study: Study, position: number) => Line[]) =>
  overlaid(studies, i18n._(COLUMN_LABELS.time), linesOf);

function columnLine({ timeline }: Study, column: TimelineColumn, look: Partial<Line>): Line[] {
  const { time, [column]: values } = timeline.columns;
  if (!values.some((value) => value > 0)) return [];
  const y = look.shape === "points" ? values.map((value) => value || Number.NaN) : values;
  const label = i18n._(COLUMN_LABELS[column]);
  return [{ label, colour: column, x: time, y, shape: "steps", ...look }];
}

export const layersPlot = (studies: Study[]) =>
  overTime(studies, (study) =>
    LAYERS.flatMap((layer) => columnLine(study, layer, { isOnRight: layer === "armor" })),
  );

export const hitsPlot = (studies: Study[]) =>
  overTime(studies, (study, position) => [
    ...columnLine(study, "damage", { shape: "points", colour: colourOf(position) }),
    ...columnLine(study, "dot", { shape: "points", colour: ["slash", "gas"][position] }),
    ...columnLine(study, "ammo", { colour: "line-strong", isOnRight: true }),
  ]);

export const stacksPlot = (studies: Study[]) =>
  overTime(studies, ({ timeline }) =>
    timeline.stacks.map(({ type, values }) => ({
      label: i18n._(STAT_LABELS[type]),
      colour: type,
      x: timeline.columns.time,
      y: values,
      shape: "steps",
    })),
  );

export const spreadPlot = (studies: Study[]) =>
  overTime(studies, ({ histogram }, position) => [
    {
      label: t`Runs (%)`,
      colour: colourOf(position),
      x: histogram.map(({ from, to }) => (from + to) / 2),
      y: histogram.map(({ share }) => 100 * share),
      shape: "bars",
    },
  ]);

export const levelPlot = (studies: Study[]) =>
  overlaid(studies, t`Level`, ({ byLevel }, position) => {
    const shared = { colour: colourOf(position), x: byLevel.map(({ level }) => level) };
    return [
      {
        ...shared,
        label: t`Median`,
        y: byLevel.map(({ median }) => median),
        shape: "line",
        isDashed: false,
      },
      {
        ...shared,
        label: t`Expected`,
        y: byLevel.map(({ expected }) => expected),
        shape: "line",
        isDashed: true,
      },
    ];
  });
