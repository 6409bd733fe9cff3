/** Made-up weekly riven prices, in each shape that a source sends. */
import JSON5 from "json5";

const row = (compatibility, rerolled, median) => ({
  itemType: "Rifle Riven Mod",
  compatibility,
  rerolled,
  avg: median * 2,
  stddev: 40,
  min: 5,
  max: median * 10,
  pop: 12,
  median,
});

export const priceRows = (rerolledSoma) => [
  row(null, false, 8),
  row("Soma", false, 30),
  row("Soma", true, rerolledSoma),
  row("AX-52", false, 55),
];

/** Bare keys and single quotes, as the game's own files have. */
export const asLiteral = (rows) => JSON5.stringify(rows, { space: 2, quote: "'" });

export function asGrouped(rows) {
  const weapons = {};
  for (const each of rows) {
    const name = each.compatibility ?? `Veiled ${each.itemType}`;
    const kind = each.rerolled ? "rerolled" : "unrolled";
    weapons[name] = { ...weapons[name], [kind]: { ...each, compatibility: name } };
  }
  return JSON.stringify({ "Rifle Riven Mod": weapons });
}
