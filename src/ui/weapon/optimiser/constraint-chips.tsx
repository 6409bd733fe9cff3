import { useLingui } from "@lingui/react/macro";
import { X } from "lucide-react";
import type { Constraint } from "#engine/optimiser/weapon/wishes.ts";
import { Chip } from "../../components/chip.tsx";
import { useGame } from "../../game/use-game.ts";
import { describeConstraint } from "./describe.ts";

export function ConstraintChips({
  constraints,
  onRemove,
}: {
  constraints: readonly Constraint[];
  onRemove(constraint: Constraint): void;
}) {
  const { t } = useLingui();
  const { names } = useGame();
  if (constraints.length === 0) return null;
  return (
    <div className="cluster">
      {constraints.map((constraint) => {
        const name = describeConstraint(constraint, names);
        return (
          <Chip key={name} aria-label={t`Remove ${name}`} onClick={() => onRemove(constraint)}>
            {name} <X aria-hidden />
          </Chip>
        );
      })}
    </div>
  );
}
