import { createHash } from "node:crypto";

export const hashOf = (password: string) =>
  createHash("sha256").update(`voidsmith:${password}`).digest("hex");

/** The server's routes, as a device calls them. */
export function clientOf(url: string) {
  const call = (method, path, body?, token?) =>
    fetch(url + path, {
      method,
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}` },
      body: body && JSON.stringify(body),
    });
  const sessionOf = (reply) => JSON.parse(atob(reply.headers.get("Authorization")));
  const logIn = (user, password = "hunter22") =>
    call("POST", "/login", { user, hash: hashOf(password) });
  const register = (user) => call("POST", "/api/register", { user, hash: hashOf("hunter22") });
  const sync = (token, changes = [], more = {}) =>
    call("POST", "/api/sync", { format: 1, device: "test", cursor: 0, changes, ...more }, token);
  return {
    call,
    logIn,
    register,
    sync,
    sessionOf,
    join: async (user) => sessionOf(await register(user)),
    textsOf: async (token) => (await (await sync(token)).json()).records.map(({ text }) => text),
  };
}
