/** Chromium browsers, Firefox, Safari, Edge. */
const VENDOR_HOST =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|([a-z\d-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

/** The only addresses from a client that the server ever calls. The operator's `origins` replace the vendors'. */
export function isPushService(endpoint: string, origins?: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, origin, username, password } = new URL(endpoint);
  if (username || password) return false;
  return origins
    ? origins.some((allowed) => new URL(allowed).origin === origin)
    : protocol === "https:" && VENDOR_HOST.test(host);
}
