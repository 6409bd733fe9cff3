import { createFileRoute } from "@tanstack/react-router";
import { ModPage } from "#ui/arsenal/mod/mod-page.tsx";
import { loadGameForRoute } from "#ui/game/data/route-loader.ts";

export const Route = createFileRoute("/mod/$")({ loader: loadGameForRoute, component: ModPage });
