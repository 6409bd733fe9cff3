/** The one thing that a row says of its activity. */

import { plural } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useSnapshot } from "valtio";
import { type Activity, lacksWeeksActs, type Progress } from "#engine/world/week/checklist.ts";
import { archonAt, seasonAt, shardOf, teshinWeeks } from "#engine/world/week/rotations.ts";
import type { SectionId } from "#engine/world/world-state.ts";
import { useWorldNames } from "#ui/game/data/world-names.ts";
import { formatNumber } from "#ui/shared/i18n/format.ts";
import { feed } from "../../feed/feed.ts";
import { useItemName } from "../../feed/item-names.ts";
import { Moment } from "../../time/countdown.tsx";
import { AdapterGain } from "./adapter-gain.tsx";
import type { Week } from "./use-week.ts";

const joined = (parts: (string | undefined)[]) => parts.filter(Boolean).join(" · ");

/** Why a section of the feed has nothing to show. */
export function Missing({ section }: { section: SectionId }) {
  const { t } = useLingui();
  const { state, problem, triedAt } = useSnapshot(feed);
  if (problem) return t`Needs a network`;
  if (!triedAt) return t`Loading…`;
  return state?.sections[section].isDamaged
    ? t`The feed could not be read`
    : t`Nothing in the feed now`;
}

export function Fact({
  activity,
  week,
  progress,
}: {
  activity: Activity;
  week: Week;
  progress: Progress;
}): ReactNode {
  const { t } = useLingui();
  const { name } = useWorldNames();
  const item = useItemName();
  const { now, state, onNow, advice, visit } = week;
  const names = (english: readonly string[]) => joined(english.map(name));
  const items = (english: readonly string[]) => joined(english.map(item));

  switch (activity) {
    case "baro": {
      if (visit.activation > now)
        return (
          <>
            {t`Arrives`} <Moment at={visit.activation} />
          </>
        );
      if (!visit.node) return <Missing section="trader" />;
      if (!advice.baro) return name(visit.node);
      const { count, ducats } = advice.baro;
      if (count === 0) return t`No mod or weapon that you lack`;
      return joined([t`You lack ${count}`, plural(ducats, { one: "# ducat", other: "# ducats" })]);
    }
    case "adapters": {
      const best = advice.adapters?.at(0);
      if (best?.status === "installed") return t`You have all these adapters`;
      if (!best?.scores || !advice.isFinal) return items(week.adapters);
      return (
        <span data-stale={advice.status !== "current"}>
          {item(best.family)} <AdapterGain offer={best} />
          {advice.adapters
            ?.slice(1, 2)
            .map(({ family, status }) => status !== "installed" && ` · ${item(family)}`)}
        </span>
      );
    }
    case "frames":
      if (advice.frames?.every(({ status }) => status === "owned"))
        return t`You own all these frames`;
      return items(advice.frames?.map((frame) => frame.name) ?? week.frames);
    case "archonHunt": {
      const boss = archonAt(now, state);
      const shard = shardOf(boss);
      return joined([name(boss).replace(/^Archon /, ""), shard && name(shard)]);
    }
    case "deepArchimedea":
    case "temporalArchimedea": {
      const found = onNow("archimedeas").find(({ kind }) => activity === `${kind}Archimedea`);
      return found ? (
        names(found.missions.map(({ type }) => type))
      ) : (
        <Missing section="archimedeas" />
      );
    }
    case "nightwave": {
      const all = lacksWeeksActs(now, state) ? 0 : progress.ticks.length;
      const done = all - progress.open.length;
      return all > 0 ? t`${done} of ${all} acts done` : <Missing section="nightwave" />;
    }
    case "sortie": {
      const sortie = onNow("sortie").at(0);
      return sortie ? names(sortie.missions.map(({ type }) => type)) : <Missing section="sortie" />;
    }
    case "teshin": {
      const { name: offer, cost } = teshinWeeks(now, state)[0].turn;
      return joined([item(offer), t`${cost} Steel Essence`]);
    }
    case "calendar": {
      const events = onNow("calendar").flatMap(({ days }) => days.flatMap((day) => day.events));
      const shard = events.find(
        (event) => event.kind === "prize" && /Archon (Shard|Crystal)/.test(event.name),
      );
      return joined([name(seasonAt(now, state)), shard && name(shard.name)]);
    }
    case "varzia": {
      if (onNow("varzia").length === 0) return <Missing section="varzia" />;
      return items(advice.varzia?.frames.slice(0, 2) ?? []) || t`Prime Resurgence`;
    }
    case "darvo": {
      const deal = onNow("darvo").at(0);
      if (!deal) return <Missing section="darvo" />;
      const price = formatNumber(deal.price);
      return joined([item(deal.item), deal.left > 0 ? t`${price} platinum` : t`Sold out`]);
    }
  }
}
