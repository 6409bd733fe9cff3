import { Trans, useLingui } from "@lingui/react/macro";
import { Link2, MessageSquareText, Share2 } from "lucide-react";
import { pathOf } from "#engine/links/address.ts";
import { type AnyBuild, encodeBuild } from "#engine/links/any-build.ts";
import { Button } from "../components/button.tsx";
import { QrCode } from "../components/qr-code.tsx";
import { Sheet } from "../components/sheet.tsx";
import { showToast } from "../components/toasts.tsx";
import { useGame } from "../game/use-game.ts";
import { buildText } from "./build-text.ts";

export function ShareSheet({ build, onClose }: { build: AnyBuild; onClose(): void }) {
  const { t } = useLingui();
  const { names } = useGame();
  const url = location.origin + import.meta.env.BASE_URL + pathOf(encodeBuild(build));

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      showToast({ text: t`Copied.` });
    } catch {
      showToast({
        tone: "bad",
        text: t`The browser refused to copy. Select the link and copy it by hand.`,
      });
    }
  }

  // Closing the system's sheet rejects too, and is no failure.
  const share = () =>
    navigator
      .share({ title: document.title, url })
      .catch((error) => (error.name === "AbortError" ? undefined : copy(url)));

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
        <Button look="primary" icon={Link2} onClick={() => copy(url)}>
          <Trans>Copy link</Trans>
        </Button>
        <Button icon={MessageSquareText} onClick={() => copy(buildText(build, names, url))}>
          <Trans>Copy as text</Trans>
        </Button>
        {"share" in navigator && (
          <Button icon={Share2} onClick={share}>
            <Trans>Send to an app</Trans>
          </Button>
        )}
      </div>
    </Sheet>
  );
}
