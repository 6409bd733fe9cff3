import { CatchBoundary } from "@tanstack/react-router";
import { type ReactNode, Suspense } from "react";

const Nothing = () => null;

/** For a lazy part that the page can do without: it shows nothing while it loads, or if that fails. */
export const Optional = ({ children }: { children: ReactNode }) => (
  <CatchBoundary getResetKey={() => 0} errorComponent={Nothing}>
    <Suspense>{children}</Suspense>
  </CatchBoundary>
);
