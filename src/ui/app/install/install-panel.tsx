import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { CircleCheck, Download } from "lucide-react";
import { useSnapshot } from "valtio";
import { Button } from "#ui/shared/components/button.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { install, isIos, promptInstall } from "#ui/shared/device/install.ts";
import { offline } from "#ui/shared/device/updates.ts";
import { IosAdvice } from "./ios-advice.tsx";

const COPY = {
  whole: msg`Ready to work without a network.`,
  storing: msg`Storing it on this device. Stay online for a moment.`,
  stopped: msg`Not stored yet: the download stopped. It carries on by itself once there is a connection and free space.`,
  refused: msg`Not stored: this browser or network blocks the offline copy.`,
};

function HowToInstall() {
  const { prompt, isInstalled } = useSnapshot(install);
  if (isInstalled) return null;
  if (prompt) {
    return (
      <Button icon={Download} onClick={promptInstall}>
        <Trans>Install Voidsmith</Trans>
      </Button>
    );
  }
  return (
    <p className="hint">
      {isIos() ? (
        <Trans>To install: open this page in Safari, tap Share, then Add to Home Screen.</Trans>
      ) : (
        <Trans>To install: choose Install or Add to Home Screen in your browser's menu.</Trans>
      )}
    </p>
  );
}

export function InstallPanel() {
  const { t } = useLingui();
  const { copy } = useSnapshot(offline);
  return (
    <Panel title={<Trans>Use it offline</Trans>}>
      <p className="cluster">
        {copy === "whole" && <CircleCheck aria-hidden size={18} color="var(--good)" />}
        {isSecureContext
          ? t(COPY[copy])
          : t`This browser keeps an offline copy only of a site served over HTTPS.`}
      </p>
      {isIos() && <IosAdvice />}
      <HowToInstall />
    </Panel>
  );
}
