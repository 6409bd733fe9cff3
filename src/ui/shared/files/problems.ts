import { t } from "@lingui/core/macro";
import { IMAGE_LIMITS, type ImageProblem } from "./decode.ts";

export function describeImageProblem(problem: ImageProblem): string {
  const { megabytes, megapixels } = IMAGE_LIMITS;
  switch (problem) {
    case "empty":
      return t`This file is empty.`;
    case "too-large":
      return t`This file is over the limit of ${megabytes} MB.`;
    case "too-many-pixels":
      return t`This image is over the limit of ${megapixels} megapixels.`;
    case "unreadable":
      return t`This file is damaged, or is not an image that this browser can open. Try PNG, JPEG or WebP.`;
  }
}
