import { expect } from "../fixtures.ts";

/** Runs in the page. Whether a good catalogue is stored, after damaging it if asked to. */
async function isStored(damage) {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const [found] = await indexedDB.databases();
  if (!found) return false;
  const database = await result(indexedDB.open(found.name));
  const files = database.transaction("files", "readwrite").objectStore("files");
  const file = await result(files.get("catalogue"));
  if (damage) await result(files.put({ ...file, bytes: file.bytes.fill(7) }));
  database.close();
  return file?.bytes.some((byte) => byte !== 7);
}

/** The app stores it some time after the first screen. */
export const expectStoredCatalogue = (page) =>
  expect.poll(() => page.evaluate(isStored, false)).toBe(true);

export const damageStoredCatalogue = (page) => page.evaluate(isStored, true);
