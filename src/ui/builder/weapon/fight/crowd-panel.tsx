import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import { useMemo } from "react";
import {
  type MeanStacks,
  pictureOfShot,
  type ShotPicture,
  type Way,
} from "#engine/combat/crowd/shot-picture.ts";
import type { WeaponBuild } from "#engine/model/builds/weapon-build.ts";
import { describeCrowd } from "#ui/game/labels/describe-fight.ts";
import { Panel } from "#ui/shared/components/surfaces.tsx";
import { formatNumber } from "#ui/shared/i18n/format.ts";

const WAYS: Record<Way, { label: MessageDescriptor; colour: string }> = {
  aimed: { label: msg`Direct hits`, colour: "accent" },
  pierced: { label: msg`Punch through`, colour: "accent" },
  chained: { label: msg`Chain`, colour: "electricity" },
  sphere: { label: msg`Around the hit`, colour: "gas" },
  tendril: { label: msg`Tendrils`, colour: "viral" },
  explosion: { label: msg`Explosions`, colour: "blast" },
  swept: { label: msg`Follow through`, colour: "cold" },
};

const colourOf = (way: Way) => `var(--${WAYS[way].colour})`;

/** In metres. The player is drawn near, whatever the distance, to leave the room to the crowd. */
const PLAYER_Y = -2.5;
const PADDING = 1.25;
const ASPECT = 3 / 2;

/** Seen from above, with the player at the bottom. One unit is a metre. */
function Picture({ picture, label }: { picture: ShotPicture; label: string }) {
  const { enemies, paths, areas } = picture;
  const far = Math.max(...enemies.map(({ y }) => y));
  const wide = Math.max(...enemies.map(({ x }) => Math.abs(x)));
  const near = Math.min(PLAYER_Y, ...enemies.map(({ y }) => y));
  const height = Math.max(far - near, (2 * wide) / ASPECT) + 2 * PADDING;
  const width = height * ASPECT;
  const dot = Math.min(0.9, height / 28);
  const box = [-width / 2, -(far + near + height) / 2, width, height].join(" ");
  return (
    <svg className="crowd-picture" viewBox={box} role="img" aria-label={label}>
      <g transform="scale(1 -1)">
        {areas.map(({ x, y, metres, by }) => (
          <circle
            key={[x, y, metres, by].join()}
            className="crowd-area"
            cx={x}
            cy={y}
            r={metres}
            color={colourOf(by)}
          />
        ))}
        <line y1={PLAYER_Y} color={colourOf("aimed")} />
        {paths.map(({ from, to, by }) => (
          <line
            key={[from.x, from.y, to.x, to.y, by].join()}
            x1={from.x}
            y1={from.y}
            x2={to.x}
            y2={to.y}
            color={colourOf(by)}
          />
        ))}
        {enemies.map(({ x, y, share }) => (
          <g key={[x, y].join()} className="crowd-enemy" data-struck={share > 0}>
            <circle cx={x} cy={y} r={dot} />
            <circle cx={x} cy={y} r={dot * Math.sqrt(Math.min(1, share))} />
          </g>
        ))}
        <path d={`M0 ${PLAYER_Y + dot}l${dot} ${-2 * dot}h${-2 * dot}z`} />
      </g>
    </svg>
  );
}

export function CrowdPanel({ build, uptimes }: { build: WeaponBuild; uptimes: MeanStacks[] }) {
  const { t } = useLingui();
  const picture = useMemo(() => pictureOfShot(build, uptimes), [build, uptimes]);
  const { struck, present, ways } = picture;
  const worth = formatNumber(picture.worth, 1);
  const summary =
    struck > 1
      ? t`It strikes ${struck} of ${present} enemies, for ${worth} times the damage to one.`
      : t`It strikes only the enemy that you aim at.`;
  return (
    <Panel
      title={build.weapon.melee ? t`What one attack reaches` : t`What one shot reaches`}
      actions={<span className="hint">{describeCrowd(build.scenario)}</span>}
    >
      <Picture picture={picture} label={`${t`The crowd from above.`} ${summary}`} />
      <p>{summary}</p>
      {ways.length > 0 && (
        <ul className="cluster crowd-ways" aria-label={t`Neighbours struck`}>
          {ways.map(({ by, count }) => (
            <li key={by}>
              <i style={{ background: colourOf(by) }} /> {t(WAYS[by].label)}{" "}
              <strong>{count}</strong>
            </li>
          ))}
        </ul>
      )}
      <p className="hint">{t`A fuller dot takes more damage. Statuses can spread further. The layout is our convention.`}</p>
    </Panel>
  );
}
