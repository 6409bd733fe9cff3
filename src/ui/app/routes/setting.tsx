import { createFileRoute } from "@tanstack/react-router";
import { loadSettings } from "#ui/shared/storage/settings.ts";
import { SettingsPage } from "../shell/settings-page.tsx";

export const Route = createFileRoute("/setting")({ loader: loadSettings, component: SettingsPage });
