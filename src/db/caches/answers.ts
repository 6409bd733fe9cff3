/** Auto-fill's last answer for each config. It can be made again, so it stays on the device. */
import type { DamageType } from "#engine/model/effects/damage-types.ts";
import { database } from "../database.ts";

/** Each build is stored as its link's address. */
export interface Answer {
  /** The question, as text that changes whenever it does. */
  question: string;
  best: string;
  standing: "proven" | "found" | "stopped";
  byElement: { address: string; element: DamageType }[];
  /** The builds that win in another crowd, each in that crowd. */
  byCrowd: string[];
  /** The best build with few Forma. Null if there is none; absent until it has been searched for. */
  fewForma?: string | null;
}

const FORMAT = 2;

const answers = database.table<{ id: string; format: number; answer: Answer }, string>("answers");

export async function readAnswer(id: string): Promise<Answer | undefined> {
  const stored = await answers.get(id);
  return stored?.format === FORMAT ? stored.answer : undefined;
}

export const writeAnswer = (id: string, answer: Answer) =>
  answers.put({ id, format: FORMAT, answer });
