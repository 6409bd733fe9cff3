import { nameKey } from "#engine/shared/text.ts";
import type { Catalogue, CatalogueData } from "./catalogue.ts";
import type { Bestiary } from "./enemies.ts";
import { voidsmith } from "./generated/messages.js";
import type { Rivens } from "./rivens.ts";
import type { Mod, Names, Weapon } from "./types.ts";
import type { Roster } from "./units.ts";

/** Raise it when a field of `data/catalogue.proto` changes its meaning. */
export const CATALOGUE_FORMAT = 2;

/** An item that is decoded on first use, since opening a link needs only one weapon and a few mods. */
interface Packed {
  key: string;
  item: Uint8Array;
}

type PackedCatalogue = Omit<
  CatalogueData,
  "weapons" | "mods" | "bestiary" | "rivens" | "roster"
> & {
  weapons: Packed[];
  mods: Packed[];
  bestiary: Uint8Array;
  rivens: Uint8Array;
  roster: Uint8Array;
};

interface MessageType<Message> {
  decode(bytes: Uint8Array): Message;
  toObject(message: Message, options: object): Record<string, unknown>;
}

/** Copies to a plain object: protobuf keeps defaults on a prototype, which a worker would not receive. */
const decode = <Message>(type: MessageType<Message>, bytes: Uint8Array) =>
  type.toObject(type.decode(bytes), { defaults: true });

function decodeFile<Message>(type: MessageType<Message>, bytes: Uint8Array): unknown {
  const { format, ...data } = decode(type, bytes);
  if (format !== CATALOGUE_FORMAT) throw new Error(`Unknown catalogue format ${format}`);
  return data;
}

function unpackOnDemand<Item>(packed: readonly Packed[], unpack: (bytes: Uint8Array) => unknown) {
  const positions = new Map(packed.map(({ key }, position) => [key, position]));
  const items: Item[] = [];
  let all: readonly Item[] | undefined;
  function at(position: number): Item {
    items[position] ??= unpack(packed[position].item) as Item;
    return items[position];
  }
  return {
    find(key: string): Item | undefined {
      const position = positions.get(key);
      return position === undefined ? undefined : at(position);
    },
    all(): readonly Item[] {
      all ??= packed.map((_, position) => at(position));
      return all;
    },
  };
}

/** Throws on bytes that are not this format, as does `decodeNames`. */
export function decodeCatalogue(bytes: Uint8Array): Catalogue {
  const data = decodeFile(voidsmith.Catalogue, bytes) as PackedCatalogue;
  const weapons = unpackOnDemand<Weapon>(data.weapons, (item) => decode(voidsmith.Weapon, item));
  const mods = unpackOnDemand<Mod>(data.mods, (item) => decode(voidsmith.Mod, item));
  let bestiary: unknown;
  let rivens: unknown;
  let roster: unknown;
  return {
    ...data,
    get bestiary() {
      bestiary ??= decode(voidsmith.Bestiary, data.bestiary);
      return bestiary as Bestiary;
    },
    get rivens() {
      rivens ??= decode(voidsmith.Rivens, data.rivens);
      return rivens as Rivens;
    },
    get roster() {
      roster ??= decode(voidsmith.Roster, data.roster);
      return roster as Roster;
    },
    get weapons() {
      return weapons.all();
    },
    get mods() {
      return mods.all();
    },
    weaponNamed: (name) => weapons.find(nameKey(name)),
    modByKey: (key) => mods.find(key) ?? mods.find(data.modAliases[key]),
  };
}

export const decodeNames = (bytes: Uint8Array) => decodeFile(voidsmith.Names, bytes) as Names;
