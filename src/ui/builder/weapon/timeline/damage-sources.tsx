import { useLingui } from "@lingui/react/macro";
import type { SourceShare } from "#engine/combat/simulation/study.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { ShareBars } from "./share-bars.tsx";

export function DamageSources({ sources }: { sources: readonly SourceShare[] }) {
  const { t } = useLingui();
  const { names } = useGame();

  function describe({ kind, name = "", type }: SourceShare) {
    if (kind === "extra") return { label: t`Extra hits`, colour: type ?? "accent-fill" };
    if (!type) {
      const attack = names.term(name);
      return { label: t`Hits: ${attack}`, colour: "accent-fill" };
    }
    const status = t(STAT_LABELS[type]);
    return { label: t`${status} status`, colour: type };
  }

  if (sources.length === 0) return <p className="hint">{t`The target takes no damage.`}</p>;
  const bars = sources.map((source) => ({ ...describe(source), share: source.share }));
  return <ShareBars label={t`Damage by source`} bars={bars} />;
}
