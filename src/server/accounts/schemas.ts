import * as v from "valibot";
import { EmailSchema as user } from "#engine/sync/credentials.ts";

const hash = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/i, "Not a SHA-256"), v.toLowerCase());

export const LoginBody = v.object({ user, hash });
export const PasswordBody = v.object({ hash });
export const NewPasswordBody = v.object({ hash, newHash: hash });
export const AskResetBody = v.object({ user });
export const ResetBody = v.object({ code: v.pipe(v.string(), v.maxLength(100)), hash });
