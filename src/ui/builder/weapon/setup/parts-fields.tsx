import { equippedIn } from "#engine/model/slots/slots.ts";
import { type Fact, Facts } from "#ui/shared/components/facts.tsx";
import { showToast } from "#ui/shared/toasts.ts";
import "./setup.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { weaponFiguresOf } from "#engine/combat/figures/weapon-figures.ts";
import { withPin } from "#engine/model/builds/pins.ts";
import {
  BONUS_ELEMENT_RANGE,
  BONUS_ELEMENTS,
  withWeapon,
} from "#engine/model/builds/weapon-build.ts";
import type { Part } from "#engine/model/catalogue/parts.ts";
import { type Assembly, assemble, canLeaveOut, partChoices } from "#engine/model/items/modular.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { formatDamage, formatFigure } from "#ui/game/labels/format-figure.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { FIGURE_LABELS } from "#ui/game/labels/weapons.ts";
import { SelectField } from "#ui/shared/components/fields.tsx";
import { NumberField } from "#ui/shared/components/number-field.tsx";
import { formatList } from "#ui/shared/i18n/format.ts";

/** The unmodded stats of these parts. They are in the sheet so that a phone shows them beside the choices. */
function PartStats() {
  const { t } = useLingui();
  const { attacks, stats } = weaponFiguresOf(useEditor().build, "arsenal");
  const facts: Fact[] = [
    [t`Damage`, attacks.map(({ total }) => formatDamage(total.base)).join(" + ")],
    ...stats
      .filter(({ base }) => base > 0)
      .map(({ id, base }): Fact => [t(FIGURE_LABELS[id]), formatFigure(id, base)]),
  ];
  return <Facts className="part-stats" labelClass="hint" facts={facts} />;
}

export function ModularParts({ assembly }: { assembly: Assembly }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { build, edit } = useEditor();
  const labels = {
    kitgun: [t`Chamber`, t`Grip`, t`Loader`],
    zaw: [t`Strike`, t`Grip`, t({ message: "Link", context: "zaw part" })],
    amp: [t`Prism`, t`Scaffold`, t`Brace`],
  }[assembly.kind];

  function labelOf(part: Part): string {
    const name = names.item(part.name);
    if ("slot" in part)
      return part.slot === "primary" ? t`${name} (primary)` : t`${name} (secondary)`;
    if ("twoHanded" in part)
      return part.twoHanded ? t`${name} (two-handed)` : t`${name} (one-handed)`;
    return assembly.kind === "amp" ? `${part.id} · ${name}` : name;
  }

  function choose(position: number, part: Part | undefined): void {
    const weapon = assemble(catalogue.parts, {
      ...assembly,
      parts: assembly.parts.with(position, part),
    });
    if (!weapon) return;
    const next = withWeapon(build, weapon);
    edit(next);
    const lost = equippedIn(build.slots).filter((item) => !next.slots.includes(item));
    const mods = formatList(lost.map(({ mod }) => names.mod(mod)));
    if (mods) showToast({ text: t`These parts have no slot for ${mods}. Undo puts both back.` });
  }

  return (
    <>
      <div className="field-columns">
        {partChoices(catalogue.parts, assembly.kind).map((parts, position) => (
          <SelectField
            key={labels[position]}
            label={labels[position]}
            choices={[
              ...(canLeaveOut(assembly, position) ? [{ value: undefined, label: t`None` }] : []),
              ...parts.map((part) => ({ value: part, label: labelOf(part) })),
            ]}
            value={assembly.parts[position]}
            onChange={(part) => choose(position, part)}
          />
        ))}
      </div>
      <PartStats />
    </>
  );
}

export function BonusElementFields() {
  const { t } = useLingui();
  const { build, edit } = useEditor();
  const bonus = build.bonusElement;
  const enter = (bonusElement: typeof bonus, gesture?: string) =>
    edit(withPin({ ...build, bonusElement }, "bonusElement", true), gesture);
  return (
    <div className="field-columns">
      <SelectField
        label={<Trans>Bonus element</Trans>}
        choices={[
          { value: null, label: t`Not chosen` },
          ...BONUS_ELEMENTS.map((value) => ({ value, label: t(STAT_LABELS[value]) })),
        ]}
        value={bonus?.type ?? null}
        onChange={(type) => enter(type && { type, value: bonus?.value ?? BONUS_ELEMENT_RANGE.max })}
      />
      {bonus && (
        <NumberField
          label={<Trans>Bonus</Trans>}
          unit="%"
          decimals={1}
          value={bonus.value}
          {...BONUS_ELEMENT_RANGE}
          onChange={(value) => enter({ ...bonus, value }, "bonus element")}
        />
      )}
    </div>
  );
}
