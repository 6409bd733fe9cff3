/**
 * The app's own pages, events, clocks and settings. Each has the other names that players call it by,
 * with commas between. A translation of those keeps the English ones, which every player knows.
 */

import { i18n, type MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import type { NavigateOptions } from "@tanstack/react-router";
import { AppWindow, CalendarClock, Settings, SunMoon } from "lucide-react";
import { CYCLE_IDS, type CycleId, isClassicCycle, statesOf } from "#engine/world/cycles.ts";
import { fissureChoices } from "#engine/world/fissures.ts";
import { type PanelId, panelsIn } from "#ui/game/labels/event-panels.ts";
import { CYCLE_LABELS, PHASE_LABELS } from "#ui/game/labels/world.ts";
import { SETTING_LABELS, type SettingName } from "#ui/game/pickers/settings/setting-labels.ts";
import type { Result } from "./result.ts";

type Named = [name: MessageDescriptor, others?: MessageDescriptor];

const PAGES = {
  "/arsenal": [msg`Arsenal`],
  "/weapon": [msg`Weapons`, msg`weapon builder, guns, Auto-fill, optimiser, optimizer`],
  "/warframe": [msg`Warframes`, msg`frames, frame builder`],
  "/companion": [msg`Companions`, msg`pets, sentinels`],
  "/loadout": [msg`Loadouts`],
  "/arsenal/mods": [msg`Mods`, msg`my mods, arcanes, inventory`],
  "/arsenal/builds": [msg`Builds`, msg`saved builds, my builds`],
  "/arsenal/next": [msg`What next`, msg`upgrades, Forma, farming`],
  "/arsenal/ranking": [
    msg`Ranking`,
    msg`tier list, best weapons, best primary, best secondary, best melee, meta`,
  ],
  "/arsenal/start": [msg`Quick setup`, msg`what I own`],
  "/arsenal/import": [msg`Import my inventory`, msg`inventory file, AlecaFrame`],
  "/compare": [msg`Compare`, msg`comparison`],
  "/riven": [
    msg`Rivens`,
    msg`riven analyser, riven analyzer, riven prices, scan a card, grading, my collection, WTS lines`,
  ],
  "/sim": [msg`Riven Simulator`, msg`reroll, rolling, cycling, cost in Kuva`],
  "/alerts": [msg`World`, msg`events, world state, clocks, timers`],
  "/week": [msg`This week`, msg`reset, weekly reset, checklist, dailies, tasks`],
  "/music": [msg`Shawzin`, msg`music, songs, MIDI`],
  "/palette": [msg`Palettes`, msg`colours, colors, fashion frame`],
  "/huangli": [msg`Almanac`, msg`luck`],
  "/vse": [msg`Skill editor`, msg`abilities, ability editor`],
  "/setting": [msg`Settings`, msg`options, preferences`],
  "/about": [msg`About`, msg`version, credits, licence, help`],
} satisfies Partial<Record<NonNullable<NavigateOptions["to"]>, Named>>;

const EVENTS: Partial<Record<PanelId, MessageDescriptor>> = {
  reminders: msg`notifications, alarms`,
  fissures: msg`fissure, relics, Void Storms, Lith, Meso, Neo, Axi, Requiem, Omnia`,
  archonHunt: msg`Archon, Archon shards, Tauforged`,
  arbitration: msg`arbitrations, arbi, arby`,
  trader: msg`Baro Ki'Teer, Baro, ducats`,
  nightwave: msg`Nora Night, acts, NW`,
  circuit: msg`Duviri Circuit, Incarnon adapters, Incarnon rotation`,
  archimedeas: msg`Deep Archimedea, Temporal Archimedea, EDA, ETA`,
  calendar: msg`Hex calendar`,
  varzia: msg`Prime Resurgence, Aya`,
  darvo: msg`daily deal`,
  bounties: msg`bounty`,
  steelPath: msg`Teshin, Steel Essence, incursions, SP`,
};

const CLOCKS: Partial<Record<CycleId, MessageDescriptor>> = {
  cetus: msg`Plains of Eidolon, PoE, Eidolon hunt`,
  cambion: msg`Deimos, Necralisk`,
  vallis: msg`Fortuna, Venus`,
  duviri: msg`spiral, mood`,
};

const SETTING_WORDS: Partial<Record<SettingName, MessageDescriptor>> = {
  theme: msg`dark mode, light mode, night mode, appearance`,
  bigScreen: msg`high DPI`,
  rules: msg`Classic rules`,
  platform: msg`PC, PlayStation, Xbox, Switch`,
  reminderMinutes: msg`reminder time`,
};

/** What the Settings page has besides, by its id there. */
const SETTING_PLACES = {
  lang: [msg`Language`, msg`English, Chinese, translation`],
  names: [msg`Item names`, msg`game language, German, French, Spanish, Russian, Korean, Japanese`],
  readers: [msg`Riven card readers`, msg`OCR, scanner`],
  account: [msg`Account and sync`, msg`log in, login, sign in, register, password`],
  backup: [msg`Backup`, msg`export, restore, import a backup`],
  install: [msg`Use it offline`, msg`install, Home Screen`],
  storage: [msg`Storage`, msg`space used, clear data`],
} satisfies Record<string, Named>;

export type SettingPlace = SettingName | keyof typeof SETTING_PLACES;

/** There are few of them and each is useful, so they win a tie against all but the most used items. */
const POPULARITY = 0.5;

const listIn = (others?: MessageDescriptor) => (others ? i18n._(others).split(/[,，、]/) : []);

function place(
  id: string,
  [name, others]: Named,
  rest: Pick<Result, "type" | "icon" | "link"> & Partial<Result>,
): Result {
  return {
    key: [rest.link.to, rest.link.hash].filter(Boolean).join("#"),
    name: i18n._(name),
    alias: "",
    // The id is English, whatever the interface's language.
    others: [id.replace(/[A-Z]/g, " $&"), ...listIn(others)],
    tags: "",
    keywords: rest.type,
    popularity: POPULARITY,
    ...rest,
  };
}

function clockOf(cycle: CycleId, order: number): Result {
  const states = statesOf(cycle);
  const labels = states.map((state) => i18n._(PHASE_LABELS[state]));
  const found = place(cycle, [CYCLE_LABELS[cycle], CLOCKS[cycle]], {
    type: t`Clock`,
    icon: SunMoon,
    tags: labels.join(" · "),
    keywords: t`clock, cycle, time, timer`,
    popularity: POPULARITY / (1 + order),
    link: { to: "/alerts", hash: `clock-${cycle}` },
  });
  // A player who asks for the night means its clock. One who asks for a faction does not.
  const isAskedFor = cycle !== "zariman";
  return {
    ...found,
    others: [...(found.others ?? []), ...(isAskedFor ? [...labels, ...states] : [])],
  };
}

export function placeResults(isClassic: boolean): Result[] {
  const settings = (Object.keys(SETTING_LABELS) as SettingName[]).map((name): [string, Named] => [
    name,
    [SETTING_LABELS[name].label, SETTING_WORDS[name]],
  ]);
  return [
    ...(Object.keys(PAGES) as (keyof typeof PAGES)[]).map((to) =>
      place(to.slice(to.lastIndexOf("/") + 1), PAGES[to], {
        type: t`Tool`,
        icon: AppWindow,
        link: { to },
      }),
    ),
    ...panelsIn([]).map(({ id, title }) =>
      place(id, [title, EVENTS[id]], {
        type: t`Event`,
        icon: CalendarClock,
        link: { to: "/alerts", hash: id },
        ...(id === "fissures" && { keywords: `${t`Event`} ${fissureChoices([]).types.join(" ")}` }),
      }),
    ),
    ...CYCLE_IDS.filter((cycle) => isClassic || !isClassicCycle(cycle)).map(clockOf),
    ...[...settings, ...Object.entries<Named>(SETTING_PLACES)].map(([id, named]) =>
      place(id, named, { type: t`Setting`, icon: Settings, link: { to: "/setting", hash: id } }),
    ),
  ];
}
