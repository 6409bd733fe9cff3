import "driver.js/dist/driver.css";
import "./tour.css";
import { i18n } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { driver } from "driver.js";

const STOPS = [
  {
    at: ".slot-grid",
    title: msg`Mods`,
    text: msg`Tap a slot to choose a mod: the list is sorted by what each would add. Drag mods to reorder the elements.`,
  },
  {
    at: ".capacity",
    title: msg`Capacity and Forma`,
    text: msg`The Forma that this build needs. Tap it to enter the polarities that your weapon already has.`,
  },
  {
    at: ".builder-chips",
    title: msg`The fight`,
    text: msg`Choose who you fight and how you aim, and set a Forma budget. The fight holds for all your weapons.`,
  },
  {
    at: ".headline",
    title: msg`Auto-fill`,
    text: msg`One tap builds the whole weapon for the fastest kill. What you placed yourself is pinned, and stays.`,
  },
  {
    at: ".builder-main .tabs",
    title: msg`Check every figure`,
    text: msg`Hold the stats beside your Arsenal, and tap any number to see where it comes from.`,
  },
  {
    at: ".builder-header",
    title: msg`Keep and share`,
    text: msg`A, B and C are configs, as in the game. The menu saves, compares and shares; the link holds the whole build.`,
  },
];

/** Returns the function that ends it early. */
export function startTour(): () => void {
  const tour = driver({
    // An amp has no capacity, and a mode of unknown damage no figures.
    steps: STOPS.filter(({ at }) => document.querySelector(at)).map(({ at, title, text }) => ({
      element: at,
      popover: { title: i18n._(title), description: i18n._(text) },
    })),
    animate: !matchMedia("(prefers-reduced-motion: reduce)").matches,
    disableActiveInteraction: true,
    showProgress: true,
    progressText: "{{current}} / {{total}}",
    stagePadding: 4,
    prevBtnText: t`Previous step`,
    nextBtnText: t`Next step`,
    doneBtnText: t`Got it`,
    popoverClass: "tour",
    onPopoverRender({ closeButton, nextButton }) {
      closeButton.setAttribute("aria-label", t`Close`);
      requestAnimationFrame(() => nextButton.focus());
    },
    // Driver marks whatever it points at as a menu button, which a list may not be.
    onHighlighted(element) {
      for (const name of ["haspopup", "expanded", "controls"])
        element?.removeAttribute(`aria-${name}`);
    },
  });
  tour.drive();
  return tour.destroy;
}
