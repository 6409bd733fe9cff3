import { Trans, useLingui } from "@lingui/react/macro";
import { Pin, X } from "lucide-react";
import { useMemo, useState } from "react";
import { DAMAGE_TYPES, FIRST_ELEMENT } from "#engine/effects/damage-types.ts";
import { STAT } from "#engine/effects/stats.ts";
import { modsToList } from "#engine/inventory/inventory.ts";
import { isSearched } from "#engine/optimiser/weapon/variants.ts";
import { constraintsOf } from "#engine/optimiser/weapon/wishes.ts";
import { hostOf } from "#engine/weapon/build.ts";
import { STAT_RULES } from "#engine/weapon/stat-figures.ts";
import { IconButton } from "../../components/button.tsx";
import { Chip } from "../../components/chip.tsx";
import { Select } from "../../components/fields.tsx";
import { NumberField } from "../../components/number-field.tsx";
import { SearchInput } from "../../components/search-input.tsx";
import { STAT_LABELS } from "../../game/stat-labels.ts";
import { useGame } from "../../game/use-game.ts";
import { DamageIcon } from "../../icons/game-icon.tsx";
import { useMatchingOffers } from "../../loadout/use-matching-offers.ts";
import { useEditor } from "../editor/editor.ts";
import { FIGURE_LABELS } from "../labels.ts";
import { ConstraintChips } from "./constraint-chips.tsx";
import type { WishForm } from "./use-wishes.ts";

const ELEMENTS = DAMAGE_TYPES.slice(FIRST_ELEMENT, STAT.void);
const MOST_MATCHES = 6;
const MOST_MINIMUM = 10_000;

export function ModConstraints({ form: { constraints, extras, replace } }: { form: WishForm }) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const { build } = useEditor();
  const [text, setText] = useState("");
  const fitting = useMemo(
    () => modsToList(hostOf(build), catalogue.mods).map((mod) => ({ mod })),
    [build, catalogue],
  );
  const excluded = constraintsOf(constraints, "excluded");
  const matches = useMatchingOffers(fitting, text).filter(
    ({ mod }) => !excluded.some((own) => own.mod.key === mod.key),
  );
  const placed = build.loadout.flatMap((item, slot) =>
    item && isSearched(build.weapon.slots[slot].kind, extras) && item.mod.rarity !== "custom"
      ? item.mod
      : [],
  );

  return (
    <>
      <fieldset className="constraint-group">
        <legend className="eyebrow">
          <Trans>Pinned mods</Trans>
        </legend>
        <div className="cluster">
          {placed.map((mod) => {
            const pin = constraintsOf(constraints, "pinned").find((own) => own.mod.key === mod.key);
            return (
              <Chip
                key={mod.key}
                isOn={Boolean(pin)}
                onClick={() => replace(pin, pin ? undefined : { kind: "pinned", mod })}
              >
                <Pin aria-hidden /> {names.mod(mod)}
              </Chip>
            );
          })}
        </div>
        <p className="hint">
          <Trans>A pinned mod stays in its slot. Put a mod in the build to pin it.</Trans>
        </p>
      </fieldset>
      <fieldset className="constraint-group">
        <legend className="eyebrow">
          <Trans>Excluded mods</Trans>
        </legend>
        <ConstraintChips constraints={excluded} onRemove={replace} />
        <SearchInput label={t`Find a mod to exclude`} value={text} onChange={setText} />
        {text.trim() && (
          <div className="cluster">
            {matches.slice(0, MOST_MATCHES).map(({ mod }) => (
              <Chip
                key={mod.key}
                onClick={() => {
                  replace(undefined, { kind: "excluded", mod });
                  setText("");
                }}
              >
                {names.mod(mod)}
              </Chip>
            ))}
            {matches.length === 0 && <span className="hint">{t`Nothing matches.`}</span>}
          </div>
        )}
      </fieldset>
    </>
  );
}

export function ElementChips({
  form,
  kind,
  title,
}: {
  form: WishForm;
  kind: "required" | "forbidden";
  title: string;
}) {
  const { t } = useLingui();
  return (
    <fieldset className="constraint-group">
      <legend className="eyebrow">{title}</legend>
      <div className="cluster">
        {ELEMENTS.map((type) => {
          const own = form.constraints.find(
            (constraint) => "type" in constraint && constraint.type === type,
          );
          const isOn = own?.kind === kind;
          return (
            <Chip
              key={type}
              isOn={isOn}
              onClick={() => form.replace(own, isOn ? undefined : { kind, type })}
            >
              <DamageIcon type={type} /> {t(STAT_LABELS[type])}
            </Chip>
          );
        })}
      </div>
    </fieldset>
  );
}

export function MinimumFields({ form: { constraints, stats, replace } }: { form: WishForm }) {
  const { t } = useLingui();
  const minimums = constraintsOf(constraints, "minimum");
  const unused = stats.filter(({ id }) => !minimums.some(({ stat }) => stat === id));
  return (
    <fieldset className="constraint-group">
      <legend className="eyebrow">
        <Trans>Minimums</Trans>
      </legend>
      {stats.map(({ id }) => {
        const minimum = minimums.find(({ stat }) => stat === id);
        const name = t(FIGURE_LABELS[id]);
        return (
          minimum && (
            <div key={id} className="minimum">
              <NumberField
                label={STAT_RULES[id].lessIsBetter ? t`${name}, at most` : t`${name}, at least`}
                unit={id === "critChance" || id === "statusChance" ? "%" : ""}
                min={0}
                max={MOST_MINIMUM}
                value={minimum.value}
                onChange={(value) => replace(minimum, { ...minimum, value })}
              />
              <IconButton icon={X} label={t`Remove ${name}`} onClick={() => replace(minimum)} />
            </div>
          )
        );
      })}
      <Select
        aria-label={t`Add a minimum`}
        choices={[
          { value: undefined, label: t`Add a minimum` },
          ...unused.map((figure) => ({ value: figure, label: t(FIGURE_LABELS[figure.id]) })),
        ]}
        value={undefined as (typeof stats)[number] | undefined}
        onChange={(figure) =>
          figure &&
          replace(undefined, {
            kind: "minimum",
            stat: figure.id,
            value: Number(figure.value.toFixed(2)),
          })
        }
      />
    </fieldset>
  );
}
