/** An import is judged on other pages, where its toast is gone. So its own page offers the Undo again. */
import { proxy } from "valtio";
import type { Kind } from "#engine/sync/records.ts";
import { offerUndo } from "./offer-undo.ts";
import { saveWithUndo } from "./undoable.ts";

export type ImportedFile = "inventory" | "backup";

/** The imports of this visit that can still be undone, each with its toast's text. */
export const lastImports = proxy<
  Partial<Record<ImportedFile, { text: string; undo(): Promise<void> }>>
>({});

export const importWithUndo = (
  file: ImportedFile,
  kinds: readonly Kind[],
  write: () => Promise<unknown>,
  text: string,
) =>
  saveWithUndo(kinds, write, text, (_, takeBack, terms) => {
    async function undo(): Promise<void> {
      const last = lastImports[file];
      lastImports[file] = undefined;
      if (!(await takeBack())) lastImports[file] ??= last;
    }
    lastImports[file] = { text, undo };
    offerUndo(text, undo, terms);
  });

/** Once the device's data is removed, an Undo must not bring any of it back. */
export function forgetImports(): void {
  Object.assign(lastImports, { inventory: undefined, backup: undefined });
}
