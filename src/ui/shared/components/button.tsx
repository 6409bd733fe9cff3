import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  look?: "primary" | "quiet";
  icon?: LucideIcon;
}

export function Button({ look, icon: Icon, className = "", children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={`button ${look ?? ""} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  ...rest
}: Omit<ButtonProps, "children"> & { icon: LucideIcon; label: string }) {
  return <Button look="quiet" aria-label={label} title={label} {...rest} />;
}
