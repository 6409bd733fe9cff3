/** A file's hash, as `fetch` takes it for `integrity`. */
export async function integrityOf(file: Blob | Response): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", await file.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
}
