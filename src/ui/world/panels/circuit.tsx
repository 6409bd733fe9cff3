import { Trans, useLingui } from "@lingui/react/macro";
import { Link } from "@tanstack/react-router";
import { weekEnd } from "#engine/world/week/periods.ts";
import { circuitWeeks, type Prizes } from "#engine/world/week/rotations.ts";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { useNow } from "#ui/shared/device/ticks.ts";
import { useWorldState } from "../feed/feed.ts";
import { useItemName } from "../feed/item-names.ts";
import { Countdown, Moment } from "../time/countdown.tsx";
import { Entry, Fold } from "./entries.tsx";
import type { PanelProps } from "./section.tsx";

function useWeeks(prizes: Prizes) {
  const name = useItemName();
  return circuitWeeks(prizes, useNow(weekEnd), useWorldState()).map((week) => ({
    ...week,
    text: week.turn.map(name).join(" · "),
  }));
}

export function ComingWeeks({ prizes }: { prizes: Prizes }) {
  const { t } = useLingui();
  return (
    <Fold
      title={prizes === "frames" ? t`Frames of the coming weeks` : t`Adapters of the coming weeks`}
    >
      {useWeeks(prizes)
        .slice(1)
        .map(({ start, text }) => (
          <Entry key={start} title={text} details={[<Moment key="start" at={start} />]} />
        ))}
    </Fold>
  );
}

export function CircuitPanel({ title }: PanelProps) {
  const { t } = useLingui();
  const [frames] = useWeeks("frames");
  const [adapters] = useWeeks("adapters");
  return (
    <Panel title={title} actions={<Countdown to={frames.end} />}>
      <ul className="rows">
        <Entry title={frames.text} details={[t`Warframes`]} />
        <Entry title={adapters.text} details={[t`Incarnon adapters, on the Steel Path`]} />
      </ul>
      <Link className="button" to="/week">
        <Trans>Rank them for me</Trans>
      </Link>
      <ComingWeeks prizes="frames" />
      <ComingWeeks prizes="adapters" />
    </Panel>
  );
}
