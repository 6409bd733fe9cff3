import { createFileRoute } from "@tanstack/react-router";
import { WeekPage } from "#ui/world/week/week-page.tsx";

export const Route = createFileRoute("/week")({
  // A dynamic import, because every route's loader is part of the first screen's script.
  loader: () => import("#ui/world/week/list/load.ts").then(({ loadWeek }) => loadWeek()),
  component: WeekPage,
});
