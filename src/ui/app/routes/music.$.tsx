import { createFileRoute } from "@tanstack/react-router";

/** Its parent reads the code, so the arranger stays mounted when an edit drops the code from the address. */
export const Route = createFileRoute("/music/$")({});
