import { useLingui } from "@lingui/react/macro";
import { ChevronDown } from "lucide-react";
import type { FireMode } from "#engine/catalogue/types.ts";
import { withConstraints } from "#engine/model/constraints.ts";
import { withPin, withPinnedMode } from "#engine/model/pins.ts";
import { Select } from "../../components/fields.tsx";
import { showToast } from "../../components/toasts.tsx";
import { describeMode } from "../../game/describe.ts";
import { useGame } from "../../game/use-game.ts";
import { PinButton } from "../../loadout/pin-button.tsx";
import { useEditor } from "../../weapon/editor/editor.ts";
import { triggerLabel } from "../../weapon/labels.ts";
import { isEdited } from "../edited-mark.tsx";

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
    // Whoever picks the Incarnon form has the adapter.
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
