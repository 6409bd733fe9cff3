import { useLingui } from "@lingui/react/macro";
import { playFigures } from "#engine/combat/figures/melee-figures.ts";
import { JUMP_SECONDS, SWING_SECONDS } from "#engine/combat/hit/melee-pace.ts";
import { isPinned, withPin, withPinnedStyle } from "#engine/model/builds/pins.ts";
import { styleChoicesOf, styleOf } from "#engine/model/builds/play-style.ts";
import { useEditor } from "#ui/game/builds/weapon-editor.ts";
import { PLAY_STYLE_HINTS, PLAY_STYLE_LABELS } from "#ui/game/labels/play-styles.ts";
import { Segmented, SwitchField } from "#ui/shared/components/fields.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";

function StyleChoice() {
  const { t } = useLingui();
  const { build, edit } = useEditor();
  const style = styleOf(build);
  if (!style) return null;
  return (
    <>
      <Segmented
        label={t`Play style`}
        choices={styleChoicesOf(build).map((value) => ({
          value,
          label: t(PLAY_STYLE_LABELS[value]),
        }))}
        value={style}
        onChange={(next) => edit(withPinnedStyle(build, next))}
      />
      <p className="hint">{t(PLAY_STYLE_HINTS[style])}</p>
      <SwitchField
        label={t`Let Auto-fill choose the style`}
        value={!isPinned(build, "style")}
        onChange={(isFree) =>
          edit(isFree ? withPin(build, "style", false) : withPinnedStyle(build, style))
        }
      />
    </>
  );
}

/** How a melee weapon is played in the fight, and the pace that we take for it. */
export function StyleFields() {
  const { t } = useLingui();
  const { build } = useEditor();
  const figures = playFigures(build);
  if (!figures) return null;
  const [seconds, combo] = [figures.seconds, figures.combo].map((value) => formatNumber(value));
  const form = build.mode.incarnon ? build.weapon.melee?.form : undefined;
  return (
    <>
      <StyleChoice />
      {figures.isHeavy && <p>{t`One every ${seconds} s, at combo ×${combo}.`}</p>}
      {figures.isComboSet && (
        <p className="hint">{t`The combo that you set holds for the whole fight, and is never spent.`}</p>
      )}
      {form && !figures.isComboSet && (
        <p className="hint">{t`The fight starts in the normal form. Light attacks build the combo, and a heavy attack starts the Incarnon form.`}</p>
      )}
      <p className="hint">{t`The game does not publish these times, so they are our convention: ${SWING_SECONDS} s for a heavy swing, a slam's landing or a throw at attack speed 1, and ${JUMP_SECONDS} s for the jump before a slam.`}</p>
    </>
  );
}
