import type { Target } from "./report.ts";

export const benchFrames = async (): Promise<Target[]> => [];
