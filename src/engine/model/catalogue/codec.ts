import { nameKey } from "#engine/shared/text.ts";
import type { Catalogue, CatalogueData } from "./catalogue.ts";
import { makeAttack, makeMode } from "./defaults.ts";
import type { Bestiary } from "./enemies.ts";
import { voidsmith } from "./generated/messages.js";
import { type LoadoutEffects, NO_LOADOUT_EFFECTS } from "./loadout-effects.ts";
import type { Names } from "./names.ts";
import type { Parts } from "./parts.ts";
import type { Rivens } from "./rivens.ts";
import type { Buff, FireMode, Mod, Weapon } from "./types.ts";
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
  "weapons" | "mods" | "bestiary" | "rivens" | "roster" | "loadoutEffects" | "buffs" | "parts"
> & {
  loadoutEffects: string;
  buffs: Uint8Array[];
  parts: Omit<Parts, "kitgunForms"> & { kitgunForms: Uint8Array[] };
} & Record<"weapons" | "mods", Packed[]> &
  Record<"bestiary" | "rivens" | "roster", Uint8Array>;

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

/** Decodes a message on its first use. */
function lazy<Data>(
  type: MessageType<unknown>,
  bytes: Uint8Array,
  complete = (data: Data) => data,
): () => Data {
  let data: Data | undefined;
  return () => (data ??= complete(decode(type, bytes) as Data));
}

function lazyList<Item>(
  type: MessageType<unknown>,
  list: readonly Uint8Array[],
  complete?: (item: Item) => Item,
): () => Item[] {
  let items: Item[] | undefined;
  return () => (items ??= list.map((bytes) => lazy(type, bytes, complete)()));
}

/** A stored copy from an older release lacks some fields, and protobuf's 0 is not their default. */
function completeModes<Item extends { modes: FireMode[] }>(item: Item): Item {
  if (item.modes.every(({ beamRampStart }) => beamRampStart > 0)) return item;
  const modes = item.modes.map(({ beamRampStart: _, attacks, ...mode }) =>
    makeMode({
      ...mode,
      attacks: attacks.map(({ compression: _, takesPunchThrough: __, ...rest }) =>
        makeAttack(rest),
      ),
    }),
  );
  return { ...item, modes };
}

function lazyItems<Item>(
  type: MessageType<unknown>,
  packed: readonly Packed[],
  complete?: (item: Item) => Item,
) {
  const items = new Map(packed.map(({ key, item }) => [key, lazy(type, item, complete)]));
  let all: readonly Item[] | undefined;
  return {
    find: (key: string) => items.get(key)?.(),
    all: () => (all ??= [...items.values()].map((get) => get())),
  };
}

/** Throws on bytes that are not this format, as does `decodeNames`. */
export function decodeCatalogue(bytes: Uint8Array): Catalogue {
  const data = decodeFile(voidsmith.Catalogue, bytes) as PackedCatalogue;
  const weapons = lazyItems<Weapon>(voidsmith.Weapon, data.weapons, completeModes);
  const mods = lazyItems<Mod>(voidsmith.Mod, data.mods);
  const bestiary = lazy<Bestiary>(voidsmith.Bestiary, data.bestiary);
  const rivens = lazy<Rivens>(voidsmith.Rivens, data.rivens);
  const roster = lazy<Roster>(voidsmith.Roster, data.roster);
  const buffs = lazyList<Buff>(voidsmith.Buff, data.buffs);
  const kitgunForms = lazyList<Parts["kitgunForms"][number]>(
    voidsmith.KitgunForm,
    data.parts.kitgunForms,
    completeModes,
  );
  let loadoutEffects: LoadoutEffects | undefined;
  return {
    ...data,
    parts: {
      ...data.parts,
      get kitgunForms() {
        return kitgunForms();
      },
    },
    get buffs() {
      return buffs();
    },
    get bestiary() {
      return bestiary();
    },
    get rivens() {
      return rivens();
    },
    get roster() {
      return roster();
    },
    get loadoutEffects(): LoadoutEffects {
      // A stored copy from an older release has none.
      loadoutEffects ??= data.loadoutEffects
        ? (JSON.parse(data.loadoutEffects) as LoadoutEffects)
        : NO_LOADOUT_EFFECTS;
      return loadoutEffects;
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
