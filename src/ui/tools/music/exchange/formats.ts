import { t } from "@lingui/core/macro";
import type { Choice } from "#ui/shared/components/fields.tsx";

export type SongFormat = "code" | "midi" | "numbered";

export const formatChoices = (): Choice<SongFormat>[] => [
  { value: "code", label: t`Song code` },
  { value: "midi", label: "MIDI" },
  { value: "numbered", label: t`Numbered notation` },
];
