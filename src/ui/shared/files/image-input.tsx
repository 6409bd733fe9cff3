import { Trans, useLingui } from "@lingui/react/macro";
import { Camera, ClipboardPaste, ImagePlus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../components/button.tsx";
import { showError } from "../toasts.ts";
import { FileButton } from "./file-button.tsx";
import { useDroppedFiles } from "./use-dropped-files.ts";
import "./images.css";

interface ImageInputProps {
  multiple?: boolean;
  /** Gets at least one file. They are not validated: `decodeImage` does that. */
  onFiles(files: File[]): void;
  /** If given, pasted text is taken too. */
  onText?(text: string): void;
  /** Shown above the buttons. */
  children?: ReactNode;
  /** Further buttons for the same row. */
  actions?: ReactNode;
  /** Only the buttons. */
  compact?: boolean;
}

async function readClipboard(): Promise<{ files: File[]; text?: string }> {
  const items = await navigator.clipboard.read();
  const images = items.flatMap((item) => {
    const type = item.types.find((offered) => offered.startsWith("image/"));
    return type ? [item.getType(type).then((image) => new File([image], "", { type }))] : [];
  });
  const text = await items.find(({ types }) => types.includes("text/plain"))?.getType("text/plain");
  return { files: await Promise.all(images), text: await text?.text() };
}

/** Images by file, camera, drop or paste. It listens to the whole page, so mount one at a time. */
export function ImageInput({
  multiple,
  onFiles,
  onText,
  children,
  actions,
  compact,
}: ImageInputProps) {
  const { t } = useLingui();
  const isOver = useDroppedFiles(onFiles, onText);

  // A phone has no paste shortcut.
  async function paste(): Promise<void> {
    const copied = await readClipboard().catch(() => undefined);
    if (copied?.files.length) return onFiles(copied.files);
    if (copied?.text && onText) return onText(copied.text);
    showError(
      copied
        ? t`The clipboard holds no image.`
        : t`The browser did not allow reading the clipboard.`,
    );
  }

  return (
    <div className="stack image-input" data-over={isOver} data-compact={compact}>
      {children}
      <div className="cluster">
        <FileButton icon={ImagePlus} accept="image/*" multiple={multiple} onFiles={onFiles}>
          <Trans>Choose image</Trans>
        </FileButton>
        <FileButton
          icon={Camera}
          className="image-camera"
          accept="image/*"
          capture="environment"
          onFiles={onFiles}
        >
          <Trans>Camera</Trans>
        </FileButton>
        <Button icon={ClipboardPaste} onClick={paste}>
          <Trans>Paste</Trans>
        </Button>
        {actions}
      </div>
      {!compact && (
        <p className="hint">
          <Trans>Or drop an image here. It never leaves this device.</Trans>
        </p>
      )}
    </div>
  );
}
