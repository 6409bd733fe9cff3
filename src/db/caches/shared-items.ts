/** What another app shared with us, on its way from the service worker to the page. */

export interface SharedItems {
  files: File[];
  text: string;
}

const CACHE = "shared-1";
const KEY = `${import.meta.env.BASE_URL}shared`;

export async function keepShared(form: FormData): Promise<void> {
  await (await caches.open(CACHE)).put(KEY, new Response(form));
}

/** Returns the shared items and deletes them. */
export async function takeShared(): Promise<SharedItems | undefined> {
  const form = await (await globalThis.caches?.match(KEY, { cacheName: CACHE }))?.formData();
  if (!form || !(await caches.delete(CACHE))) return undefined;
  const texts = [form.get("text"), form.get("url")].filter((item) => typeof item === "string");
  return {
    files: form
      .getAll("images")
      .filter((item) => item instanceof File)
      .filter(({ name }) => name),
    text: texts.join("\n").trim(),
  };
}
