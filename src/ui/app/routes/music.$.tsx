import { createFileRoute } from "@tanstack/react-router";

/** The parent route reads the code, so the arranger stays mounted when the code leaves the address. */
export const Route = createFileRoute("/music/$")({});
