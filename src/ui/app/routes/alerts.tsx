import { createFileRoute } from "@tanstack/react-router";
import { EventsPage } from "#ui/world/events/events-page.tsx";

export const Route = createFileRoute("/alerts")({
  // A dynamic import, because every route's loader is part of the first screen's script.
  loader: () => import("#ui/world/events/load.ts").then(({ loadEventsPage }) => loadEventsPage()),
  component: EventsPage,
});
