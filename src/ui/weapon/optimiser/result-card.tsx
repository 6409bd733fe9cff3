import { Trans, useLingui } from "@lingui/react/macro";
import { Check } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { FIRST_ELEMENT } from "#engine/effects/damage-types.ts";
import { STAT } from "#engine/effects/stats.ts";
import { planForma } from "#engine/loadout/forma.ts";
import { type Equipped, equippedIn } from "#engine/loadout/loadout.ts";
import { relativeChange } from "#engine/numbers.ts";
import { differenceOf, withChoicesOf } from "#engine/optimiser/weapon/difference.ts";
import { figureOf, isLessBetter } from "#engine/optimiser/weapon/figure.ts";
import type { Aim } from "#engine/optimiser/weapon/request.ts";
import type { WeaponBuild } from "#engine/weapon/build.ts";
import { sheetOf } from "#engine/weapon/figures.ts";
import { runSimulations } from "#workers/timeline.ts";
import { Button } from "../../components/button.tsx";
import { Change } from "../../components/change.tsx";
import { showToast } from "../../components/toasts.tsx";
import { STAT_LABELS } from "../../game/stat-labels.ts";
import { useGame } from "../../game/use-game.ts";
import { DamageIcon } from "../../icons/game-icon.tsx";
import { useEditor } from "../editor/editor.ts";
import { describeKillTime } from "../target/describe.ts";
import { describeFigure } from "./describe.ts";

function Simulated({ build, aim }: { build: WeaponBuild; aim: Aim & { kind: "kill" } }) {
  const { t } = useLingui();
  const [seconds, setSeconds] = useState<number | "failed">();
  useEffect(() => {
    runSimulations(build, aim.targets).then(setSeconds, () => setSeconds("failed"));
  }, [build, aim]);
  const time =
    seconds === undefined ? "…" : seconds === "failed" ? t`Unknown` : describeKillTime(seconds);
  return <Trans>expected; simulated {time}</Trans>;
}

function Changes({ from, to }: { from: WeaponBuild; to: WeaponBuild }) {
  const { t } = useLingui();
  const { names } = useGame();
  const { added, removed, perks, bonusElement, swapsPolarities } = differenceOf(from, to);
  const nameOf = ({ mod, rank }: Equipped) =>
    names.mod(mod) + (rank < mod.maxRank ? ` ${rank}/${mod.maxRank}` : "");
  const others = [
    ...perks.map(({ name }) => names.term(name)),
    ...(bonusElement ? [`${t`Bonus element`}: ${t(STAT_LABELS[bonusElement.type])}`] : []),
    ...(swapsPolarities ? [t`Swap polarities`] : []),
  ];
  return (
    <ul className="result-mods">
      {equippedIn(to.loadout).map((item) => (
        <li key={item.mod.key}>
          {added.includes(item) ? <ins>{nameOf(item)}</ins> : nameOf(item)}
        </li>
      ))}
      {others.map((text) => (
        <li key={text}>
          <ins>{text}</ins>
        </li>
      ))}
      {removed.map((item) => (
        <li key={`-${item.mod.key}`}>
          <del>{nameOf(item)}</del>
        </li>
      ))}
    </ul>
  );
}

interface ResultCardProps {
  build: WeaponBuild;
  aim: Aim;
  /** It will not be replaced in a moment, so it is worth simulating. */
  isFinal: boolean;
}

/** A found build, against the one in the builder. */
export function ResultCard({ build: found, aim, isFinal }: ResultCardProps) {
  const { t } = useLingui();
  const { history, build, edit } = useEditor();
  const { value, plan, elements } = useMemo(
    () => ({
      value: figureOf(found, aim),
      plan: planForma(found.weapon, found.loadout, found.polarities ?? undefined),
      elements: sheetOf(found, "dealt").attacks[0].types.filter(
        ({ id }) => STAT[id] >= FIRST_ELEMENT,
      ),
    }),
    [found, aim],
  );
  const change = relativeChange(
    value,
    useMemo(() => figureOf(build, aim), [build, aim]),
  );
  const { isSame } = differenceOf(build, found);
  const { forma } = plan;

  function apply(): void {
    edit(withChoicesOf(build, found));
    showToast({ text: t`Build applied.`, action: { label: t`Undo`, run: history.undo } });
  }

  return (
    <article className="result">
      <header>
        <p>
          <strong>{describeFigure(aim, value)}</strong>{" "}
          {!isSame && change > -1 && Number.isFinite(change) && (
            <Change value={change} isBetter={change < 0 === isLessBetter(aim)} />
          )}
          <span className="hint">
            {aim.kind === "kill" && isFinal && <Simulated build={found} aim={aim} />}
          </span>
        </p>
        <Button icon={isSame ? Check : undefined} disabled={isSame} onClick={apply}>
          {isSame ? t`In use` : t`Apply`}
        </Button>
      </header>
      <p className="cluster hint">
        {elements.map(({ id }) => (
          <span key={id} className="result-element">
            <DamageIcon type={id} /> {t(STAT_LABELS[id])}
          </span>
        ))}
        <span className={plan.fits ? "tag" : "tag warn"}>
          {plan.fits ? t`${forma} Forma` : t`Over capacity`}
        </span>
      </p>
      <Changes from={build} to={found} />
    </article>
  );
}
