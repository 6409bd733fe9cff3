import { createFileRoute } from "@tanstack/react-router";
import { loadGameForRoute } from "#ui/game/data/route-loader.ts";
import { deskContext } from "#ui/rivens/analyser/cards/desk-context.ts";
import { RivenPage } from "#ui/rivens/analyser/riven-page.tsx";

interface RivenSearch {
  /** The ids of the weapons that the cards are judged on, with commas between. */
  on?: string;
  /** Opens on the collection, with only this verdict's rivens if it names one. */
  verdict?: string;
}

/** It also renders `/riven/{source}`, so that a scan's crop and warnings survive a change of address. */
export const Route = createFileRoute("/riven")({
  validateSearch: ({ on, verdict }): RivenSearch => ({
    on: on === undefined ? undefined : String(on),
    verdict: typeof verdict === "string" ? verdict : undefined,
  }),
  beforeLoad: deskContext,
  loader: loadGameForRoute,
  component: RivenPage,
});
