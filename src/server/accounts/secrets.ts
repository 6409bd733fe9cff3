/** Passwords and tokens. The database holds only their hashes. */
import { createHash, randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import * as v from "valibot";

const BYTES = 32;

/** What the page sends in place of a password. */
export const HashSchema = v.pipe(
  v.string(),
  v.regex(/^[\da-f]{64}$/i, "Not a SHA-256"),
  v.toLowerCase(),
);

export const newToken = () => randomBytes(BYTES).toString("base64url");

/** A token is too long to guess, so a quick hash will do. */
export const digestOf = (token: string) => createHash("sha256").update(token).digest("hex");

const derive = (secret: string, salt: string, cost: { N: number; r: number; p: number }) =>
  new Promise<Buffer>((resolve, reject) =>
    scrypt(secret, salt, BYTES, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );

/** With `logCost` 15 this is one of OWASP's settings, at 32 MB. Each hash records its cost. */
export async function slowHashOf(secret: string, logCost: number): Promise<string> {
  const cost = { N: 2 ** logCost, r: 8, p: 3 };
  const salt = newToken();
  const key = await derive(secret, salt, cost);
  return ["scrypt", cost.N, cost.r, cost.p, salt, key.toString("base64url")].join("$");
}

/** Takes as long for an unknown account, so that timing does not reveal who is registered. */
export async function isSecretOf(
  stored: string | undefined,
  secret: string,
  logCost: number,
): Promise<boolean> {
  if (!stored) return slowHashOf(secret, logCost).then(() => false);
  const [, N, r, p, salt, key] = stored.split("$");
  const derived = await derive(secret, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}
