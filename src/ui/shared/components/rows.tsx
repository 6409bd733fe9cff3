import { useLingui } from "@lingui/react/macro";
import { Trash2 } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { IconButton } from "./button.tsx";

/** The text of a row: a title, and a hint below it. */
export const RowText = ({ title, children }: { title: ReactNode; children: ReactNode }) => (
  <span className="row-text">
    <strong>{title}</strong>
    <span className="hint">{children}</span>
  </span>
);

/** A row of a `rows` list for something that the player saved: a tap opens it, and a button deletes it. */
export function SavedRow({
  name,
  onDelete,
  ...button
}: ComponentProps<"button"> & { name: string; onDelete(): void }) {
  const { t } = useLingui();
  return (
    <li>
      <button type="button" className="row" {...button} />
      <IconButton icon={Trash2} label={t`Delete “${name}”`} onClick={onDelete} />
    </li>
  );
}
