/** Our server's push routes, as the page and the service worker call them. */

import { parseJson } from "#engine/shared/json.ts";
import type { Reminder, Timing, Wording } from "#engine/world/reminders/reminder.ts";
import { type FetchProblem, fetchText, isLasting } from "./fetch-text.ts";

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

export type TestPush = Wording & Pick<Schedule, "format" | "subscription">;

/** Set on the reply to a schedule if the push service refused the device's last push. */
export const REFUSAL_HEADER = "Last-Push-Refused";

/** `ended`: the push service has ended the subscription. `refused`: our server does not take the request. */
export type PushAnswer =
  "on" | "pushRefused" | "ended" | "refused" | "serverFailed" | "unreachable";

const passing = ({ kind }: FetchProblem) =>
  kind === "unreachable" || kind === "timeout" ? "unreachable" : "serverFailed";

/** The key to subscribe with. A static host has none: it answers 404, or with the app's page. */
export async function fetchPushKey(
  base: string,
): Promise<{ key: string } | "noServer" | "serverFailed" | "unreachable"> {
  const reply = await fetchText(`${base}api/push`, { cache: "no-store" });
  if (reply.ok) {
    const { publicKey } = Object(parseJson(reply.value.text));
    return typeof publicKey === "string" ? { key: publicKey } : "noServer";
  }
  return isLasting(reply.problem) ? "noServer" : passing(reply.problem);
}

async function send(method: string, url: string, body: unknown): Promise<PushAnswer> {
  const reply = await fetchText(url, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  if (reply.ok) return reply.value.headers.has(REFUSAL_HEADER) ? "pushRefused" : "on";
  const { problem } = reply;
  if (problem.kind === "refused" && problem.status === 410) return "ended";
  return isLasting(problem) ? "refused" : passing(problem);
}

export const sendSchedule = (base: string, schedule: Schedule) =>
  send("PUT", `${base}api/push/schedule`, schedule);
export const askForTestPush = (base: string, test: TestPush) =>
  send("POST", `${base}api/push/test`, test);
