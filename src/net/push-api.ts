/** Our server's push routes, as the page and the service worker call them. */

import { parseJson } from "#engine/json.ts";
import type { Reminder, Timing, Wording } from "#engine/reminders/reminder.ts";
import { type FetchProblem, fetchText } from "./fetch-text.ts";

/** A browser's `PushSubscription`, as JSON. */
export interface Subscription {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

/** All that one device wants pushed. It replaces what the server had. */
export interface Schedule extends Timing {
  format: 1;
  subscription: Subscription;
  reminders: (Reminder & Wording)[];
}

export interface TestPush extends Wording {
  format: 1;
  subscription: Subscription;
}

/** Asking again would change nothing, unlike after a rate limit or a server's failure. */
export const isLasting = (problem: FetchProblem) =>
  problem.kind === "refused" && problem.status < 429;

/** The key to subscribe with. A static host has none: it answers 404, or with the app's page. */
export async function fetchPushKey(
  base: string,
): Promise<{ key: string } | "noServer" | "unreachable"> {
  const reply = await fetchText(`${base}api/push`, { cache: "no-store" });
  if (reply.ok) {
    const { publicKey } = Object(parseJson(reply.value.text));
    return typeof publicKey === "string" ? { key: publicKey } : "noServer";
  }
  return isLasting(reply.problem) ? "noServer" : "unreachable";
}

async function send(method: string, url: string, body: unknown): Promise<FetchProblem | undefined> {
  const reply = await fetchText(url, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  return reply.ok ? undefined : reply.problem;
}

/** Each resolves to what went wrong, if anything did. */
export const sendSchedule = (base: string, schedule: Schedule) =>
  send("PUT", `${base}api/push/schedule`, schedule);
export const askForTestPush = (base: string, test: TestPush) =>
  send("POST", `${base}api/push/test`, test);
