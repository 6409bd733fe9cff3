/** What a reminder is called, in the list, the calendar and its notification. */
import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { isWatch, type Rule, type Wording } from "#engine/world/reminders/reminder.ts";
import { loadWorldNames, type WorldNames } from "../data/world-names.ts";
import { CYCLE_LABELS, PHASE_LABELS } from "./world.ts";

/** The server refuses a longer title. */
const MAX_TITLE_LENGTH = 150;

type Name = WorldNames["name"];

function fissureTitle(rule: Extract<Rule, { kind: "fissure" }>, name: Name): string {
  const kind = [
    rule.tier && name(rule.tier),
    rule.type && name(rule.type),
    rule.isSteelPath !== undefined && (rule.isSteelPath ? t`Steel Path` : t`No Steel Path`),
    rule.isRailjack !== undefined && (rule.isRailjack ? t`Railjack` : t`No Railjack`),
  ]
    .filter(Boolean)
    .join(" · ");
  return t`Fissure: ${kind}`;
}

export function titleOf(rule: Rule, name: Name): string {
  if (rule.kind === "trader") return t`Baro Ki'Teer arrives`;
  if (rule.kind === "adapter") {
    const weapon = name(rule.weapon);
    return t`${weapon} Incarnon Genesis in the Circuit`;
  }
  if (rule.kind === "fissure") return fissureTitle(rule, name);
  if (rule.kind === "invasion") {
    const reward = name(rule.reward);
    return t`Invasion: ${reward}`;
  }
  const { cycle, state } =
    rule.kind === "nights" ? ({ cycle: "cetus", state: "night" } as const) : rule;
  const [place, change] = [i18n._(CYCLE_LABELS[cycle]), i18n._(PHASE_LABELS[state])];
  return t`${place}: ${change}`;
}

export async function wordingOf(rule: Rule): Promise<Wording> {
  const hasNames = isWatch(rule) || rule.kind === "adapter";
  const name = hasNames ? (await loadWorldNames()).name : String;
  // Placeholders, filled in when the notification is shown.
  const [time, node] = ["{time}", "{node}"];
  const body =
    rule.kind === "invasion"
      ? node
      : rule.kind === "fissure"
        ? t`${node}, until ${time}`
        : t`At ${time}`;
  return { title: titleOf(rule, name).slice(0, MAX_TITLE_LENGTH), body };
}
