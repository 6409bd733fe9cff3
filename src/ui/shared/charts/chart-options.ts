import UPlot from "uplot";
import { formatCompact, formatNumber } from "../i18n/format.ts";

const HEIGHT = 220;
/** Events of one instant are drawn this far apart, since a chart holds one value for each x. */
const TIE_BREAK = 1e-7;

export interface Line {
  label: string;
  /** A colour token, without its dashes. */
  colour: string;
  x: ArrayLike<number>;
  /** Values that are not finite are not drawn. */
  y: ArrayLike<number>;
  shape: "steps" | "line" | "points" | "bars";
  isDashed?: boolean;
  isOnRight?: boolean;
}

export interface Plot {
  xLabel: string;
  lines: Line[];
}

export function chartData({ lines }: Plot): UPlot.AlignedData {
  return UPlot.join(
    lines.map(({ x, y }) => {
      const rising = Array.from(x);
      for (let at = 1; at < rising.length; at++)
        rising[at] = Math.max(rising[at], rising[at - 1] + TIE_BREAK);
      return [rising, Array.from(y, (value) => (Number.isFinite(value) ? value : null))];
    }),
  );
}

/** A canvas cannot read CSS variables, so the page resolves them. */
function colourOf(token: string, element: HTMLElement): string {
  element.style.outlineColor = `var(--${token})`;
  return getComputedStyle(element).outlineColor;
}

function seriesOf(line: Line, colour: string): UPlot.Series {
  const { label, shape, isDashed, isOnRight } = line;
  const paths = {
    steps: UPlot.paths.stepped?.({ align: 1 }),
    line: UPlot.paths.linear?.(),
    points: () => null,
    bars: UPlot.paths.bars?.({ size: [0.9, 48, 5] }),
  };
  return {
    label,
    scale: isOnRight ? "right" : "y",
    stroke: colour,
    fill: shape === "bars" && !isDashed ? colour : undefined,
    width: 2,
    dash: isDashed && shape !== "bars" ? [6, 4] : undefined,
    paths: paths[shape],
    points: { show: shape === "points" || shape === "line", size: 5, fill: colour },
    spanGaps: true,
    value: (_, value) => (value == null ? "–" : formatNumber(value, value < 100 ? 2 : 0)),
  };
}

export function chartOptions({ xLabel, lines }: Plot, element: HTMLElement): UPlot.Options {
  const rule = { stroke: colourOf("line", element), width: 1 };
  const font = `12px ${getComputedStyle(element).fontFamily}`;
  const axis: UPlot.Axis = {
    stroke: colourOf("muted", element),
    font,
    grid: rule,
    ticks: { ...rule, size: 4 },
    values: (_, ticks) => ticks.map(formatCompact),
  };
  const fromZero: UPlot.Scale = { range: (_, __, max) => [0, max * 1.05 || 1] };
  const hasBars = lines.some(({ shape }) => shape === "bars");
  const right = { ...axis, scale: "right", side: 1, size: 44, grid: { show: false } };
  return {
    width: element.clientWidth,
    height: HEIGHT,
    cursor: { drag: { x: false }, y: false },
    scales: {
      x: {
        time: false,
        range: (_, min, max) => {
          const margin = (max - min) * (hasBars ? 0.08 : 0.01) || 0.5;
          return [min - margin, max + margin];
        },
      },
      y: fromZero,
      right: fromZero,
    },
    axes: [
      { ...axis, size: 26, label: xLabel, labelFont: font, labelSize: 18 },
      { ...axis, size: 48 },
      ...(lines.some(({ isOnRight }) => isOnRight) ? [right] : []),
    ],
    series: [
      { label: xLabel, value: (_, value) => (value == null ? "–" : formatNumber(value)) },
      ...lines.map((line) => seriesOf(line, colourOf(line.colour, element))),
    ],
  };
}
