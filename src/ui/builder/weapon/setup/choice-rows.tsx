import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { isPinned, withPin } from "#engine/model/builds/pins.ts";
import { type Choice, chosenPerks } from "#engine/model/builds/weapon-build.ts";
import { parseAssembly } from "#engine/model/items/modular.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { PinButton } from "#ui/game/slots/pin-button.tsx";
import { Sheet } from "#ui/shared/components/sheet.tsx";
import { formatPercent } from "#ui/shared/i18n/format.ts";
import { IncarnonFields } from "./incarnon-fields.tsx";
import { BonusElementFields, ModularParts } from "./parts-fields.tsx";

interface ChoiceRowProps {
  name: string;
  text: string;
  /** The choices that the row's pin button frees. */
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
