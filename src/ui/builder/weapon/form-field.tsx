import { useLingui } from "@lingui/react/macro";
import { ChevronDown } from "lucide-react";
import { withConstraints } from "#engine/model/builds/constraints.ts";
import { withPin, withPinnedMode } from "#engine/model/builds/pins.ts";
import type { FireMode } from "#engine/model/catalogue/types.ts";
import { isEdited } from "#ui/game/builds/edited-mark.tsx";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { describeMode } from "#ui/game/labels/describe-effects.ts";
import { triggerLabel } from "#ui/game/labels/weapons.ts";
import { PinButton } from "#ui/game/slots/pin-button.tsx";
import { Select } from "#ui/shared/components/fields.tsx";
import { showToast } from "#ui/shared/toasts.ts";

/** A weapon with only one form says what kind it is instead. */
export function FormField() {
  const { t } = useLingui();
  const { names } = useGame();
  const { build, edit } = useEditor();
  const { weapon, mode } = build;
  const { masteryRank } = weapon;
  if (weapon.modes.length === 1) {
    const facts = [
      names.term(weapon.className),
      t(triggerLabel(weapon, mode)),
      ...(masteryRank > 0 ? [t`MR ${masteryRank}`] : []),
    ];
    return <p className="hint">{[...new Set(facts)].join(" · ")}</p>;
  }

  function switchMode(next: FireMode): void {
    // Choosing the Incarnon form implies that the player has the adapter.
    edit(withConstraints(withPinnedMode(build, next), next.incarnon ? { noAdapter: false } : {}));
    if (isEdited(build))
      showToast({ text: t`Your base stats were for the other mode. Undo brings them back.` });
  }

  return (
    <>
      <div className="form-field">
        <span aria-hidden>{describeMode(mode, names)}</span>
        <ChevronDown aria-hidden size={16} />
        <Select
          aria-label={t`Fire mode`}
          choices={weapon.modes.map((value) => ({ value, label: describeMode(value, names) }))}
          value={mode}
          onChange={switchMode}
        />
      </div>
      {!build.free.includes("mode") && (
        <PinButton
          name={describeMode(mode, names)}
          onFree={() => edit(withPin(build, "mode", false))}
        />
      )}
    </>
  );
}
