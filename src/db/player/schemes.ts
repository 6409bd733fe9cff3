import { freeName, isSameName, withDistinctNames } from "#engine/sync/namesakes.ts";
import { encodeScheme, type Scheme } from "#engine/tools/colour/scheme.ts";
import type { StoredScheme } from "#engine/tools/colour/stored.ts";
import { database } from "../database.ts";
import { newId } from "../ids.ts";

const schemes = database.table<StoredScheme, string>("schemes");

/** Newest first. A scheme without a name is called `untitled`. */
export const listSchemes = async (untitled: string) =>
  withDistinctNames(
    (await schemes.orderBy("updatedAt").reverse().toArray()).map((scheme) => ({
      ...scheme,
      name: scheme.name.trim() || untitled,
    })),
  );

/**
 * The player's own scheme replaces the saved one of its name. One from a link or without a name
 * replaces nothing, and is numbered instead.
 */
export const keepScheme = ({ colours, ...scheme }: Scheme, untitled: string, isOwn: boolean) =>
  database.transaction("rw", schemes, async () => {
    const saved = await listSchemes(untitled);
    const wanted = scheme.name.trim() || untitled;
    const isAlike = (own: Scheme) =>
      own.name.startsWith(wanted) &&
      encodeScheme({ ...own, name: "" }) === encodeScheme({ name: "", colours });
    const replaced =
      isOwn && scheme.name.trim()
        ? saved.find(({ name }) => isSameName(name, wanted))
        : saved.find(isAlike);
    const name = replaced?.name ?? freeName(wanted, saved);
    const code = encodeScheme({ name, colours });
    const id = replaced?.id ?? (saved.some((own) => own.id === code) ? newId() : code);
    await schemes.put({ id, format: 1, updatedAt: Date.now(), name, colours });
    return { name, isReplaced: replaced !== undefined && !isAlike(replaced) };
  });

export const deleteScheme = (id: string) => schemes.delete(id);
