import type { OwnPolarities } from "#engine/model/slots/forma.ts";
import { writeAtOnce } from "../at-once.ts";
import { database } from "../database.ts";

export async function readPolarities(weaponId: string): Promise<OwnPolarities | null> {
  const stored = await database.polarities.get(weaponId);
  if (!stored) return null;
  const { weaponId: _, ...own } = stored;
  return own;
}

export const writePolarities = (weaponId: string, polarities: OwnPolarities | null) =>
  writeAtOnce<unknown>("polarities", () =>
    polarities
      ? database.polarities.put({ weaponId, ...polarities })
      : database.polarities.delete(weaponId),
  );
