import { Trans } from "@lingui/react/macro";
import { useSnapshot } from "valtio";
import { PLATFORMS } from "#engine/platforms.ts";
import { SelectField, SwitchField } from "../components/fields.tsx";
import { Panel } from "../components/surfaces.tsx";
import { PLATFORM_NAMES } from "../prices/labels.ts";
import { changeSettings, settings } from "../settings/settings.ts";

export function RivenSettings() {
  const { platform, legacyRivenEditor } = useSnapshot(settings);
  return (
    <Panel title={<Trans>Rivens</Trans>}>
      <SelectField
        label={<Trans>Platform</Trans>}
        hint={<Trans>For riven prices and live events.</Trans>}
        choices={PLATFORMS.map((value) => ({ value, label: PLATFORM_NAMES[value] }))}
        value={platform}
        onChange={(value) => changeSettings({ platform: value })}
      />
      <SwitchField
        label={<Trans>Legacy riven editor</Trans>}
        hint={<Trans>A plain form, without ranges and sliders.</Trans>}
        value={legacyRivenEditor}
        onChange={(value) => changeSettings({ legacyRivenEditor: value })}
      />
    </Panel>
  );
}
