import { useLingui } from "@lingui/react/macro";
import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useRef, useState } from "react";
import { useBackCloses } from "../hooks/back-closes.ts";
import { IconButton } from "./button.tsx";

interface SheetProps {
  title: ReactNode;
  /** `tall` keeps its height while a list inside is filtered. */
  shape?: "tall" | "dropdown";
  /** Stays in view below the scrolling body. */
  footer?: ReactNode;
  /** Without it there is no close button, and Escape and Back do not close the sheet. */
  onClose?(): void;
  children: ReactNode;
}

/** By open sheet. */
const openers = new WeakMap<Element, HTMLElement[]>();

/** What has the focus, and then what opened its sheet, in case the new sheet replaces that one. */
function openerNow(): HTMLElement[] {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return [];
  return [focused, ...(openers.get(focused.closest(".sheet") ?? focused) ?? [])];
}

/** A bottom sheet on a phone and a dialog on a desktop. It is open while it is mounted. */
export function Sheet({ title, shape, footer, onClose, children }: SheetProps) {
  const { t } = useLingui();
  const content = useRef<HTMLDivElement>(null);
  const [returnsTo] = useState(openerNow);
  useBackCloses(onClose);

  function focusOnOpen(event: Event): void {
    event.preventDefault();
    if (content.current) openers.set(content.current, returnsTo);
    // On a phone, focus in the search box would cover the list with the keyboard.
    const search =
      matchMedia("(pointer: fine)").matches &&
      content.current?.querySelector<HTMLElement>("[type=search]");
    (search || content.current)?.focus();
  }

  function focusOnClose(event: Event): void {
    event.preventDefault();
    if (document.activeElement === document.body)
      returnsTo.find(({ isConnected }) => isConnected)?.focus({ preventScroll: true });
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="sheet-scrim" />
        <Dialog.Content
          ref={content}
          className={`sheet ${shape ?? ""}`}
          aria-describedby={undefined}
          onOpenAutoFocus={focusOnOpen}
          onCloseAutoFocus={focusOnClose}
          onInteractOutside={(event) =>
            event.target instanceof Element &&
            event.target.closest(".toast") &&
            event.preventDefault()
          }
        >
          <header>
            <Dialog.Title>{title}</Dialog.Title>
            {onClose && <IconButton icon={X} label={t`Close`} onClick={onClose} />}
          </header>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div className="sheet-body" tabIndex={0}>
            {children}
          </div>
          {footer && <div className="sheet-actions sheet-footer">{footer}</div>}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
