import { expect, test } from "vitest";
import { database } from "#db/database.ts";
import { deleteSavedBuild, listSavedBuilds, saveBuild } from "#db/player/saved-builds.ts";
import { writeUndoably } from "#db/sync/undo.ts";

test("a weapon has several saved builds, saving under a used name replaces that build, and a deletion can be undone", async () => {
  await saveBuild({ weaponId: "Hek", name: "Viral", address: "Hek/50" });
  await saveBuild({ weaponId: "Hek", name: "Crit", address: "Hek/51" });
  await saveBuild({ weaponId: "Lex", name: "Viral", address: "Lex/90" });
  const replaced = await saveBuild({ weaponId: "Hek", name: "viral", address: "Hek/52" });
  const addresses = async (weaponId) =>
    (await listSavedBuilds(weaponId)).map(({ address }) => address).sort();
  expect(await addresses("Hek")).toEqual(["Hek/51", "Hek/52"]);

  const { undo } = await writeUndoably(["savedBuilds"], () => deleteSavedBuild(replaced.id));
  expect(await addresses(undefined)).toEqual(["Hek/51", "Lex/90"]);
  await undo();
  expect(await addresses("Hek")).toEqual(["Hek/51", "Hek/52"]);
  await database.delete({ disableAutoOpen: false });
});
