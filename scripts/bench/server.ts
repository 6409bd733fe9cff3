import type { Target } from "./report.ts";

export const benchServer = async (): Promise<Target[]> => [];
