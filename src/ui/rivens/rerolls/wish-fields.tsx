import { useLingui } from "@lingui/react/macro";
import type { RivenStat } from "#engine/model/catalogue/rivens.ts";
import { familyOf, isSpliced, type Riven, ROLL, statsOfClass } from "#engine/rivens/card/riven.ts";
import { NO_CURSE, neededOf, type Wish } from "#engine/rivens/rerolls/wish.ts";
import { useGame } from "#ui/game/data/use-game.ts";
import { rivenStatLabel } from "#ui/game/labels/rivens.ts";
import { SelectField, SliderField } from "#ui/shared/components/fields.tsx";
import { formatChange } from "#ui/shared/i18n/format.ts";
import { StatChoice } from "./stat-choice.tsx";

interface WishFieldsProps {
  riven: Riven;
  wish: Wish;
  onChange(wish: Wish): void;
}

export function WishFields({ riven, wish, onChange }: WishFieldsProps) {
  const { t } = useLingui();
  const { rivens } = useGame().catalogue;
  const { buffs, leastRolls, curses = [] } = wish;
  const change = (fields: Partial<Wish>) => onChange({ ...wish, ...fields });
  const choicesOf = (fits: (stat: RivenStat) => boolean) =>
    statsOfClass(rivens, familyOf(rivens, riven.family).rivenClass)
      .filter(fits)
      .map(({ id }) => ({ value: id, label: rivenStatLabel(id) }));
  const inPlay = [...buffs, ...riven.buffs.map(({ stat }) => stat)];

  return (
    <>
      <StatChoice
        label={t`Wanted buffs`}
        anything={t`Any buffs`}
        choices={choicesOf(
          (stat) => stat.canBeBuff && (!isSpliced(stat) || inPlay.includes(stat.id)),
        )}
        value={buffs}
        onChange={(next) => change({ buffs: next })}
      />
      {buffs.length > 1 && (
        <SelectField
          label={t`How many of them`}
          choices={buffs.map((_, index) => ({ value: index + 1, label: `${index + 1}` }))}
          value={neededOf(wish)}
          onChange={(needed) => change({ needed: needed < buffs.length ? needed : undefined })}
        />
      )}
      {buffs.map((id) => {
        const [stat, least] = [rivenStatLabel(id), leastRolls?.[id]];
        return (
          <SliderField
            key={id}
            label={t`Least roll of ${stat}`}
            min={ROLL.min}
            max={ROLL.max}
            step={0.01}
            value={least ?? ROLL.min}
            text={least === undefined ? t`Any roll` : formatChange(least - 1)}
            onChange={(roll) =>
              change({ leastRolls: { ...leastRolls, [id]: roll > ROLL.min ? roll : undefined } })
            }
          />
        );
      })}
      <StatChoice
        label={t`Acceptable curses`}
        anything={t`Any curse, or none`}
        choices={[{ value: NO_CURSE, label: t`No curse` }, ...choicesOf((stat) => stat.canBeCurse)]}
        value={curses}
        onChange={(next) => change({ curses: next.length > 0 ? next : undefined })}
      />
    </>
  );
}
