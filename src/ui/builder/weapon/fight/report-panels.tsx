/** The panels that explain a time per kill. */
import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import type { DamageShare, FightReport, Uptime } from "#engine/combat/simulation/report.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { CONDITION_LABELS } from "#ui/game/labels/conditions.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { type ShareBar, ShareBars } from "../timeline/share-bars.tsx";

/** A smaller share explains nothing, and would only lengthen the list. */
const LEAST_SHARE = 0.003;

const isSeen = ({ share }: { share: number }) => share >= LEAST_SHARE;

export function SourcesPanel({ sources }: Pick<FightReport, "sources">) {
  const { t } = useLingui();
  function barOf({ kind, type, onNeighbours, share }: DamageShare): ShareBar {
    const status = type ? t(STAT_LABELS[type]) : "";
    const labels = {
      direct: t`Direct hits`,
      explosion: t`Explosions`,
      extra: type ? t`Extra ${status} hits` : t`Extra hits`,
      influence: t`Melee Influence: ${status}`,
      status: t`${status} status`,
    };
    const hint = onNeighbours ? t`on neighbours` : undefined;
    return { label: labels[kind], hint, share, colour: type };
  }
  return (
    <Panel title={t`Damage by source`}>
      {sources.length === 0 ? (
        <p className="hint">{t`The target takes no damage.`}</p>
      ) : (
        <ShareBars label={t`Shares of the damage`} bars={sources.filter(isSeen).map(barOf)} />
      )}
    </Panel>
  );
}

export function UptimePanel({ uptimes }: Pick<FightReport, "uptimes">) {
  const { t } = useLingui();
  const { names } = useGame();
  function barOf({ source, condition, maxStacks, meanStacks, share }: Uptime): ShareBar {
    const mean = formatNumber(meanStacks, 1);
    const stacks = maxStacks > 1 ? [t`mean ${mean} of ${maxStacks}`] : [];
    const hint = [t(CONDITION_LABELS[condition]), ...stacks].join(" · ");
    return { label: names.source(source), hint, share, colour: "good" };
  }
  if (uptimes.length === 0) return null;
  return (
    <Panel title={t`Buff uptime`}>
      <ShareBars label={t`Shares of the fight`} bars={uptimes.map(barOf)} />
    </Panel>
  );
}

type Activity = keyof FightReport["time"];

const ACTIVITIES: Record<Activity, { label: MessageDescriptor; colour: string }> = {
  firing: { label: msg`Attacking`, colour: "accent-fill" },
  charging: { label: msg`Charging the gauge`, colour: "cold" },
  transforming: { label: msg`Transforming`, colour: "void" },
  windingUp: { label: msg`Winding up`, colour: "heat" },
  reloading: { label: msg`Reloading`, colour: "line-strong" },
};

export function TimePanel({ time }: Pick<FightReport, "time">) {
  const { t } = useLingui();
  const bars = (Object.keys(ACTIVITIES) as Activity[]).map((activity) => {
    const { label, colour } = ACTIVITIES[activity];
    return { label: t(label), colour, share: time[activity] };
  });
  return (
    <Panel title={t`Time spent`}>
      <ShareBars label={t`Shares of the fight`} bars={bars.filter(isSeen)} />
    </Panel>
  );
}
