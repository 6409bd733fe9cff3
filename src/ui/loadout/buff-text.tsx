import { i18n } from "@lingui/core";
import { Trans } from "@lingui/react/macro";
import type { Buff } from "#engine/catalogue/types.ts";
import type { AnyStat, Effect } from "#engine/effects/effects.ts";
import { describeEffect } from "../game/describe.ts";
import type { GameNames } from "../game/names.ts";
import { STAT_LABELS } from "../game/stat-labels.ts";
import { useGame } from "../game/use-game.ts";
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
