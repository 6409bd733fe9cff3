import "./optimiser.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { SlidersHorizontal, Sparkles, X } from "lucide-react";
import { useState } from "react";
import { hostOf } from "#engine/weapon/build.ts";
import { Button } from "../../components/button.tsx";
import { Notice, Panel } from "../../components/surfaces.tsx";
import { InventoryButton } from "../../inventory/inventory-button.tsx";
import { useEditor } from "../editor/editor.ts";
import { AimField } from "./aim-field.tsx";
import { ConstraintChips } from "./constraint-chips.tsx";
import { ConstraintsSheet } from "./constraints-sheet.tsx";
import { Results } from "./results.tsx";
import { type Outcome, useOptimiser } from "./use-optimiser.ts";
import { useWishes, type WishForm } from "./use-wishes.ts";

function NoBuild({ outcome: { standing, conflict }, form }: { outcome: Outcome; form: WishForm }) {
  if (!standing.isProven) {
    return (
      <Notice>
        <Trans>The search was stopped before it found a build that meets the constraints.</Trans>
      </Notice>
    );
  }
  return (
    <Notice>
      <div className="stack">
        <strong>
          {!conflict ? (
            <Trans>No build meets the constraints.</Trans>
          ) : conflict.length === 0 ? (
            <Trans>Remove the marked mods first: the game would not allow this build.</Trans>
          ) : conflict.length === 1 ? (
            <Trans>No build meets this constraint:</Trans>
          ) : (
            <Trans>No build meets these constraints together:</Trans>
          )}
        </strong>
        <ConstraintChips
          constraints={conflict?.filter((own) => form.constraints.includes(own)) ?? []}
          onRemove={form.replace}
        />
      </div>
    </Notice>
  );
}

export function OptimiserPanel() {
  const { t } = useLingui();
  const { build } = useEditor();
  const form = useWishes(build);
  const { isRunning, outcome, start, cancel } = useOptimiser(build);
  const [isEditing, setEditing] = useState(false);
  const best = outcome?.standing.best;

  return (
    <Panel title={<Trans>Optimiser</Trans>}>
      <AimField form={form} />
      <ConstraintChips constraints={form.constraints} onRemove={form.replace} />
      <div className="optimiser-actions">
        <Button icon={SlidersHorizontal} onClick={() => setEditing(true)}>
          <Trans>Constraints</Trans>
        </Button>
        <InventoryButton host={hostOf(build)} />
        <Button
          look={isRunning ? undefined : "primary"}
          icon={isRunning ? X : Sparkles}
          onClick={isRunning ? cancel : () => start(form, form.seconds)}
        >
          {isRunning ? t`Stop` : t`Optimise`}
        </Button>
      </div>
      {isRunning && (
        <progress
          aria-label={t`Searching for a better build`}
          value={outcome?.standing.done ?? 0}
        />
      )}
      {outcome && best && (
        <Results key={outcome.id} outcome={outcome} best={best} isRunning={isRunning} />
      )}
      {outcome && !best && !isRunning && <NoBuild outcome={outcome} form={form} />}
      {isEditing && <ConstraintsSheet form={form} onClose={() => setEditing(false)} />}
    </Panel>
  );
}
