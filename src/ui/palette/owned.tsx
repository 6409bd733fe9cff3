import { useLingui } from "@lingui/react/macro";
import type { Palette } from "#engine/colour/palette.ts";
import { toggled } from "#engine/lists.ts";
import { SwitchField } from "../components/fields.tsx";
import { choices, choose, useChoices } from "./choices.ts";
import { nameOf } from "./labels.ts";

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
