import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link2, MessageSquareText, Share2 } from "lucide-react";
import { Button } from "./button.tsx";
import { copyText } from "./copy-text.ts";
import { QrCode } from "./qr-code.tsx";
import { Sheet } from "./sheet.tsx";

interface LinkSheetProps {
  /** From the site's root, without the first slash. */
  path: string;
  /** Adds a button that copies a description with the link, for chat. */
  text?: { label: string; of(url: string): string };
  onClose(): void;
}

/** Shares one of our pages: as a QR code, a link or text, or to another app. */
export function LinkSheet({ path, text, onClose }: LinkSheetProps) {
  const url = location.origin + import.meta.env.BASE_URL + path;

  // It also rejects when the player closes the system's share dialog, which is not a failure.
  const share = () =>
    navigator
      .share({ title: document.title, url })
      .catch((error) => (error.name === "AbortError" ? undefined : copyText(url)));

  return (
    <Sheet title={<Trans>Share</Trans>} onClose={onClose}>
      <QrCode text={url} />
      <input
        className="input"
        readOnly
        aria-label={t`Link`}
        value={url}
        onFocus={(event) => event.target.select()}
      />
      <div className="sheet-actions">
        <Button look="primary" icon={Link2} onClick={() => copyText(url)}>
          <Trans>Copy link</Trans>
        </Button>
        {text && (
          <Button icon={MessageSquareText} onClick={() => copyText(text.of(url))}>
            {text.label}
          </Button>
        )}
        {"share" in navigator && (
          <Button icon={Share2} onClick={share}>
            <Trans>Send to an app</Trans>
          </Button>
        )}
      </div>
    </Sheet>
  );
}
