import { createFileRoute } from "@tanstack/react-router";
import { ResetPage } from "../account/reset-page.tsx";

export const Route = createFileRoute("/forgetpass")({
  staticData: { isIndexPage: true },
  component: ResetPage,
});
