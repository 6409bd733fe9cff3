import type { Answer } from "#db/caches/answers.ts";
import { questionOf } from "#engine/optimiser/weapon/problem/question.ts";
import { takesStaples } from "#engine/optimiser/weapon/staples.ts";
import { describeMeasure } from "#ui/game/builds/any-build.ts";
import { loadInventory } from "#ui/game/data/use-inventory.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { useJob } from "#ui/shared/hooks/use-job.ts";
import { offerUndo } from "#ui/shared/undo/offer-undo.ts";
import { saveWithUndo } from "#ui/shared/undo/undoable.ts";
import { solverFor } from "#workers/jobs/optimiser.ts";
import { reportSearchFailure } from "../../common/auto-fill/search-failure.ts";
import "./results.css";
import { useLingui } from "@lingui/react/macro";
import { useMemo } from "react";
import { writeRank } from "#db/player/inventory.ts";
import { withConstraints } from "#engine/model/builds/constraints.ts";
import { withSlotFreed } from "#engine/model/builds/pins.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { bestFormaPlan } from "#engine/model/slots/forma.ts";
import type { Equipped } from "#engine/model/slots/slots.ts";
import { buildAt } from "#ui/game/builds/open-weapon.ts";
import { fullAddressOf } from "#ui/game/builds/stored.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { CROWD_LABELS } from "#ui/game/labels/enemies.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { StatusNote } from "../../common/auto-fill/status.tsx";
import type { AutoFill } from "../../common/auto-fill/use-auto-fill.ts";
import { WEAPON_FILLER } from "./filler.ts";
import { OfferCard, type OfferCardProps } from "./offer-card.tsx";

const FEW_FORMA = 1;

/** Searches once for each answer, and only while the sheet is open. True while it searches. */
function useFewForma({ setFewForma }: AutoFill, wantedFor: Answer | undefined): boolean {
  const { catalogue } = useGame();
  const { build } = useEditor();
  const asked = wantedFor?.fewForma === undefined ? wantedFor?.question : undefined;
  async function search(question: string, signal: AbortSignal): Promise<void> {
    const frugal = withConstraints(build, { formaBudget: FEW_FORMA });
    const { best } = await solverFor(signal).advise(
      questionOf(catalogue, frugal, await loadInventory()),
    );
    setFewForma(question, best ? fullAddressOf(best.build) : null);
  }
  return (
    useJob([asked], asked ? ({ signal }) => search(asked, signal) : undefined, {
      onFailure: reportSearchFailure,
    }).status === "running"
  );
}

/** Takes a mod out of the inventory, and fills again without it. */
function useDisown({ restart }: AutoFill) {
  const { t } = useLingui();
  const { names } = useGame();
  const { history } = useEditor();
  return async ({ mod }: Equipped): Promise<void> => {
    const name = names.mod(mod);
    const text = t`${name} is no longer among your mods.`;
    const isSaved = await saveWithUndo(
      ["inventory"],
      () => writeRank(mod.key, null),
      text,
      (said, undo, terms) => offerUndo(said, () => undo().then(restart), terms),
    );
    if (!isSaved) return;
    const build = history.present();
    const slot = build.slots.findIndex((item) => item?.mod.key === mod.key && !item.isFree);
    if (slot >= 0 || build.constraints.everyMod) {
      const slots = slot < 0 ? build.slots : withSlotFreed(build.slots, slot);
      history.push(withConstraints({ ...build, slots }, { everyMod: false }));
    }
    restart();
  };
}

/** Says why a melee build has range and combo mods that add no damage, and offers to drop them. */
function StaplesNote({ autoFill }: { autoFill: AutoFill }) {
  const { t } = useLingui();
  const { build, constrain } = useEditor();
  const { requireRange, requireCombo } = build.constraints;
  if (!takesStaples(build) || !(requireRange || requireCombo)) return null;
  function fillWithout(): void {
    constrain({ requireRange: false, requireCombo: false });
    autoFill.restart();
  }
  return (
    <div className="status-note">
      <p className="hint">{t`Slots are kept for range and combo duration, which this figure does not reward.`}</p>
      <Button onClick={fillWithout}>{t`Use them for damage`}</Button>
    </div>
  );
}

export function ResultsSheet({ autoFill, onClose }: { autoFill: AutoFill; onClose(): void }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { build, edit } = useEditor();
  const disown = useDisown(autoFill);
  const { status, isRunning } = autoFill;
  const answer = isRunning || status === "outOfDate" ? undefined : autoFill.answer;
  const { best, fewForma, byElement, byCrowd, needsMany } = useMemo(() => {
    function buildOf(address: string | null | undefined): WeaponBuild | undefined {
      const opened = address ? buildAt(catalogue, address) : undefined;
      return opened?.ok ? opened.value.build : undefined;
    }
    const own = buildOf(answer?.best);
    return {
      best: own,
      needsMany: own && bestFormaPlan(own.weapon, own.slots, own.polarities).forma > FEW_FORMA,
      fewForma: buildOf(answer?.fewForma),
      byCrowd: (answer?.byCrowd ?? []).flatMap((address) => buildOf(address) ?? []),
      byElement: (answer?.byElement ?? []).map(({ address, element }) => ({
        element,
        own: buildOf(address),
      })),
    };
  }, [answer, catalogue]);
  const isSearching = useFewForma(autoFill, needsMany ? answer : undefined);
  const { scenario } = build;

  function card(own: WeaponBuild | undefined, rest: Pick<OfferCardProps, "title" | "element">) {
    if (!own) return null;
    const applied = WEAPON_FILLER.withChoicesOf(build, own);
    return (
      <OfferCard
        key={rest.title}
        {...rest}
        build={own}
        best={own === best ? undefined : best}
        isInUse={fullAddressOf(applied) === fullAddressOf(build)}
        onApply={() => edit(applied)}
        onDisown={disown}
      />
    );
  }

  return (
    <Sheet title={describeMeasure(build, names)} shape="tall" onClose={onClose}>
      <StatusNote autoFill={autoFill} isSimulated={scenario.goal === "kill"} />
      {best && <StaplesNote autoFill={autoFill} />}
      {byCrowd.length > 0 && (
        <p className="hint">{t`The winner changes with the crowd. Where another build is clearly better it is below, compared with this one in that crowd.`}</p>
      )}
      {card(best, { title: t`Best` })}
      {byCrowd.map((own) => card(own, { title: t(CROWD_LABELS[own.scenario.crowd].best) }))}
      {isSearching && (
        <p className="result hint">
          {t`Searching for the best build with few Forma…`} <progress aria-label={t`Searching…`} />
        </p>
      )}
      {card(fewForma, { title: t`Best for few Forma` })}
      {byElement.map(({ own, element }) => {
        const name = t(STAT_LABELS[element]);
        return card(own, { title: t`Best with ${name}`, element });
      })}
    </Sheet>
  );
}
