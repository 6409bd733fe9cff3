import { parseJson } from "#engine/shared/json.ts";
import { SECOND } from "#engine/shared/time.ts";
import { fetchText, isLasting } from "./fetch-text.ts";

/** Also bounds the offset's error, since the server reads its clock during the round trip. */
const TIMEOUT = 5 * SECOND;

/** What to add to this device's clock to get our server's. A static host has no such route. */
export async function fetchClockOffset(base: string): Promise<number | "noServer" | "unreachable"> {
  const asked = Date.now();
  const reply = await fetchText(`${base}api/time`, {
    cache: "no-store",
    timeoutMilliseconds: TIMEOUT,
  });
  const trip = Date.now() - asked;
  if (!reply.ok) return isLasting(reply.problem) ? "noServer" : "unreachable";
  const { now } = Object(parseJson(reply.value.text));
  if (!Number.isSafeInteger(now)) return "noServer";
  // The device slept meanwhile, or its clock was set.
  if (trip < 0 || trip > TIMEOUT) return "unreachable";
  return Math.round(now - asked - trip / 2);
}
