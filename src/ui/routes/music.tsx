import { createFileRoute } from "@tanstack/react-router";
import { MusicPage } from "../music/music-page.tsx";

export const Route = createFileRoute("/music")({ component: MusicPage });
