/** The package has no types, and the published ones describe its previous version. */
declare module "web-push" {
  export function generateVAPIDKeys(): { publicKey: string; privateKey: string };

  export function getVapidHeaders(
    audience: string,
    subject: string,
    publicKey: string,
    privateKey: string,
    encoding: "aes128gcm",
  ): { Authorization: string };

  export function encrypt(
    publicKey: string,
    auth: string,
    payload: string,
    encoding: "aes128gcm",
  ): { cipherText: Buffer<ArrayBuffer> };
}
