import { createRootRoute, retainSearchParams } from "@tanstack/react-router";
import { Shell } from "../shell/shell.tsx";

interface RootSearch {
  view?: "iframe";
  lang?: string;
}

export const Route = createRootRoute({
  validateSearch: ({ view, lang }): RootSearch => ({
    view: view === "iframe" ? view : undefined,
    lang: typeof lang === "string" ? lang : undefined,
  }),
  search: { middlewares: [retainSearchParams<RootSearch>(["view"])] },
  component: Shell,
});
