import { useLingui } from "@lingui/react/macro";
import { toggled } from "#engine/shared/lists.ts";
import type { Palette } from "#engine/tools/colour/palette.ts";
import { nameOf } from "#ui/game/labels/palettes.ts";
import { SwitchField } from "#ui/shared/components/fields.tsx";
import { choices, choose, useChoices } from "./choices.ts";

export function OwnedSwitch({ palette }: { palette: Palette }) {
  const { t } = useLingui();
  const { owned } = useChoices();
  return (
    <SwitchField
      label={
        <>
          {t({ message: "Owned", context: "palette" })}
          <span className="visually-hidden"> {nameOf(palette)}</span>
        </>
      }
      value={owned.includes(palette.id)}
      onChange={() => choices.change((stored) => ({ owned: toggled(stored.owned, palette.id) }))}
    />
  );
}

export function OwnedOnlySwitch() {
  const { t } = useLingui();
  const { owned, isOwnedOnly } = useChoices();
  const count = owned.length;
  return (
    <SwitchField
      label={t`Only palettes I own`}
      hint={t`${count} marked under Palettes`}
      value={isOwnedOnly}
      onChange={(value) => choose({ isOwnedOnly: value })}
    />
  );
}
