import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { Activity, Repeat } from "#engine/world/week/checklist.ts";

export const ACTIVITY_LABELS: Record<Activity, MessageDescriptor> = {
  baro: msg`Baro Ki'Teer`,
  adapters: msg`Steel Path Circuit`,
  archonHunt: msg`Archon hunt`,
  deepArchimedea: msg`Deep Archimedea`,
  temporalArchimedea: msg`Temporal Archimedea`,
  nightwave: msg`Nightwave`,
  sortie: msg`Sortie`,
  frames: msg`The Circuit`,
  teshin: msg`Teshin`,
  calendar: msg`1999 calendar`,
  varzia: msg`Varzia`,
  darvo: msg`Darvo's deal`,
};

export const REPEAT_LABELS: Record<Repeat, MessageDescriptor> = {
  daily: msg`Daily`,
  weekly: msg`Weekly`,
  once: msg`Once`,
};
