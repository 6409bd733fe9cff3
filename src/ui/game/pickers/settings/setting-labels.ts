import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { BURST_WINDOWS, REMINDER_MINUTES, type Settings } from "#db/local/setting-choices.ts";
import { PLATFORMS } from "#engine/shared/platforms.ts";
import type { Choice } from "#ui/shared/components/fields.tsx";
import { PLATFORM_NAMES } from "../../labels/prices.ts";

/** The languages have fields of their own, since a choice of one must be downloaded first. */
export type SettingName = Exclude<keyof Settings, "lang" | "names">;

interface SettingLabels<Value> {
  label: MessageDescriptor;
  hint?: MessageDescriptor;
  /** Without them, the setting is a switch. */
  choices?(): Choice<Value>[];
}

export const SETTING_LABELS: { [Name in SettingName]: SettingLabels<Settings[Name]> } = {
  theme: {
    label: msg`Theme`,
    choices: () => [
      { value: "night", label: t`Night` },
      { value: "light", label: t`Light` },
      { value: "system", label: t`As the device` },
    ],
  },
  bigScreen: { label: msg`Big screen`, hint: msg`Larger text and controls on a desktop.` },
  rules: {
    label: msg`Rule set`,
    hint: msg`Classic has the enemies, statuses and melee combo of 2020.`,
    choices: () => [
      { value: "current", label: t`Current` },
      { value: "classic", label: t`Classic` },
    ],
  },
  burstWindow: {
    label: msg`Burst sample size`,
    hint: msg`Burst DPS counts the reloads that fall within this time.`,
    choices: () =>
      BURST_WINDOWS.map((seconds) => ({
        value: seconds,
        label: seconds ? t`${seconds} s` : t`Off`,
      })),
  },
  searchMods: { label: msg`Show mods in search` },
  platform: {
    label: msg`Platform`,
    hint: msg`For riven prices and live events.`,
    choices: () => PLATFORMS.map((value) => ({ value, label: PLATFORM_NAMES[value] })),
  },
  legacyRivenEditor: {
    label: msg`Legacy riven editor`,
    hint: msg`A plain form, without ranges and sliders.`,
  },
  reminderMinutes: {
    label: msg`Minutes in advance`,
    choices: () =>
      REMINDER_MINUTES.map((minutes) => ({ value: minutes, label: t`${minutes} min` })),
  },
};
