import { createFileRoute } from "@tanstack/react-router";
import { MusicPage } from "#ui/tools/music/music-page.tsx";

export const Route = createFileRoute("/music")({ component: MusicPage });
