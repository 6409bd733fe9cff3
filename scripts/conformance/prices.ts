export function checkPriceFile(_path: string): string[] {
  throw new Error("price files are not read");
}
