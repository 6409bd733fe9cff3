import { createFileRoute } from "@tanstack/react-router";
import { TermsPage } from "../about/terms-page.tsx";

export const Route = createFileRoute("/eula")({
  component: TermsPage,
  staticData: { isIndexPage: true },
});
