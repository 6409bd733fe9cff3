import { useLingui } from "@lingui/react/macro";
import { type LucideIcon, TriangleAlert, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { IconButton } from "./button.tsx";

export function Panel({
  title,
  actions,
  children,
}: {
  title: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}) {
  const id = useId();
  return (
    <section className="panel" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {actions}
      </header>
      {children}
    </section>
  );
}

export function Notice({ children, onDismiss }: { children: ReactNode; onDismiss?(): void }) {
  const { t } = useLingui();
  return (
    <div className="notice" role="status">
      <TriangleAlert aria-hidden />
      <div>{children}</div>
      {onDismiss && <IconButton icon={X} label={t`Dismiss`} onClick={onDismiss} />}
    </div>
  );
}

/** A whole page that has nothing, or an error, to show. */
export function EmptyState({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: ReactNode;
  children: ReactNode;
}) {
  return (
    <div className="empty-state">
      <Icon aria-hidden />
      <h1>{title}</h1>
      {children}
    </div>
  );
}
