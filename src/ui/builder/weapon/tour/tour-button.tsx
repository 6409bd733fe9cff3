import { useLingui } from "@lingui/react/macro";
import { CircleHelp } from "lucide-react";
import { useEffect, useRef } from "react";
import { IconButton } from "#ui/shared/components/button.tsx";
import { showToast } from "#ui/shared/toasts.ts";

export function TourButton() {
  const { t } = useLingui();
  const end = useRef<() => void>(undefined);
  useEffect(() => () => end.current?.(), []);

  async function start(): Promise<void> {
    try {
      end.current = (await import("./tour.ts")).startTour();
    } catch {
      showToast({
        tone: "bad",
        text: t`It is not on this device yet, and the download did not work. Check your connection.`,
      });
    }
  }
  return <IconButton icon={CircleHelp} label={t`Guided tour`} onClick={start} />;
}
