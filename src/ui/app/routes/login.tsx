import { createFileRoute } from "@tanstack/react-router";
import { LoginPage } from "#ui/account/login/login-page.tsx";

export const Route = createFileRoute("/login")({
  staticData: { isIndexPage: true },
  component: LoginPage,
});
