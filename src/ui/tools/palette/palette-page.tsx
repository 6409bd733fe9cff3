import { Button } from "#ui/shared/components/button.tsx";
import { Page } from "#ui/shared/components/page.tsx";
import { VisitBanner } from "#ui/shared/components/visit-banner.tsx";
import "./palette.css";
import { useLingui } from "@lingui/react/macro";
import { useLoaderData } from "@tanstack/react-router";
import { useMemo, useState } from "react";
import type { Colour } from "#engine/tools/colour/colour.ts";
import { createMatcher } from "#engine/tools/colour/matching.ts";
import type { SchemeProblem } from "#engine/tools/colour/scheme.ts";
import { SLOT_LABELS } from "#ui/game/labels/palettes.ts";
import { Notice } from "#ui/shared/components/surfaces.tsx";
import { TabBar } from "#ui/shared/components/tab-bar.tsx";
import { choose, useChoices } from "./choices.ts";
import { ColourPanel } from "./colour-panel.tsx";
import { MatchPanels } from "./match-panels.tsx";
import { PaletteList } from "./palette-list.tsx";
import { PaletteSheet } from "./palette-sheet.tsx";
import type { Picture } from "./read-picture.ts";
import { SchemePanels } from "./scheme-panels.tsx";
import type { Spot } from "./swatches.tsx";
import { useScheme } from "./use-scheme.ts";

export function PalettePage() {
  const { t } = useLingui();
  const palettes = useLoaderData({ from: "/palette" });
  const { metric } = useChoices();
  const editor = useScheme();
  const [tab, setTab] = useState<"match" | "scheme" | "palettes">(
    editor.isLinked ? "scheme" : "match",
  );
  const [picture, setPicture] = useState<Picture>();
  const [spot, setSpot] = useState<Spot>();
  const matcher = useMemo(() => createMatcher(palettes, metric), [palettes, metric]);

  function searchFor(colour: Colour): void {
    choose({ colour });
    setSpot(undefined);
    setTab("match");
    scrollTo({ top: 0 });
  }

  function describe(problem: SchemeProblem): string {
    if (problem.kind === "not-a-scheme")
      return t`This link holds no scheme that this version can read.`;
    const slot = t(SLOT_LABELS[problem.slot]);
    return t`The link's scheme did not open: its colour for ${slot} is damaged.`;
  }

  return (
    <Page title={t`Palette Tools`}>
      {editor.linkProblem && (
        <Notice onDismiss={editor.leaveLink}>{describe(editor.linkProblem)}</Notice>
      )}
      {editor.isLinked && (
        <VisitBanner text={t`This scheme is from a link, and changes nothing of yours.`}>
          <Button onClick={() => editor.replace(editor.scheme)}>{t`Make it mine`}</Button>
          <Button look="quiet" onClick={editor.leaveLink}>{t`Back to mine`}</Button>
        </VisitBanner>
      )}
      <TabBar
        label={t`Palette Tools`}
        choices={[
          { value: "match", label: t`Match a colour` },
          { value: "scheme", label: t`Scheme` },
          { value: "palettes", label: t`Palettes` },
        ]}
        value={tab}
        onChange={setTab}
      >
        {tab === "match" && (
          <MatchPanels matcher={matcher} onOpen={setSpot}>
            {(bestMatch) => (
              <ColourPanel editor={editor} picture={picture} onPicture={setPicture}>
                {bestMatch}
              </ColourPanel>
            )}
          </MatchPanels>
        )}
        {tab === "scheme" && (
          <SchemePanels
            editor={editor}
            matcher={matcher}
            onOpen={setSpot}
            onPickColours={() => setTab("match")}
          />
        )}
        {tab === "palettes" && <PaletteList palettes={palettes} onOpen={setSpot} />}
      </TabBar>
      {spot && <PaletteSheet {...spot} onPick={searchFor} onClose={() => setSpot(undefined)} />}
    </Page>
  );
}
