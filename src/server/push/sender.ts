import { createHash } from "node:crypto";
import { encrypt, generateVAPIDKeys, getVapidHeaders } from "web-push";
import { DAY, HOUR, SECOND } from "#engine/shared/time.ts";
import { type Announcement, eventOf } from "#engine/world/reminders/reminder.ts";
import { fetchText } from "#net/fetch-text.ts";
import type { Subscription } from "#net/push-api.ts";
import type { Database } from "../database/database.ts";
import type { Config } from "../shared/config.ts";
import { isPushService } from "./endpoints.ts";

export const SEND_TIMEOUT = 10 * SECOND;
const ENCODING = "aes128gcm";

/** `gone`: the service has ended the subscription. `later`: try again. */
export type Outcome = "sent" | "gone" | "later" | "refused" | "expired";

export interface Push {
  subscription: Subscription;
  announcement: Announcement;
  deadline: number;
}

function outcomeOf(status: number): Outcome {
  if (status === 404 || status === 410) return "gone";
  return status === 408 || status === 429 || status >= 500 ? "later" : "refused";
}

/** A push service keeps one waiting message for each topic, so a retry replaces its first try. */
const topicOf = (announcement: Announcement) =>
  createHash("sha256").update(eventOf(announcement)).digest("hex").slice(0, 32);

/** Made on first start. Instances that start together all end up with the first one's keys. */
async function loadKeys(database: Database): Promise<ReturnType<typeof generateVAPIDKeys>> {
  const fresh = { name: "vapid", value: JSON.stringify(generateVAPIDKeys()) };
  const [, [{ value }]] = await database.batch([
    database.insertInto("secrets").orIgnore().values(fresh),
    database.selectFrom("secrets").select("value").where("name", "=", fresh.name),
  ]);
  return JSON.parse(value);
}

export async function createSender(database: Database, { PUSH_CONTACT, PUSH_ORIGINS }: Config) {
  const { publicKey, privateKey } = await loadKeys(database);

  // A token lasts 12 hours and costs more to sign than a message to encrypt. Apple asks for at most one an hour.
  const tokens = new Map<string, string>();
  let renewAt = 0;
  function tokenFor(origin: string): string {
    if (Date.now() >= renewAt) {
      tokens.clear();
      renewAt = Date.now() + 6 * HOUR;
    }
    const token =
      tokens.get(origin) ??
      getVapidHeaders(origin, PUSH_CONTACT, publicKey, privateKey, ENCODING).Authorization;
    tokens.set(origin, token);
    return token;
  }

  async function send({ subscription, announcement, deadline }: Push): Promise<Outcome> {
    const { endpoint, keys } = subscription;
    // The rest of the address is the device's secret, and stays out of the log.
    const { origin } = new URL(endpoint);
    // The list may have changed since the subscription was stored.
    if (!isPushService(endpoint, PUSH_ORIGINS)) {
      console.warn(`No push was sent to ${origin}, which is not among PUSH_ORIGINS.`);
      return "refused";
    }
    const reply = await fetchText(endpoint, {
      method: "POST",
      redirect: "manual",
      timeoutMilliseconds: SEND_TIMEOUT,
      headers: {
        Authorization: tokenFor(origin),
        "Content-Type": "application/octet-stream",
        "Content-Encoding": ENCODING,
        // With 0, a service drops the message unless the device is connected at that instant.
        TTL: String(Math.max(1, Math.ceil(Math.min(deadline - Date.now(), DAY) / SECOND))),
        Urgency: "high",
        Topic: topicOf(announcement),
      },
      body: encrypt(keys.p256dh, keys.auth, JSON.stringify(announcement), ENCODING).cipherText,
    });
    if (reply.ok) return "sent";
    const { problem } = reply;
    const cause = problem.kind === "refused" ? `status ${problem.status}` : problem.kind;
    console.warn(`${origin} did not take a push: ${cause}.`);
    return problem.kind === "refused" ? outcomeOf(problem.status) : "later";
  }

  return { publicKey, send };
}

export type Sender = Awaited<ReturnType<typeof createSender>>;
