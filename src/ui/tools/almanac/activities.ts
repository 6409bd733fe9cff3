import { t } from "@lingui/core/macro";
import type { Activity } from "#engine/tools/almanac.ts";

interface Blanks {
  frame: string;
  weapon: string;
  channel: string;
  waves: number;
}

/** Each activity, with its quip for a good day and for a bad one. */
export const describeActivities = ({
  frame,
  weapon,
  channel,
  waves,
}: Blanks): Record<Activity, { name: string; good: string; bad: string }> => ({
  eidolons: {
    name: t`Hunting Eidolons`,
    good: t`Every lure arrives charged and stays alive.`,
    bad: t`Dawn comes with one limb to go.`,
  },
  reroll: {
    name: t`Rerolling rivens`,
    good: t`Critical, multishot, and a curse you will never notice.`,
    bad: t`Zoom. Zoom again. Then zoom.`,
  },
  unveil: {
    name: t`Unveiling rivens`,
    good: t`It is for a weapon that you actually own.`,
    bad: t`Congratulations on your Stug.`,
  },
  relics: {
    name: t`Opening relics`,
    good: t`An intact relic turns up gold.`,
    bad: t`Four radiants, four Forma blueprints.`,
  },
  sortie: {
    name: t`Running the Sortie`,
    good: t`The Lotus has saved you something legendary.`,
    bad: t`Your shelf has room for one more Anasa.`,
  },
  buy: {
    name: t`Buying from traders`,
    good: t`The cheapest seller is online, and answers.`,
    bad: t`The price halves once you have paid.`,
  },
  sell: {
    name: t`Selling spare parts`,
    good: t`Someone pays full price and says thank you.`,
    bad: t`Every offer is five platinum.`,
  },
  defense: {
    name: t`Defense to wave ${waves}`,
    good: t`Nothing gets stuck behind a wall.`,
    bad: t`One last enemy is living in the ceiling.`,
  },
  survival: {
    name: t`A long Survival`,
    good: t`The air is fresh and the loot is deep.`,
    bad: t`The host leaves at minute fifty-nine.`,
  },
  playFrame: {
    name: t`Playing ${frame}`,
    good: t`The squad asks for your build.`,
    bad: t`Every corridor has a Nullifier in it.`,
  },
  formaWeapon: {
    name: t`Putting Forma on ${weapon}`,
    good: t`It fits with not one point to spare.`,
    bad: t`Wrong polarity, as you will see at rank 30.`,
  },
  chat: {
    name: t`Talking in ${channel}`,
    good: t`A stranger answers your question, correctly.`,
    bad: t`Your best joke scrolls away unread.`,
  },
  fashion: {
    name: t`Changing your colours`,
    good: t`The true endgame falls at the first try.`,
    bad: t`Three hours later, it is black and gold again.`,
  },
  fishing: {
    name: t`Fishing`,
    good: t`The rare ones queue up for your spear.`,
    bad: t`A dropship has chosen your pond.`,
  },
  spy: {
    name: t`Spy missions`,
    good: t`The lasers part before you.`,
    bad: t`You hear the alarm before the door has opened.`,
  },
  lich: {
    name: t`Stabbing your Lich`,
    good: t`Three Requiems, right at the first guess.`,
    bad: t`It gains a rank and keeps your loot.`,
  },
  arbitration: {
    name: t`Arbitrations`,
    good: t`The drones are generous and nobody falls.`,
    bad: t`You look at your phone for one second.`,
  },
  railjack: {
    name: t`Flying the Railjack`,
    good: t`Somebody else remembers the forge.`,
    bad: t`Everything is on fire, and everyone is outside.`,
  },
  shawzin: {
    name: t`Playing the Shawzin`,
    good: t`The whole relay stops to listen.`,
    bad: t`Ordis asks to be muted.`,
  },
  foundry: {
    name: t`Visiting the Foundry`,
    good: t`Something you forgot about is ready.`,
    bad: t`Your Argon decayed last night.`,
  },
});
