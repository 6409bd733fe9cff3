import { Trans, useLingui } from "@lingui/react/macro";
import { Sparkles } from "lucide-react";
import { MAX_POOL, unitHostOf } from "#engine/model/builds/unit-build.ts";
import { figuresByUse, type UnitFigure, unitGoalsFor } from "#engine/model/builds/unit-goals.ts";
import { withOptional } from "#engine/shared/records.ts";
import { formatUnitFigure, isPercentFigure, UNIT_GOAL_LABELS } from "#ui/game/labels/units.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { NumberField } from "#ui/shared/components/number-field.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { FormaField } from "../../common/auto-fill/forma-field.tsx";
import { useUnitEditor } from "../../common/unit-editor.ts";
import { InventoryButton } from "../../mods/inventory-button.tsx";
import { type Reaches, useReaches } from "./use-reaches.ts";

const MOST_ABILITY_STAT = 100;

interface ReachProps {
  id: UnitFigure;
  reach: Reaches[UnitFigure];
}

function ReachText({ id, reach, minimum = 0 }: ReachProps & { minimum?: number }) {
  const { t } = useLingui();
  if (reach === undefined) return "…";
  if (reach === "unknown") return t`Unknown`;
  if (reach === null) return t`The other demands cannot be met`;
  const [lowest, highest] = [reach.lowest, reach.highest].map((value) =>
    formatUnitFigure(id, value),
  );
  return (
    <span className="reach" data-short={minimum > reach.highest + 1e-9}>
      {reach.isProven
        ? t`Reachable: ${lowest} to ${highest}`
        : t`Found so far: ${lowest} to ${highest}`}
    </span>
  );
}

function Minimum({ id, reach }: ReachProps) {
  const { t } = useLingui();
  const { build, constrain } = useUnitEditor();
  const { goal } = build.scenario;
  const { minimums } = build.constraints;
  const label = t(UNIT_GOAL_LABELS[id]);
  const hint = <ReachText id={id} reach={reach} minimum={id === goal ? 0 : minimums[id]} />;
  const set = (value?: number) =>
    constrain({ minimums: withOptional(minimums, id, value) }, `minimum ${id}`);
  if (id === goal) {
    return (
      <p className="field">
        <span>
          {label} <span className="hint">{hint}</span>
        </span>
        <span className="tag edited">{t`maximised`}</span>
      </p>
    );
  }
  return (
    <NumberField
      label={label}
      hint={hint}
      unit={isPercentFigure(id) ? "%" : ""}
      min={0}
      max={isPercentFigure(id) ? MOST_ABILITY_STAT : MAX_POOL}
      value={minimums[id]}
      onChange={set}
      onClear={set}
    />
  );
}

function Minimums() {
  const { build } = useUnitEditor();
  const reaches = useReaches(build);
  return figuresByUse(build.unit).map((id) => <Minimum key={id} id={id} reach={reaches[id]} />);
}

export function UnitConstraintsSheet({ onFill, onClose }: { onFill(): void; onClose(): void }) {
  const { t } = useLingui();
  const { build, editScenario, constrain } = useUnitEditor();
  const { goal } = build.scenario;

  function fill(): void {
    onFill();
    onClose();
  }

  const actions = (
    <>
      <InventoryButton
        host={goal === "attack" && build.weapon ? build.weapon.weapon : unitHostOf(build)}
      />
      <Button look="primary" icon={Sparkles} onClick={fill}>
        <Trans>Auto-fill</Trans>
      </Button>
    </>
  );
  return (
    <Sheet title={<Trans>What to fill for</Trans>} footer={actions} onClose={onClose}>
      <SelectField
        label={t`Maximise`}
        choices={unitGoalsFor(build.unit).map((value) => ({
          value,
          label: t(UNIT_GOAL_LABELS[value]),
        }))}
        value={goal}
        onChange={(next) => editScenario({ goal: next })}
      />
      {goal === "attack" ? (
        <p className="hint">
          <Trans>Attack mods go on the companion's weapon, so that is what gets filled.</Trans>
        </p>
      ) : (
        <>
          <FormaField
            value={build.constraints.formaBudget}
            onChange={(next) => constrain({ formaBudget: next })}
          />
          <h3 className="eyebrow">
            <Trans>At least</Trans>
          </h3>
          <p className="hint">
            <Trans>
              Each range is what your mods can reach while the other minimums and the budget hold.
              What is pinned stays.
            </Trans>
          </p>
          <div className="minimums">
            <Minimums />
          </div>
        </>
      )}
    </Sheet>
  );
}
