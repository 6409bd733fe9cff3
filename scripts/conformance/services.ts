import type { Case } from "./cases.ts";

export const serviceCases = (_folder: string): Case[] => [];
