/** What importing a backup would do. */
import { keepBeside } from "./keep-both.ts";
import {
  type Edits,
  isSameContent,
  KINDS,
  type Kind,
  type PlayerData,
  splitKey,
} from "./records.ts";

export type ImportMode = "merge" | "replace";

/** In a merge, a record that is `different` is kept twice; otherwise the file's replaces it. */
export type Tally = { kind: Kind } & Record<"added" | "different" | "removed", number>;

export function planImport(
  device: PlayerData,
  file: PlayerData,
  mode: ImportMode,
): { edits: Edits; tallies: Tally[] } {
  const edits: Edits = new Map();
  const tallies = KINDS.map((kind) => ({ kind, added: 0, different: 0, removed: 0 }));
  const tallyOf = (key: string) => tallies[KINDS.indexOf(splitKey(key)[0])];
  function edit(key: string, text: string | null, outcome: Exclude<keyof Tally, "kind">): void {
    edits.set(key, text);
    tallyOf(key)[outcome]++;
  }

  // First, so that a copy which the file already holds is not made again.
  for (const [key, text] of file) if (!device.has(key)) edit(key, text, "added");
  for (const [key, own] of device) {
    const text = file.get(key) ?? null;
    if (mode === "replace") {
      if (text !== own) edit(key, text, text ? "different" : "removed");
    } else if (text && !isSameContent(text, own)) {
      if (keepBeside(device, edits, key, text)) tallyOf(key).different++;
      // The file has a tick of a later period.
      else if (edits.has(key)) tallyOf(key).added++;
    }
  }
  return {
    edits,
    tallies: tallies.filter(({ added, different, removed }) => added + different + removed > 0),
  };
}
