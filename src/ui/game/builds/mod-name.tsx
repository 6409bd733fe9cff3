import "./mod-text.css";
import type { Mod } from "#engine/model/catalogue/types.ts";
import { useGame } from "../data/use-game.ts";

/** Before a syllable's last consonant, and never within three letters of a word's end. */
const CYRILLIC_BREAK =
  /(?<=[а-яёіїєґ]{3})(?<=[аеёиоуыэюяіїє][^аеёиоуыэюяіїє\s-]*)(?=[бвгґджзклмнпрстфхцчшщ][аеёиоуыэюяіїє][а-яёіїєґ])/gi;

/**
 * A mod's name on a small card, where a German or Russian word may need a hyphen. The browser
 * places it by the language. Few desktops have rules for Cyrillic, so there it gets soft hyphens.
 */
export function ModName({ mod, className }: { mod: Mod; className?: string }) {
  const { names } = useGame();
  const name = names.mod(mod);
  return (
    <strong
      className={className}
      data-mod-name
      lang={name === mod.name ? undefined : names.language}
    >
      {name.replace(CYRILLIC_BREAK, "\u00ad")}
    </strong>
  );
}
