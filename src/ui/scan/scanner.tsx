import "./scan.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { ScanText, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../components/button.tsx";
import { Notice } from "../components/surfaces.tsx";
import { ImageInput } from "../images/image-input.tsx";
import { describeScanProblem } from "./problems.ts";
import { ReaderOffer } from "./reader-offer.tsx";
import { TextBox } from "./text-box.tsx";
import { type OnScans, useScanner } from "./use-scanner.ts";
import { useShared } from "./use-shared.ts";

interface ScannerProps {
  /** All the cards of one go. A second read gives them all again. */
  onScans: OnScans;
  /** Asked first. True if the text was a code or a link, and has been dealt with. */
  onText(text: string): boolean;
  /** Leaves the screen to the cards that are open. */
  compact?: boolean;
  /** Further buttons. */
  children?: ReactNode;
}

function Progress({ done, total, onCancel }: { done: number; total: number; onCancel(): void }) {
  const { t } = useLingui();
  const number = done + 1;
  const label = total > 1 ? t`Reading image ${number} of ${total}…` : t`Reading the image…`;
  return (
    <div className="reader">
      <p className="row-text" role="status">
        {label}
      </p>
      <IconButton icon={X} label={t`Cancel`} onClick={onCancel} />
      <progress aria-label={label} value={total > 1 ? done : undefined} max={total} />
    </div>
  );
}

/** Every way in for a card that is not entered by hand. */
export function Scanner({ onScans, onText, compact, children }: ScannerProps) {
  const { state, scanImages, scanText, report, clear } = useScanner(onScans);
  const { progress, failures = [], offer } = state;
  const readText = (text: string) => (onText(text) ? clear() : scanText(text));

  useShared((shared) => {
    if (shared?.files.length) void scanImages(shared.files);
    else if (shared?.text) void readText(shared.text);
    else void report("nothingShared");
  });

  return (
    <div className="stack scanner" data-compact={compact}>
      <ImageInput
        multiple
        compact={compact}
        actions={children}
        onFiles={scanImages}
        onText={readText}
      >
        {!compact && (
          <div className="scan-invitation">
            <ScanText aria-hidden />
            <strong>
              <Trans>Scan a riven</Trans>
            </strong>
            <span className="hint">
              <Trans>A card, a whole screen, both cards of a reroll, or a photo.</Trans>
            </span>
          </div>
        )}
      </ImageInput>
      <TextBox onRead={readText} />
      {progress && <Progress {...progress} onCancel={clear} />}
      {failures.length > 0 && (
        <Notice onDismiss={clear}>
          {failures.map(({ file, problem }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: files may share a name, and the list never reorders
            <p key={index}>
              {file && <strong>{file}: </strong>}
              {describeScanProblem(problem)}
            </p>
          ))}
        </Notice>
      )}
      {offer && (
        <ReaderOffer
          needs={offer.needs}
          onReady={() => scanImages(offer.files)}
          onDismiss={clear}
        />
      )}
    </div>
  );
}
