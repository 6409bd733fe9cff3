import type { ComponentProps } from "react";
import { Button } from "./button.tsx";

/** One of a row of small choices. With `isOn` it is a toggle. */
export const Chip = ({ isOn, ...rest }: ComponentProps<"button"> & { isOn?: boolean }) => (
  <Button className="chip" aria-pressed={isOn} {...rest} />
);
