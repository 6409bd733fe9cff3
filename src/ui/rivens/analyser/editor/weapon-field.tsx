import { useLingui } from "@lingui/react/macro";
import { ChevronDown } from "lucide-react";
import { useState } from "react";
import type { RivenFamily } from "#engine/model/catalogue/rivens.ts";
import { familyOf } from "#engine/rivens/card/riven.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { rivenClassLabel } from "#ui/game/labels/rivens.ts";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { FamilyPicker, familyEntries } from "../../common/family-picker.tsx";

interface WeaponFieldProps {
  family: string | undefined;
  onPick(family: RivenFamily): void;
}

export function WeaponField({ family, onPick }: WeaponFieldProps) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="row riven-weapon" onClick={() => setOpen(true)}>
        <strong className="row-text">{family ? names.item(family) : t`Choose a weapon`}</strong>
        {family && (
          <span className="tag">
            {rivenClassLabel(familyOf(catalogue.rivens, family).rivenClass)}
          </span>
        )}
        <ChevronDown aria-hidden />
      </button>
      {isOpen && (
        <FamilyPicker
          onPick={(picked) => {
            setOpen(false);
            onPick(picked);
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export function PlainWeaponField({ family, onPick }: WeaponFieldProps) {
  const { t } = useLingui();
  const game = useGame();
  const choices = familyEntries(game).map(({ key, name }) => ({ value: key, label: name }));
  return (
    <SelectField
      label={t`Weapon`}
      choices={family ? choices : [{ value: "", label: t`Choose a weapon` }, ...choices]}
      value={family ?? ""}
      onChange={(name) => onPick(familyOf(game.catalogue.rivens, name))}
    />
  );
}
