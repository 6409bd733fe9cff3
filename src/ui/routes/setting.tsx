import { createFileRoute } from "@tanstack/react-router";
import { loadSettings } from "../settings/settings.ts";
import { SettingsPage } from "../settings/settings-page.tsx";

export const Route = createFileRoute("/setting")({ loader: loadSettings, component: SettingsPage });
