import { failed, ok, type Result } from "#engine/shared/result.ts";

export const IMAGE_LIMITS = { megabytes: 25, megapixels: 50 };

export type ImageProblem = "empty" | "tooLarge" | "tooManyPixels" | "unreadable";

/** Not `decode()`: loading reads only the header, so an image past the limit is never unpacked. */
const load = (address: string) =>
  new Promise<HTMLImageElement>((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = address;
  });

/** In pixels: the longer side, or a rule that gives it from the image's own size. */
type Side = number | ((width: number, height: number) => number);

function pixelsOf(image: HTMLImageElement, side: Side): ImageData {
  const longestSide = typeof side === "number" ? side : side(image.width, image.height);
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** The pixels of any image that the browser can show, upright and scaled down to `longestSide`. */
export async function decodeImage(
  file: Blob,
  longestSide: Side,
): Promise<Result<ImageData, ImageProblem>> {
  if (file.size === 0) return failed("empty");
  if (file.size > IMAGE_LIMITS.megabytes * 2 ** 20) return failed("tooLarge");
  const address = URL.createObjectURL(file);
  try {
    const image = await load(address);
    return image.width * image.height > IMAGE_LIMITS.megapixels * 1e6
      ? failed("tooManyPixels")
      : ok(pixelsOf(image, longestSide));
  } catch {
    return failed("unreadable");
  } finally {
    URL.revokeObjectURL(address);
  }
}
