import { useLingui } from "@lingui/react/macro";
import { CONFIGS } from "#db/player/last-builds.ts";
import { Button } from "#ui/shared/components/button.tsx";
import { VisitBanner } from "#ui/shared/components/visit-banner.tsx";
import type { Configs } from "./use-configs.ts";

export function ConfigButtons({ configs: { config: own, used, open } }: { configs: Configs }) {
  const { t } = useLingui();
  return (
    <fieldset className="configs" aria-label={t`Configs`}>
      {CONFIGS.map((config) => (
        <Button
          key={config}
          aria-label={t`Config ${config}`}
          aria-pressed={config === own}
          data-used={config in used}
          onClick={() => config !== own && open(config)}
        >
          {config}
        </Button>
      ))}
    </fieldset>
  );
}

/** Offers to keep a link's build in an empty config. Only the menu can overwrite a used one. */
export function LinkBanner({ configs: { isLink, used, copyTo } }: { configs: Configs }) {
  const { t } = useLingui();
  if (!isLink) return null;
  const config = CONFIGS.find((own) => !(own in used));
  const text = t`This build is from a link, and changes nothing of yours.`;
  return (
    <VisitBanner
      text={
        config
          ? text
          : `${text} ${t`To keep it, save it or copy it to a config from the menu above.`}`
      }
    >
      {config && <Button onClick={() => copyTo(config)}>{t`Keep as ${config}`}</Button>}
    </VisitBanner>
  );
}
