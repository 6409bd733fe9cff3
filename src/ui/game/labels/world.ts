import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import {
  Angry,
  Eye,
  Flame,
  Frown,
  Ghost,
  type LucideIcon,
  Moon,
  Radar,
  Rocket,
  Smile,
  Snowflake,
  Sun,
  Worm,
} from "lucide-react";
import type { CycleId, CycleState } from "#engine/world/cycles.ts";
import type { Phase } from "#engine/world/phases.ts";
import { tint } from "#ui/shared/theme/tint.ts";

export const CYCLE_LABELS: Record<CycleId, MessageDescriptor> = {
  cetus: msg`Cetus`,
  earth: msg`Earth`,
  cambion: msg`Cambion Drift`,
  vallis: msg`Orb Vallis`,
  duviri: msg`Duviri`,
  zariman: msg`Zariman`,
  classicEarth: msg`Earth (Classic)`,
  anomaly: msg`Sentient anomaly`,
};

export const PHASE_LABELS: Record<Phase, MessageDescriptor> = {
  day: msg({ context: "cycle", message: "Day" }),
  night: msg({ context: "cycle", message: "Night" }),
  dawn: msg({ context: "cycle", message: "Dawn" }),
  sunrise: msg({ context: "cycle", message: "Sunrise" }),
  morning: msg({ context: "cycle", message: "Morning" }),
  dusk: msg({ context: "cycle", message: "Dusk" }),
  sunset: msg({ context: "cycle", message: "Sunset" }),
  fass: msg({ context: "cycle", message: "Fass" }),
  vome: msg({ context: "cycle", message: "Vome" }),
  warm: msg({ context: "cycle", message: "Warm" }),
  cold: msg({ context: "cycle", message: "Cold" }),
  freezing: msg({ context: "cycle", message: "Freezing" }),
  sorrow: msg({ context: "cycle", message: "Sorrow" }),
  fear: msg({ context: "cycle", message: "Fear" }),
  joy: msg({ context: "cycle", message: "Joy" }),
  anger: msg({ context: "cycle", message: "Anger" }),
  envy: msg({ context: "cycle", message: "Envy" }),
  grineer: msg({ context: "cycle", message: "Grineer" }),
  corpus: msg({ context: "cycle", message: "Corpus" }),
  absent: msg({ context: "cycle", message: "Absent" }),
  present: msg({ context: "cycle", message: "Present" }),
};

/** `colour` names a token of the theme. */
export const STATE_LOOKS: Record<CycleState, { icon: LucideIcon; colour: string }> = {
  day: { icon: Sun, colour: "accent" },
  night: { icon: Moon, colour: "electricity" },
  fass: { icon: Worm, colour: "heat" },
  vome: { icon: Worm, colour: "void" },
  warm: { icon: Flame, colour: "heat" },
  cold: { icon: Snowflake, colour: "cold" },
  sorrow: { icon: Frown, colour: "cold" },
  fear: { icon: Ghost, colour: "electricity" },
  joy: { icon: Smile, colour: "viral" },
  anger: { icon: Angry, colour: "blast" },
  envy: { icon: Eye, colour: "toxin" },
  grineer: { icon: Rocket, colour: "corrosive" },
  corpus: { icon: Rocket, colour: "cold" },
  absent: { icon: Radar, colour: "muted" },
  present: { icon: Radar, colour: "tau" },
};

export const tintOf = (state: CycleState) => tint(STATE_LOOKS[state].colour);
