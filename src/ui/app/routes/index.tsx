import { createFileRoute } from "@tanstack/react-router";
import { readSeen } from "#db/local/seen.ts";
import { HomePage } from "../home/home-page.tsx";
import { loadToday } from "../home/load-today.ts";

export const Route = createFileRoute("/")({
  // A first visit draws its question without waiting for the rest.
  loader: () => (readSeen().intro ? loadToday() : undefined),
  component: HomePage,
});
