/** A stored record in the player's words, so that they can choose between two versions of it. */

import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { StoredBuild, StoredPolarities } from "#db/database.ts";
import { type KeptRiven, presentCode } from "#db/player/rivens.ts";
import type { Ability } from "#engine/model/abilities/ability.ts";
import type { AbilityOverride } from "#engine/model/abilities/schema.ts";
import type { InventoryPreset } from "#engine/model/arsenal/inventory.ts";
import type { OwnedItem } from "#engine/model/arsenal/owned-item.ts";
import { rolledStats } from "#engine/rivens/card/riven.ts";
import { readRivenCode } from "#engine/rivens/card/riven-code.ts";
import { ownEntry } from "#engine/shared/records.ts";
import type { Kind } from "#engine/sync/records.ts";
import type { StoredReminder } from "#engine/world/reminders/schemas.ts";
import { nameOfItem } from "#ui/game/builds/any-build.ts";
import { formatAbilityFigure } from "#ui/game/figures/scaled-figures.tsx";
import { COST_LABELS, FIELD_LABELS } from "#ui/game/labels/abilities.ts";
import { FITTING_LABELS } from "#ui/game/labels/fittings.ts";
import { POLARITY_LABELS } from "#ui/game/labels/game.ts";
import { INVENTORY_PRESET_LABELS } from "#ui/game/labels/inventory.ts";
import { titleOf } from "#ui/game/labels/reminders.ts";
import { rivenStatLabel, rivenTitle } from "#ui/game/labels/rivens.ts";
import { STAT_LABELS } from "#ui/game/labels/stats.ts";
import { formatList, formatNumber, formatPercent } from "#ui/shared/i18n/format.ts";
import { CHOICES, describeBuild, describeScheme, type Lookups, line } from "./describe-choice.ts";

export interface Description {
  subject: string;
  lines: string[];
}

const itemOf = (address: string, { catalogue, names }: Lookups) =>
  nameOfItem(catalogue, address, names);

function describeRiven(code: string, lookups: Lookups): Description {
  const riven = readRivenCode(lookups.catalogue, code);
  if (!riven.ok) return { subject: t`Riven`, lines: [] };
  return {
    subject: rivenTitle(lookups, riven.value),
    lines: [formatList(rolledStats(riven.value).map(({ stat }) => rivenStatLabel(stat)))],
  };
}

const describeAbility = (ability: Ability, { abilityTerm }: Lookups) => [
  line(i18n._(COST_LABELS.cost), formatNumber(ability.cost)),
  ...[...ability.groups, ...(ability.augment?.groups ?? [])]
    .flatMap(({ figures }) => figures)
    .map((figure) =>
      line(
        figure.label ? abilityTerm(figure.label) : i18n._(FIELD_LABELS[figure.field]),
        formatAbilityFigure(figure, figure.value),
      ),
    ),
];

function describeChoice({ id, value }: { id: string; value: unknown }, lookups: Lookups) {
  const [label, describe] = ownEntry(CHOICES, id) ?? [];
  return {
    subject: label ? i18n._(label) : t`From a newer Voidsmith`,
    lines: describe?.(value, lookups) ?? [],
  };
}

const byName = ({ name }: { name: string }) => ({ subject: name, lines: [] });

/** Each record has passed the schema of its kind. */
const DESCRIBERS: Record<Kind, (record: never, lookups: Lookups) => Description> = {
  lastBuilds({ weaponId, address }: StoredBuild, lookups) {
    const [id, config = "A"] = weaponId.split("#");
    return {
      subject: `${itemOf(id, lookups)} · ${t`Config ${config}`}`,
      lines: describeBuild(address, lookups),
    };
  },
  polarities: ({ weaponId, slots, forma, lacks = [] }: StoredPolarities, lookups) => ({
    subject: itemOf(weaponId, lookups),
    lines: [
      slots.map((polarity) => (polarity ? i18n._(POLARITY_LABELS[polarity]) : "–")).join(" "),
      t`${forma} Forma`,
      lacks.length > 0
        ? line(t`Not fitted`, formatList(lacks.map((own) => i18n._(FITTING_LABELS[own]))))
        : "",
    ],
  }),
  inventory(record: { id: string; preset?: InventoryPreset; rank?: number | null }, lookups) {
    const { id, preset, rank = null } = record;
    if (preset) return { subject: t`My mods`, lines: [i18n._(INVENTORY_PRESET_LABELS[preset])] };
    const mod = lookups.catalogue.modByKey(id);
    return {
      subject: mod ? lookups.names.mod(mod) : t`Unknown`,
      lines: [rank === null ? t`Not owned` : t`rank ${rank}`],
    };
  },
  items: ({ id, isOwned, hasIncarnon, bonusElement }: OwnedItem, lookups) => ({
    subject: itemOf(id, lookups),
    lines: [
      isOwned ? t`Owned` : t`Not owned`,
      hasIncarnon ? t`Incarnon` : "",
      bonusElement
        ? line(i18n._(STAT_LABELS[bonusElement.type]), formatPercent(bonusElement.value))
        : "",
    ],
  }),
  rivens(kept: KeptRiven, lookups) {
    const { subject, lines } = describeRiven(presentCode(kept), lookups);
    return { subject, lines: [...lines, kept.note] };
  },
  rivenHistory: ({ id }: { id: string }, lookups) => describeRiven(id, lookups),
  simulator({ kept, kuvaSpent }: { kept: string; kuvaSpent: number }, lookups) {
    const { subject, lines } = describeRiven(kept, lookups);
    return {
      subject: "",
      lines: [subject, ...lines, line(t`Kuva spent`, formatNumber(kuvaSpent))],
    };
  },
  reminders: ({ rule }: StoredReminder, { worldName }) => ({
    subject: "",
    lines: [titleOf(rule, worldName)],
  }),
  abilityOverrides: ({ ability }: AbilityOverride, lookups) => ({
    subject: lookups.abilityTerm(ability.id),
    lines: describeAbility(ability, lookups),
  }),
  schemes: (scheme: { name: string }) => ({ subject: scheme.name, lines: describeScheme(scheme) }),
  settings: describeChoice,
  preferences: describeChoice,
  // These never appear here: a conflicting build, loadout, song or task is kept as a second one in its own list, and the later tick wins.
  savedBuilds: byName,
  loadouts: byName,
  songs: byName,
  tasks: byName,
  ticks: () => ({ subject: "", lines: [] }),
  otherVersions: () => ({ subject: "", lines: [] }),
};

export const describeRecord = (kind: Kind, text: string, lookups: Lookups): Description =>
  DESCRIBERS[kind](JSON.parse(text) as never, lookups);
