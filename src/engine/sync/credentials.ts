/** The rules that the login form and the server share. */
import * as v from "valibot";
import { cleanText } from "#engine/shared/text.ts";

export const PASSWORD_LENGTH = { min: 6, max: 32 };

/** Accepts an address typed on any keyboard, and normalises it into the account's name. */
export const EmailSchema = v.pipe(
  v.string(),
  v.transform((text) => cleanText(text).replaceAll("。", ".").toLowerCase()),
  v.maxLength(254),
  v.rfcEmail("Invalid email"),
  v.regex(/@.+\..{2}/, "Invalid email"),
);

export function passwordProblem(password: string): "missing" | "length" | undefined {
  const { length } = [...password];
  if (length === 0) return "missing";
  return length < PASSWORD_LENGTH.min || length > PASSWORD_LENGTH.max ? "length" : undefined;
}

/** What a login's `Authorization` header holds, as JSON in base64. */
export const SessionSchema = v.object({
  format: v.literal(1),
  accountId: v.string(),
  user: v.string(),
  token: v.string(),
});

export type Session = v.InferOutput<typeof SessionSchema>;
