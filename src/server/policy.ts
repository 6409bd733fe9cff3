/** On a static host, the page calls these services itself. */
const SERVICES = [
  "https://api.warframestat.us",
  "https://www-static.warframe.com",
  "https://browse.wf",
];

/** Inline styles are allowed because modal dialogs inject one to lock scrolling; scripts never are. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  `connect-src 'self' ${SERVICES.join(" ")}`,
  "worker-src 'self'",
  "object-src 'none'",
  "base-uri 'self'",
].join("; ");
