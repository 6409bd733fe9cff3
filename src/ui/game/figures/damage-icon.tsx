import type { DamageType } from "#engine/model/effects/damage-types.ts";
import { GameIcon } from "#ui/shared/icons/game-icon.tsx";

export const DamageIcon = ({ type }: { type: DamageType }) => (
  <GameIcon name={type} color={`var(--${type})`} />
);
