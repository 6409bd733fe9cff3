import { msg } from "@lingui/core/macro";

/** Newest first. A test holds the first to the version in package.json. */
export const RELEASES = [
  {
    version: "1.25.0",
    date: "2027-01-02",
    notes: [
      msg`The app opens sooner, the mod list is sorted as it opens, and Auto-fill and riven verdicts take less time.`,
      msg`A mod that you place by hand goes in at the rank that you own.`,
      msg`Search opens the fissures that you name, such as "axi survival".`,
      msg`This week shows how much each Circuit frame helps your main weapon, and names items in your game's language.`,
      msg`You can undo an import until you close or reload the app.`,
      msg`Trade chat: -recoil after three buffs is read as the curse, and a stat that we do not know marks the card.`,
    ],
  },
  {
    version: "1.24.0",
    date: "2027-01-02",
    notes: [
      msg`Home shows this week's list to tick, the clocks and your fissures, your loadout's kill times, your next upgrade and your rivens.`,
      msg`This week ranks the Circuit's adapters and Baro's wares for you. A weapon's page says when its adapter comes round, and can remind you.`,
      msg`Search finds mods, your own things, events, clocks and settings. A mod has a page with the builds that it would improve.`,
      msg`Item names can be in any of the game's languages: choose one in Settings.`,
      msg`Before the Steel Path, a new build has no Incarnon adapter. A new player's also has no Forma or Catalyst. If you have them, say so under Incarnon perks and Capacity.`,
      msg`A backup now holds your ticks and tasks. Update the app on your other devices before you import one there.`,
    ],
  },
  {
    version: "1.23.0",
    date: "2027-01-02",
    notes: [
      msg`Every riven gets a verdict: keep, roll, sell or dissolve, with a price estimate from this week's trades.`,
      msg`A riven's gain is now in kill speed, for the whole weapon in your fight. For a damage figure as before, change Judge by.`,
      msg`The collection shows each verdict, can be sorted and filtered, keeps asking prices and makes WTS lines.`,
      msg`Riven text reads in all fifteen game languages, and so do trade chat's prices and shorthand.`,
      msg`A picture can hold a row, a column or a grid of rivens. German, French, Spanish, Japanese and Korean pictures each have an optional reader.`,
    ],
  },
  {
    version: "1.22.0",
    date: "2027-01-01",
    notes: [
      msg`Arsenal is a main tab. Import the game's inventory file, or use Quick setup, and Auto-fill builds with what you own.`,
      msg`Loadouts: equip one, and its frame's abilities, aura, arcanes and shards count for every weapon. One link shares it all.`,
      msg`What next ranks the Forma, rank-ups and farms that help your weapons most. Ranking orders every weapon by kill time.`,
      msg`Frames and companions are filled for a purpose, with their augments, precepts, aura and arcanes.`,
      msg`A buff that you add by hand now starts at 100% strength. Saved builds and links keep the strength that they had.`,
      msg`For hosts: the server now fetches item pictures and keeps them on disk. Set PICTURE_URLS to none to switch that off.`,
    ],
  },
  {
    version: "1.21.0",
    date: "2027-01-01",
    notes: [
      msg`Kill times now come from a whole fight: stacks are earned, Incarnon forms are charged, and shots reach other enemies. The Fight tab shows why. They cannot be compared with earlier times.`,
      msg`Stock fights are now against a pack. Choose Alone in the fight to meet one enemy at a time, as earlier builds and links do.`,
      msg`Melee has play styles: light attacks with Tennokai, heavy attacks, slams and throws. Auto-fill picks one until you do.`,
      msg`Weapon passives, more arcanes and perks, and some bosses' attenuation now count. Whatever does not is named on the weapon's page.`,
      msg`Update 44's weapons and frames are in, and figures are corrected for the Nataruk, Epitaph, Torid and others.`,
    ],
  },
  {
    version: "1.20.0",
    date: "2027-01-01",
    notes: [
      msg`Conditions, Incarnon perks and buffs show their chance and duration.`,
      msg`Some mods and arcanes had wrong figures below their highest rank, such as Double Tap and Arcane Camisado. They now match their cards.`,
      msg`Scanning marks a reroll count that it could not confirm, and reads more cards from a picture of several.`,
      msg`For hosts: the server upgrades its database when it first starts, and an older server then refuses it. Back it up first.`,
    ],
  },
  {
    version: "1.19.0",
    date: "2026-12-31",
    notes: [
      msg`A friend's build, song, scheme or reroll run changes nothing of yours until you keep it.`,
      msg`Editing a collected riven keeps its note, unfinished cards wait for you, and moving notes deletes none.`,
      msg`A reminder notifies once, however many devices set it. Clocks follow our server when your device's is wrong.`,
      msg`On an iPhone, install Voidsmith first: Safari deletes a site's data after seven days without a visit.`,
    ],
  },
  {
    version: "1.18.0",
    date: "2026-12-31",
    notes: [
      msg`Auto-fill and Optimise are one button. It builds the whole weapon for the fastest kill in your fight, and keeps what you pinned.`,
      msg`The builder has tabs, and configs A, B and C. Your last build of each item is its config A.`,
      msg`The mods of earlier builds and links are pinned. To refill one, choose Free all mods in its menu.`,
      msg`Mods that scale with status types now count only those that the build causes, so some damage figures differ.`,
    ],
  },
  {
    version: "1.17.0",
    date: "2026-12-25",
    notes: [
      msg`Auto-fill finds the best set of mods and proves it. The optimiser adds enemies, constraints and your own inventory.`,
      msg`Rivens are read from screenshots on your device, and judged by what they add to the best build.`,
      msg`Enemies, statuses and rivens follow today's game. The rules of 2020 are the Classic setting.`,
      msg`The tools work offline, and Riven Mirror's links still open.`,
    ],
  },
];
