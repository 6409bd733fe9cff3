import { createFileRoute } from "@tanstack/react-router";
import { InfoPage } from "#ui/builder/info/info-page.tsx";
import { INFO_TABS, type InfoTab } from "#ui/builder/info/tabs.ts";
import { loadGameAndAcquisitions } from "#ui/game/data/route-loader.ts";
import { AdapterLine } from "#ui/world/week/adapter-line.tsx";

export const Route = createFileRoute("/info/$")({
  validateSearch: ({ tab }): { tab?: InfoTab } => ({
    tab: INFO_TABS.find((own) => own === String(tab).toLowerCase()),
  }),
  loader: loadGameAndAcquisitions,
  component: () => <InfoPage AdapterLine={AdapterLine} />,
});
