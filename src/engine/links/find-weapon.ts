/** Which weapon and mode an address means, under every name and numbering that links have used. */

import type { Catalogue } from "#engine/model/catalogue/catalogue.ts";
import type { FireMode, Weapon } from "#engine/model/catalogue/types.ts";
import { defaultMode, oldMode } from "#engine/model/items/modes.ts";
import { weaponByName } from "#engine/model/items/weapon-names.ts";
import { nameKey } from "#engine/shared/text.ts";
import type { Address } from "./address.ts";
import type { LinkNotice } from "./notices.ts";

interface FoundWeapon {
  weapon: Weapon;
  mode: FireMode;
  notices: LinkNotice[];
}

function modeNamed(weapon: Weapon, text: string): FireMode | undefined {
  if (/^\d+$/.test(text))
    return Number(text) === 0 ? defaultMode(weapon) : oldMode(weapon, Number(text));
  return weapon.modes.find(({ id }) => nameKey(id) === nameKey(text));
}

/** Before June 2019 the mode followed the name in brackets, often cut short: `Lanka_(charged)`. */
function modeStartingWith(weapon: Weapon, text: string): FireMode | undefined {
  const starts = (name: string) => nameKey(name).startsWith(nameKey(text));
  const index = weapon.oldModes.findIndex(({ name, mode }) => starts(name) || starts(mode));
  return oldMode(weapon, index) ?? weapon.modes.find(({ name }) => starts(name));
}

export function findWeapon(catalogue: Catalogue, address: Address): FoundWeapon | undefined {
  const named = weaponByName(catalogue, address.id);
  if (!named) return undefined;

  const { weapon, bracketed } = named;
  const notices: LinkNotice[] = [];
  const asked = address.mode ?? bracketed;
  let mode = address.mode
    ? modeNamed(weapon, address.mode)
    : bracketed
      ? modeStartingWith(weapon, bracketed)
      : undefined;
  if (asked && !mode) notices.push({ kind: "unknownMode", mode: asked });
  mode ??= defaultMode(weapon);

  const { name } = mode;
  const onFoot = named.onFoot
    ? weapon.modes.find((other) => other.setting === "onFoot" && other.name === name)
    : mode;
  if (named.unknownForm || !onFoot)
    notices.push({ kind: "unknownForm", form: address.id.replace(/_/g, " ") });
  return { weapon, mode: onFoot ?? mode, notices };
}
