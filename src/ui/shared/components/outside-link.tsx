import type { ComponentProps } from "react";

/** Opens beside the app, and does not tell the other site which page it came from. */
export const OutsideLink = (props: ComponentProps<"a">) => (
  <a target="_blank" rel="noreferrer" {...props} />
);
