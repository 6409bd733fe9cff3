import type { Rivens } from "#engine/model/catalogue/rivens.ts";
import { kuvaCost, type Riven } from "../card/riven.ts";

type Counted = Pick<Riven, "rerolls" | "locked">;

/** The total price of the next `rolls` rerolls. */
export function kuvaFor(rivens: Rivens, riven: Counted, rolls: number): number {
  const price = (made: number) => kuvaCost(rivens, { ...riven, rerolls: riven.rerolls + made });
  const rising = Math.min(rolls, rivens.kuva.length);
  let total = (rolls - rising) * price(rising);
  for (let made = 0; made < rising; made++) total += price(made);
  return total;
}

export function rollsFor(rivens: Rivens, riven: Counted, kuva: number): number {
  // Prices only rise, so dividing by the highest gives a count that is at most a few too low.
  let rolls = Math.floor(kuva / kuvaCost(rivens, { ...riven, rerolls: rivens.kuva.length }));
  while (kuvaFor(rivens, riven, rolls + 1) <= kuva) rolls++;
  return rolls;
}
