import "uplot/dist/uPlot.min.css";
import "./chart.css";
import { useEffect, useRef } from "react";
import UPlot from "uplot";
import { useSnapshot } from "valtio";
import { settings } from "../storage/settings.ts";
import { chartData, chartOptions, type Plot } from "./chart-options.ts";

/** Redraws whenever `plot` is a new object. */
export function Chart({ title, plot }: { title: string; plot: Plot }) {
  const box = useRef<HTMLDivElement>(null);
  const { theme } = useSnapshot(settings);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a canvas keeps the colours of the theme it was drawn in
  useEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const chart = new UPlot(chartOptions(plot, element), chartData(plot), element);
    const observer = new ResizeObserver(() =>
      chart.setSize({ width: element.clientWidth, height: chart.height }),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [plot, theme]);

  return (
    <figure className="stack chart">
      <figcaption className="eyebrow">{title}</figcaption>
      <div ref={box} />
    </figure>
  );
}
