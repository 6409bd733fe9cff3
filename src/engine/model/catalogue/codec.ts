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

type PackedCatalogue = Omit<CatalogueData, "weapons" | "mods" | "bestiary" | "rivens" | "roster"> &
  Record<"weapons" | "mods", Packed[]> &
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
function lazy<Data>(type: MessageType<unknown>, bytes: Uint8Array): () => Data {
  let data: Data | undefined;
  return () => (data ??= decode(type, bytes) as Data);
}

function lazyItems<Item>(type: MessageType<unknown>, packed: readonly Packed[]) {
  const items = new Map(packed.map(({ key, item }) => [key, lazy<Item>(type, item)]));
  let all: readonly Item[] | undefined;
  return {
    find: (key: string) => items.get(key)?.(),
    all: () => (all ??= [...items.values()].map((get) => get())),
  };
}

/** Throws on bytes that are not this format, as does `decodeNames`. */
export function decodeCatalogue(bytes: Uint8Array): Catalogue {
  const data = decodeFile(voidsmith.Catalogue, bytes) as PackedCatalogue;
  const weapons = lazyItems<Weapon>(voidsmith.Weapon, data.weapons);
  const mods = lazyItems<Mod>(voidsmith.Mod, data.mods);
  const bestiary = lazy<Bestiary>(voidsmith.Bestiary, data.bestiary);
  const rivens = lazy<Rivens>(voidsmith.Rivens, data.rivens);
  const roster = lazy<Roster>(voidsmith.Roster, data.roster);
  return {
    ...data,
    get bestiary() {
      return bestiary();
    },
    get rivens() {
      return rivens();
    },
    get roster() {
      return roster();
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
