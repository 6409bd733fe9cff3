import type { Target } from "./report.ts";

export const benchRerolls = async (): Promise<Target[]> => [];
