import { createFileRoute } from "@tanstack/react-router";
import { ResetPage } from "#ui/account/login/reset-page.tsx";

export const Route = createFileRoute("/forgetpass")({
  staticData: { isIndexPage: true },
  component: ResetPage,
});
