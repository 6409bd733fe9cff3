import { t } from "@lingui/core/macro";
import { IMAGE_LIMITS, type ImageProblem } from "./decode.ts";

/** What any kind of file is refused for. */
export const describeFileSize = (problem: "empty" | "tooLarge", megabytes: number) =>
  problem === "empty" ? t`This file is empty.` : t`This file is over the limit of ${megabytes} MB.`;

export function describeImageProblem(problem: ImageProblem): string {
  const { megabytes, megapixels } = IMAGE_LIMITS;
  switch (problem) {
    case "empty":
    case "tooLarge":
      return describeFileSize(problem, megabytes);
    case "tooManyPixels":
      return t`This image is over the limit of ${megapixels} megapixels.`;
    case "unreadable":
      return t`This file is damaged, or is not an image that this browser can open. Try PNG, JPEG or WebP.`;
  }
}
