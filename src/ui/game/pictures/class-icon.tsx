import type { Weapon } from "#engine/model/catalogue/types.ts";
import type { Unit } from "#engine/model/catalogue/units.ts";
import { SILHOUETTES, type Silhouette } from "./silhouettes.ts";

export type Shape = keyof typeof SILHOUETTES;

/** By `Weapon.className`. The game's class "Rifle" holds the launchers and the spearguns. */
const CLASS_SHAPES: Partial<Record<string, Shape>> = {
  Shotgun: "shotgun",
  Sniper: "sniper",
  Bow: "bow",
  Pistol: "pistol",
  Kitgun: "pistol",
  Thrown: "thrown",
  Tome: "tome",
  Archgun: "archgun",
  Amp: "amp",
  Archmelee: "heavyBlade",
  "Heavy Blade": "heavyBlade",
  "Assault Saw": "heavyBlade",
  Nikanas: "nikana",
  "Two-Handed Nikana": "nikana",
  Daggers: "dagger",
  "Dual Daggers": "dualBlades",
  "Dual Swords": "dualBlades",
  "Dual Nikanas": "dualBlades",
  Tonfas: "dualBlades",
  Polearms: "polearm",
  Staves: "polearm",
  Scythes: "scythe",
  "Heavy Scythe": "scythe",
  Hammers: "hammer",
  Glaives: "glaive",
  Whips: "whip",
  "Blade and Whip": "whip",
  Nunchaku: "whip",
  Fists: "fist",
  Sparring: "fist",
  Claws: "fist",
  "Beast Claws": "beast",
};

export function shapeOf(item: Weapon | Unit): Shape {
  if ("kind" in item) return item.kind === "hound" ? "beast" : item.kind;
  if (item.category === "rifle" && item.className === "Rifle") return "launcher";
  return CLASS_SHAPES[item.className] ?? (item.melee ? "sword" : "rifle");
}

export function ClassIcon({ shape }: { shape: Shape }) {
  const { body, trim, isTilted }: Silhouette = SILHOUETTES[shape];
  return (
    <svg className="class-icon" viewBox="0 0 64 40" aria-hidden>
      <g transform={isTilted ? "rotate(-24 32 20)" : undefined}>
        <path d={body} />
        <path d={trim} />
      </g>
    </svg>
  );
}
