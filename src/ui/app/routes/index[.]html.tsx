import { createFileRoute, redirect } from "@tanstack/react-router";

export const Route = createFileRoute("/index.html")({
  beforeLoad: () => {
    throw redirect({ to: "/", search: true, replace: true });
  },
});
