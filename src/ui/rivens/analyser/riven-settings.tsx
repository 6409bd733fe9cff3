import { Trans } from "@lingui/react/macro";
import { useSnapshot } from "valtio";
import { PLATFORMS } from "#engine/shared/platforms.ts";
import { PLATFORM_NAMES } from "#ui/game/labels/prices.ts";
import { SelectField, SwitchField } from "#ui/shared/components/fields.tsx";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { changeSettings, settings } from "#ui/shared/storage/settings.ts";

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
