import type { Case } from "./cases.ts";

export const songCases = (_folder: string): Case[] => [];
