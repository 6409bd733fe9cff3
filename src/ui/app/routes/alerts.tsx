import { createFileRoute } from "@tanstack/react-router";
import { EventsPage } from "#ui/world/events/events-page.tsx";

export const Route = createFileRoute("/alerts")({
  // Imported here, since a loader is part of the first screen.
  loader: () => import("#ui/world/events/load.ts").then(({ loadEventsPage }) => loadEventsPage()),
  component: EventsPage,
});
