import type { ReactNode } from "react";
import { usePageTitle } from "../hooks/page-title.ts";

interface PageProps {
  /** Its heading, and the title of the browser's tab. */
  title: string;
  /** One column, at a width for reading. */
  isNarrow?: boolean;
  children: ReactNode;
}

export function Page({ title, isNarrow, children }: PageProps) {
  usePageTitle(title);
  return (
    <div className={isNarrow ? "stack narrow-page" : "stack"}>
      <h1>{title}</h1>
      {children}
    </div>
  );
}
