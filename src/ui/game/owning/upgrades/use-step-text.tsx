/** A step in words. */
import type { MessageDescriptor } from "@lingui/core";
import { msg, plural, t } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Currency, Ware } from "#engine/model/catalogue/prices.ts";
import { isArcane } from "#engine/model/slots/slots.ts";
import { priceOf, waresOf } from "#engine/optimiser/upgrades/costs.ts";
import { stageFor, stagesAhead } from "#engine/optimiser/upgrades/effort.ts";
import { fusionsOf } from "#engine/optimiser/upgrades/steps.ts";
import { formatList, formatNumber } from "#ui/shared/i18n/format.ts";
import { useGame } from "../../data/use-game.ts";
import { FITTING_LABELS } from "../../labels/fittings.ts";
import { POLARITY_LABELS } from "../../labels/game.ts";
import { useSlotName } from "../../labels/slot-names.ts";
import { placesOf } from "./mod-places.tsx";
import type { Sources } from "./sources.ts";
import type { Help } from "./suggestions.ts";

const WARE_SOURCES: Record<Ware, MessageDescriptor> = {
  forma: msg`Forma blueprints are in Void Relics`,
  catalyst: msg`Catalysts come from Nightwave and Sorties`,
  exilusAdapter: msg`The six syndicates sell the blueprint`,
  gunArcaneAdapter: msg`Teshin sells the adapter in Steel Path Honors`,
  meleeArcaneAdapter: msg`Bird 3 of the Cavia sells the adapter`,
  genesis: msg`A reward of the Steel Path Circuit`,
};

const AMOUNTS: Record<Currency, (amount: string, count: number) => string> = {
  copies: (_, count) => plural(count, { one: "# copy", other: "# copies" }),
  forma: (amount) => t`${amount} Forma`,
  endo: (amount) => t`${amount} Endo`,
  credits: (amount) => t`${amount} credits`,
  steelEssence: (amount) => t`${amount} Steel Essence`,
  standing: (amount) => t`${amount} standing`,
  pathosClamps: (amount) => t`${amount} Pathos Clamps`,
};

/** `sources` is null where they did not load. */
export function useStepText(
  { weapon: { question }, upgrade: { step } }: Help,
  sources: Sources | null,
) {
  const { t } = useLingui();
  const { catalogue, names } = useGame();
  const slotName = useSlotName();
  const { weapon } = question.build;
  const fusions = fusionsOf(step);
  const mods = fusions.flatMap(({ key }) => catalogue.modByKey(key) ?? []);
  const mod = step.kind === "mod" ? mods.at(0) : undefined;

  function titleOf(): string {
    if (step.kind === "remod")
      return step.isBare ? t`Mod it with what you have` : t`Re-mod with what you have`;
    if (step.kind === "spares") {
      const copies = formatList(
        mods.map((own, at) => {
          const [name, rank] = [names.mod(own), fusions[at].to];
          return t`a second ${name} at rank ${rank}`;
        }),
      );
      return t`Re-mod with ${copies}`;
    }
    if (step.kind === "genesis") return t`Fit its Incarnon Genesis`;
    if (step.kind === "fitting") {
      if (step.fitting === "catalyst") return t`Fit an Orokin Catalyst`;
      return step.fitting === "exilusAdapter" ? t`Fit an Exilus Adapter` : t`Fit an Arcane Adapter`;
    }
    if (step.kind === "forma") {
      const slots = formatList(
        step.forma.map((forma) => {
          const [slot, polarity] = [
            slotName(weapon.slots[forma.slot], forma.slot),
            t(POLARITY_LABELS[forma.polarity]),
          ];
          return t`${slot} to ${polarity}`;
        }),
      );
      return t`Forma: ${slots}`;
    }
    const [name, { from, to }] = [mod ? names.mod(mod) : step.key, step];
    if (from !== null) return t`Rank up ${name} from ${from} to ${to}`;
    return to === 0 ? t`Get ${name}` : t`Get ${name}, at rank ${to}`;
  }

  const wares = waresOf(step, weapon);
  const amounts = Object.entries(sources ? priceOf(step, weapon, sources.prices, ...mods) : {}).map(
    ([currency, amount]) => AMOUNTS[currency as Currency](formatNumber(amount, 0), amount),
  );
  if (step.kind === "spares") amounts.unshift(AMOUNTS.copies("", fusions.length));
  const adapter = step.kind === "mod" && step.adapter ? [t(FITTING_LABELS[step.adapter])] : [];
  const sought = mods.filter((own, at) => fusions[at].from === null || isArcane(own.slot));
  const places: ReactNode[] = [
    // One list of places cannot say which mod is where.
    ...(sought.length === 1
      ? sources
        ? placesOf(sought[0], sources, t)
        : [t`The drop tables could not be loaded.`]
      : []),
    ...[...new Set(wares)].map((ware) => (
      <span key={ware} className="drop">
        {t(WARE_SOURCES[ware])}
      </span>
    )),
  ];
  const needed = stageFor(step, mod);
  const lock =
    needed === "starChart" ? t`Later on the star chart` : t`Usually found after the star chart`;
  return {
    mod,
    title: titleOf(),
    cost: step.kind === "remod" ? t`Free` : [...adapter, ...amounts].join(" · ") || t`Cost unknown`,
    /** The surest first. */
    places,
    lock: stagesAhead(needed, question.stage) > 0 ? lock : undefined,
  };
}
