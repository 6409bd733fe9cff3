import { registerRoute } from "workbox-routing";
import { keepShared } from "#db/caches/shared-items.ts";

const { BASE_URL } = import.meta.env;

/** The share sheet posts a form, which is answered here and so never leaves the device. */
export function receiveSharedImages(): void {
  registerRoute(
    ({ sameOrigin, url }) => sameOrigin && url.pathname === `${BASE_URL}share`,
    async ({ request }) => {
      // If it cannot be kept, the page says that nothing arrived.
      await request
        .formData()
        .then(keepShared)
        .catch(() => {});
      return Response.redirect(`${BASE_URL}riven?shared=1`, 303);
    },
    "POST",
  );
}
