import type { Extent } from "../hit/extent.ts";
import { BODY_RADIUS } from "./layout.ts";

/**
 * The chance that a pellet hits the enemy aimed at. No source gives one, so this is wfsim's
 * convention: the pellet's angle is drawn evenly from the cone, and a body has no height.
 */
export function hitChance({ distance, spreadDegrees }: Extent): number {
  if (distance <= BODY_RADIUS || spreadDegrees <= 0) return 1;
  return Math.min(1, (Math.asin(BODY_RADIUS / distance) * 180) / Math.PI / spreadDegrees);
}
