/** A dynamic import, so that the database and the feed stay out of the first screen's script. */
export async function loadToday() {
  const today = await import("./today.tsx");
  await today.restoreToday();
  return today;
}
