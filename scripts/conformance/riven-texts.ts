import type { Case } from "./cases.ts";

export const rivenTextCases = (_folder: string): Case[] => [];
