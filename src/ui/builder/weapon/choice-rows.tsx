import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { isPinned, withPin } from "#engine/model/pins.ts";
import { type Choice, chosenPerks } from "#engine/weapon/build.ts";
import { parseAssembly } from "#engine/weapon/modular.ts";
import { Sheet } from "../../components/sheet.tsx";
import { formatPercent } from "../../game/format.ts";
import { STAT_LABELS } from "../../game/stat-labels.ts";
import { useGame } from "../../game/use-game.ts";
import { PinButton } from "../../loadout/pin-button.tsx";
import { useEditor } from "../../weapon/editor/editor.ts";
import { IncarnonFields } from "../../weapon/setup/incarnon-fields.tsx";
import { BonusElementFields, ModularParts } from "../../weapon/setup/parts-fields.tsx";

interface ChoiceRowProps {
  name: string;
  text: string;
  /** What the row's pin stands for. */
  choices?: Choice[];
  children: ReactNode;
}

function ChoiceRow({ name, text, choices = [], children }: ChoiceRowProps) {
  const { build, edit } = useEditor();
  const [isOpen, setOpen] = useState(false);
  const free = () => edit(choices.reduce((own, choice) => withPin(own, choice, false), build));
  return (
    <div className="card choice-row">
      <button
        type="button"
        className="card-face"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span className="card-slot">{name}</span> <strong className="card-name">{text}</strong>
      </button>
      {choices.some((choice) => isPinned(build, choice)) && <PinButton name={name} onFree={free} />}
      {isOpen && (
        <Sheet title={name} onClose={() => setOpen(false)}>
          {children}
        </Sheet>
      )}
    </div>
  );
}

/** What makes one copy of a weapon differ from another: its perks, its bonus element or its parts. */
export function ChoiceRows() {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { build } = useEditor();
  const { weapon, bonusElement, constraints } = build;
  const assembly = parseAssembly(catalogue.parts, weapon.id);
  const perks = chosenPerks(build).map(({ name }) => names.term(name));
  return (
    <>
      {weapon.tiers.length > 0 && (
        <ChoiceRow
          name={t`Incarnon perks`}
          text={perks.join(" · ") || (constraints.noAdapter ? t`No adapter` : t`Not chosen`)}
          choices={[...weapon.tiers.keys()]}
        >
          <IncarnonFields />
        </ChoiceRow>
      )}
      {weapon.hasBonusElement && (
        <ChoiceRow
          name={t`Bonus element`}
          text={
            bonusElement
              ? `${t(STAT_LABELS[bonusElement.type])} ${formatPercent(bonusElement.value)}`
              : t`Not chosen`
          }
          choices={["bonusElement"]}
        >
          <BonusElementFields />
        </ChoiceRow>
      )}
      {assembly && (
        <ChoiceRow
          name={t`Parts`}
          text={assembly.parts.flatMap((part) => (part ? names.item(part.name) : [])).join(" · ")}
        >
          <ModularParts assembly={assembly} />
        </ChoiceRow>
      )}
    </>
  );
}
