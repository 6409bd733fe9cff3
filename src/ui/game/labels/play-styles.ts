import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { PlayStyle } from "#engine/model/builds/weapon-build.ts";

export const PLAY_STYLE_LABELS: Record<PlayStyle, MessageDescriptor> = {
  combo: msg`Light attacks`,
  heavy: msg`Heavy attacks`,
  slam: msg`Heavy slams`,
  throw: msg`Heavy throws`,
};

export const PLAY_STYLE_HINTS: Record<PlayStyle, MessageDescriptor> = {
  combo: msg`Stance combos build the counter for Blood Rush and Weeping Wounds. With a Tennokai mod, every free heavy attack is taken.`,
  heavy: msg`One heavy attack after another, each once the initial combo is back.`,
  slam: msg`A jump and a heavy slam, each once the initial combo is back.`,
  throw: msg`A charged throw, detonated with a heavy attack at the first enemy.`,
};
