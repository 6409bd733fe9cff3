import "./tile.css";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { RowText } from "./rows.tsx";

interface TileTextProps {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}

/** The content of a link with the class `tile`, in a list with the class `tile-list`. */
export const TileText = ({ icon: Icon, title, children }: TileTextProps) => (
  <>
    <Icon aria-hidden />
    <RowText title={title}>{children}</RowText>
  </>
);
