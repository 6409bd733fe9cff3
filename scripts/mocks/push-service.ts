/** A browser vendor's push service and the devices behind it, on loopback. */
import { createDecipheriv, createECDH, type ECDH, hkdfSync, randomBytes } from "node:crypto";
import type { Subscription } from "#net/push-api.ts";
import { serveSite } from "../serve-site.ts";

/** RFC 8291, as a browser does it. Written apart from the sender's library, so that it checks it. */
function decrypt(message: Buffer, device: ECDH, auth: Buffer): string {
  const [salt, senderKey, sealed] = [
    message.subarray(0, 16),
    message.subarray(21, 86),
    message.subarray(86),
  ];
  const derive = (secret: Buffer, seed: Buffer, info: string | Buffer, length: number) =>
    Buffer.from(hkdfSync("sha256", secret, seed, info, length));
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), device.getPublicKey(), senderKey]);
  const secret = derive(device.computeSecret(senderKey), auth, info, 32);
  const cipher = createDecipheriv(
    "aes-128-gcm",
    derive(secret, salt, "Content-Encoding: aes128gcm\0", 16),
    derive(secret, salt, "Content-Encoding: nonce\0", 12),
  ).setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

interface Received {
  device: string;
  at: number;
  headers: Headers;
  /** The message as the service worker gets it. */
  read(): string;
}

export async function startPushService() {
  const [keys, auth] = [createECDH("prime256v1"), randomBytes(16)];
  keys.generateKeys();
  const received: Received[] = [];
  /** What to answer for a device, in place of 201. */
  const answers = new Map<string, () => Response | Promise<Response>>();

  const site = await serveSite(async (request) => {
    const device = new URL(request.url).pathname.slice(1);
    const message = Buffer.from(await request.arrayBuffer());
    const read = () => decrypt(message, keys, auth);
    received.push({ device, at: Date.now(), headers: request.headers, read });
    return answers.get(device)?.() ?? new Response(null, { status: 201 });
  });

  const subscribe = (device: string): Subscription => ({
    endpoint: `${site.url}/${device}`,
    keys: { p256dh: keys.getPublicKey("base64url"), auth: auth.toString("base64url") },
  });
  return { ...site, received, answers, subscribe };
}
