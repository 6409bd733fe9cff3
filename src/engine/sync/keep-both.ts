/** Keeps the second version of a record that two devices, or a device and a file, both changed. */
import { numbered } from "./namesakes.ts";
import {
  type Edits,
  fingerprintOf,
  type Kind,
  keyOf,
  type PlayerData,
  splitKey,
  textOf,
} from "./records.ts";

/** The second version of a record that cannot exist twice, such as a setting or a riven's note. */
export interface OtherVersion {
  id: string;
  /** The key and the text that it had. */
  key: string;
  text: string;
}

/** The player names these, so a numbered copy can be listed beside the original. */
const COPIED: readonly Kind[] = ["savedBuilds", "loadouts", "songs", "schemes", "tasks"];

/** These only remember where a tool was left, so a second version is dropped. */
const DISPOSABLE = ["lastSong", "equipped.loadout", "palette.1.colour"].map((id) =>
  keyOf("preferences", id),
);

/**
 * Adds the version to `edits`, under an id made from its content, so that keeping it twice, or on
 * two devices, makes one record. Returns whether it was new.
 */
export function keepBeside(
  data: Pick<PlayerData, "get">,
  edits: Edits,
  key: string,
  text: string,
): boolean {
  if (DISPOSABLE.includes(key)) return false;
  const [kind] = splitKey(key);
  const isCopied = COPIED.includes(kind);
  const record = JSON.parse(text);
  if (kind === "ticks") {
    // Of two ticks of one thing, the later period's says all.
    const other = JSON.parse(edits.get(key) ?? data.get(key) ?? text);
    if (record.until > other.until) edits.set(key, text);
    return false;
  }
  // A later number is needed only where the player has edited an earlier copy.
  for (let number = 2; ; number++) {
    const id = String(fingerprintOf(`${number}${key}${text}`));
    const copyKey = keyOf(isCopied ? kind : "otherVersions", id);
    const copy = textOf(
      isCopied
        ? { ...record, id, name: numbered(record.name, number) }
        : ({ id, key, text } satisfies OtherVersion),
    );
    const there = edits.has(copyKey) ? edits.get(copyKey) : data.get(copyKey);
    if (there === copy) return false;
    if (!there) {
      edits.set(copyKey, copy);
      return true;
    }
  }
}
