import { createFileRoute } from "@tanstack/react-router";
import { loadGameAndAcquisitions } from "../game/route-loader.ts";
import { InfoPage } from "../info/info-page.tsx";
import { INFO_TABS, type InfoTab } from "../info/tabs.ts";

export const Route = createFileRoute("/info/$")({
  validateSearch: ({ tab }): { tab?: InfoTab } => ({
    tab: INFO_TABS.find((own) => own === String(tab).toLowerCase()),
  }),
  loader: loadGameAndAcquisitions,
  component: InfoPage,
});
