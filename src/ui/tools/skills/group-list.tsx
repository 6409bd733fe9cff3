import { Trans, useLingui } from "@lingui/react/macro";
import { Pencil, Plus, Settings2, Trash2 } from "lucide-react";
import { useState } from "react";
import { ABILITY_LIMITS, GROUP_KINDS, type Group } from "#engine/model/abilities/ability.ts";
import type { Caster } from "#engine/model/abilities/scaling.ts";
import { formatAbilityFigure, useFigureLabel } from "#ui/game/figures/scaled-figures.tsx";
import { GROUP_LABELS, SCALE_LABELS } from "#ui/game/labels/abilities.ts";
import { Button, IconButton } from "#ui/shared/components/button.tsx";
import { Select } from "#ui/shared/components/fields.tsx";
import type { PartProps } from "./fields.tsx";
import { FigureSheet } from "./figure-sheet.tsx";
import { GroupSheet } from "./group-sheet.tsx";

function GroupCard({
  part: group,
  caster,
  onChange,
  onRemove,
}: PartProps<Group> & { caster: Caster; onRemove(): void }) {
  const { t } = useLingui();
  const labelOf = useFigureLabel();
  const [open, setOpen] = useState<number | "group">();
  const close = () => setOpen(undefined);
  const { figures } = group;
  const name = t(GROUP_LABELS[group.kind]);

  function addFigure(): void {
    onChange({
      ...group,
      figures: [...figures, { field: group.kind === "damage" ? "damage" : "value", value: 0 }],
    });
    setOpen(figures.length);
  }

  return (
    <fieldset className="skills-group" aria-label={name}>
      <header>
        <h3 className="eyebrow">{name}</h3>
        <IconButton
          icon={Plus}
          label={t`Add a figure`}
          disabled={figures.length >= ABILITY_LIMITS.figures}
          onClick={addFigure}
        />
        <IconButton
          icon={Settings2}
          label={t`Details of the group`}
          onClick={() => setOpen("group")}
        />
        <IconButton icon={Trash2} label={t`Remove ${name}`} onClick={onRemove} />
      </header>
      <ul className="rows">
        {figures.map((figure, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two figures can share a label
          <li key={index}>
            <button type="button" className="row" onClick={() => setOpen(index)}>
              <span className="row-text">
                {labelOf(figure)}
                {figure.scale && <span className="hint">{t(SCALE_LABELS[figure.scale])}</span>}
              </span>
              <strong>{formatAbilityFigure(figure, figure.value)}</strong>
              <Pencil aria-hidden size={16} className="muted" />
            </button>
          </li>
        ))}
      </ul>
      {open === "group" && <GroupSheet part={group} onChange={onChange} onClose={close} />}
      {typeof open === "number" && figures[open] && (
        <FigureSheet
          part={figures[open]}
          caster={caster}
          onChange={(figure, gesture) =>
            onChange(
              { ...group, figures: figures.with(open, figure) },
              gesture && `${open} ${gesture}`,
            )
          }
          onRemove={() => {
            onChange({ ...group, figures: figures.toSpliced(open, 1) });
            close();
          }}
          onClose={close}
        />
      )}
    </fieldset>
  );
}

export function GroupList({
  part: groups,
  caster,
  onChange,
}: PartProps<Group[]> & { caster: Caster }) {
  const { t } = useLingui();
  const [kind, setKind] = useState<Group["kind"]>("damage");
  return (
    <>
      {groups.map((group, index) => (
        <GroupCard
          // biome-ignore lint/suspicious/noArrayIndexKey: two groups can be of one kind
          key={index}
          part={group}
          caster={caster}
          onChange={(next, gesture) =>
            onChange(groups.with(index, next), gesture && `${index} ${gesture}`)
          }
          onRemove={() => onChange(groups.toSpliced(index, 1))}
        />
      ))}
      <div className="skills-add">
        <Select
          aria-label={t`Kind of group`}
          choices={GROUP_KINDS.map((value) => ({ value, label: t(GROUP_LABELS[value]) }))}
          value={kind}
          onChange={setKind}
        />
        <Button
          icon={Plus}
          disabled={groups.length >= ABILITY_LIMITS.groups}
          onClick={() => onChange([...groups, { kind, figures: [] }])}
        >
          <Trans>Add a group</Trans>
        </Button>
      </div>
    </>
  );
}
