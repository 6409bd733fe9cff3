import "./colour-panel.css";
import { Trans, useLingui } from "@lingui/react/macro";
import { WandSparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Colour } from "#engine/tools/colour/colour.ts";
import { SLOTS, slotsFrom } from "#engine/tools/colour/scheme.ts";
import { SLOT_LABELS } from "#ui/game/labels/palettes.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { Notice, Panel } from "#ui/shared/components/surfaces.tsx";
import { ImageInput } from "#ui/shared/files/image-input.tsx";
import { describeImageProblem } from "#ui/shared/files/problems.ts";
import { choose, useChoices } from "./choices.ts";
import { ColourField } from "./colour-field.tsx";
import { Eyedropper } from "./eyedropper.tsx";
import { type Picture, readPicture } from "./read-picture.ts";
import { Swatch } from "./swatches.tsx";
import type { SchemeEditor } from "./use-scheme.ts";

interface ColourPanelProps {
  editor: SchemeEditor;
  picture?: Picture;
  onPicture(picture: Picture): void;
  /** Below the colour. */
  children: ReactNode;
}

const pick = (colour: Colour) => choose({ colour });

/** Picks the colour to match, by text or from an image, and puts it in the scheme's slots. */
export function ColourPanel({
  editor: { scheme, edit, replace },
  picture,
  onPicture,
  children,
}: ColourPanelProps) {
  const { t } = useLingui();
  const { colour } = useChoices();
  const [problem, setProblem] = useState<string>();

  async function open([file]: File[]): Promise<void> {
    const read = await readPicture(file);
    setProblem(read.ok ? undefined : describeImageProblem(read.problem));
    if (!read.ok) return;
    onPicture(read.value);
    pick(read.value.colours[0] ?? colour);
  }

  return (
    <Panel title={t`Colour`}>
      <ColourField value={colour} onChange={pick} />
      {children}
      <ImageInput onFiles={open}>
        {picture && (
          <>
            <Eyedropper image={picture.image} onPick={pick} />
            <fieldset className="cluster dominant-colours" aria-label={t`Dominant colours`}>
              {picture.colours.map((found) => (
                <button
                  key={found}
                  type="button"
                  aria-label={found}
                  aria-pressed={found === colour}
                  onClick={() => pick(found)}
                >
                  <Swatch colour={found} />
                </button>
              ))}
            </fieldset>
            <Button
              icon={WandSparkles}
              onClick={() => replace({ name: "", colours: slotsFrom(picture.colours) })}
            >
              <Trans>Make a scheme of these</Trans>
            </Button>
          </>
        )}
      </ImageInput>
      {problem && <Notice onDismiss={() => setProblem(undefined)}>{problem}</Notice>}
      <fieldset className="scheme-slots">
        <legend className="hint">
          <Trans>Use this colour in the scheme as</Trans>
        </legend>
        {SLOTS.map((slot) => (
          <button
            key={slot}
            type="button"
            aria-pressed={scheme.colours[slot] === colour}
            onClick={() => edit({ colours: { [slot]: colour } })}
          >
            <Swatch colour={scheme.colours[slot]} />
            {t(SLOT_LABELS[slot])}
          </button>
        ))}
      </fieldset>
    </Panel>
  );
}
