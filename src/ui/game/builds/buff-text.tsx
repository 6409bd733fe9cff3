import { i18n } from "@lingui/core";
import { Trans } from "@lingui/react/macro";
import type { Buff } from "#engine/model/catalogue/types.ts";
import type { AnyStat, Effect } from "#engine/model/effects/effects.ts";
import type { GameNames } from "../data/names.ts";
import { useGame } from "../data/use-game.ts";
import { describeEffect } from "../labels/describe-effects.ts";
import { STAT_LABELS } from "../labels/stats.ts";
import { CoverageTag } from "./mod-text.tsx";

export function buffTitle({ name, element, owner }: Buff, names: GameNames): string {
  const detail = element ? i18n._(STAT_LABELS[element]) : names.item(owner);
  return detail ? `${names.buff(name)} (${detail})` : names.buff(name);
}

export function BuffText({ buff, effects }: { buff: Buff; effects: readonly Effect<AnyStat>[] }) {
  const { names } = useGame();
  return (
    <span className="row-text">
      <strong>{buffTitle(buff, names)}</strong>
      <span className="hint">
        {effects.map(describeEffect).join(" · ")}{" "}
        {buff.effects.length === 0 && !buff.unitEffects?.length && (
          <CoverageTag coverage="notCounted" />
        )}
        {buff.dated && (
          <span className="tag warn">
            <Trans>figure from 2022</Trans>
          </span>
        )}
      </span>
    </span>
  );
}
