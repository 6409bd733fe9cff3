import type { ComponentProps } from "react";

/** Opens in a new tab, without a referrer. */
export const OutsideLink = (props: ComponentProps<"a">) => (
  <a target="_blank" rel="noreferrer" {...props} />
);
