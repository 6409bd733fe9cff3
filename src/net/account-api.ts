/** Our server's account routes, as the page and the service worker call them. */
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { decode, isValid } from "js-base64";
import * as v from "valibot";
import { parseJson } from "#engine/shared/json.ts";
import { failed, ok, type Result } from "#engine/shared/result.ts";
import { SessionSchema } from "#engine/sync/credentials.ts";
import { SyncReplySchema, type SyncRequest } from "#engine/sync/protocol.ts";
import { fetchText } from "./fetch-text.ts";

export type AccountProblem =
  | "unreachable"
  | "serverFailed"
  | "tooMany"
  | "noServer"
  | "sessionEnded"
  | "wrongLogin"
  | "wrongPassword"
  | "closed"
  | "taken"
  | "noMail"
  | "linkSpent"
  | "rolledBack";

const OfferSchema = v.object({ canRegister: v.boolean(), canReset: v.boolean() });

/** Never change it: every account's password depends on it. */
const SALT = "voidsmith:";

/** Not with `crypto.subtle`, which is missing on plain HTTP. */
const hashOf = (password: string) => bytesToHex(sha256(SALT + password.normalize("NFKC")));

interface Call {
  token?: string;
  body?: object;
  /** What this route means by a status. */
  problems?: Record<number, AccountProblem>;
}

async function call(method: string, path: string, { token, body, problems }: Call) {
  const reply = await fetchText(import.meta.env.BASE_URL + path, {
    method,
    cache: "no-store",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  });
  if (reply.ok) return reply;
  if (reply.problem.kind !== "refused") return failed<AccountProblem>("unreachable");
  const meanings: Call["problems"] = { 401: "sessionEnded", 429: "tooMany", ...problems };
  return failed<AccountProblem>(meanings[reply.problem.status] ?? "serverFailed");
}

function read<Value>(schema: v.GenericSchema<Value>, text: string): Result<Value, AccountProblem> {
  const json = parseJson(text);
  return v.is(schema, json) ? ok(json) : failed("serverFailed");
}

async function callForSession(...request: Parameters<typeof call>) {
  const reply = await call(...request);
  if (!reply.ok) return reply;
  const header = reply.value.headers.get("Authorization") ?? "";
  return read(SessionSchema, isValid(header) ? decode(header) : "");
}

/** A static host answers with an error, or with the app's page. */
export async function fetchOffer() {
  const reply = await call("GET", "api/accounts", {
    problems: { 403: "noServer", 404: "noServer" },
  });
  if (!reply.ok) return reply;
  const offer = read(OfferSchema, reply.value.text);
  return offer.ok ? offer : failed<AccountProblem>("noServer");
}

export const logIn = (user: string, password: string) =>
  callForSession("POST", "login", {
    body: { user, hash: hashOf(password) },
    problems: { 401: "wrongLogin" },
  });

export const register = (user: string, password: string) =>
  callForSession("POST", "api/register", {
    body: { user, hash: hashOf(password) },
    problems: { 403: "closed", 409: "taken" },
  });

export const logOut = (token: string) => call("POST", "api/logout", { token });

export const logOutOthers = (token: string) => call("POST", "api/logout/others", { token });

export const changePassword = (token: string, password: string, newPassword: string) =>
  call("PUT", "api/password", {
    token,
    body: { hash: hashOf(password), newHash: hashOf(newPassword) },
    problems: { 403: "wrongPassword" },
  });

export const deleteAccount = (token: string, password: string) =>
  call("DELETE", "api/account", {
    token,
    body: { hash: hashOf(password) },
    problems: { 403: "wrongPassword" },
  });

export const askForReset = (user: string) =>
  call("POST", "api/reset", { body: { user }, problems: { 501: "noMail" } });

export const resetPassword = (code: string, password: string) =>
  call("PUT", "api/reset", {
    body: { code, hash: hashOf(password) },
    problems: { 400: "linkSpent", 410: "linkSpent" },
  });

export async function exchange(token: string, body: SyncRequest) {
  const reply = await call("POST", "api/sync", { token, body, problems: { 409: "rolledBack" } });
  return reply.ok ? read(SyncReplySchema, reply.value.text) : reply;
}
