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
    at: ".headline",
    title: msg`Auto-fill`,
    text: msg`Tap the figure to choose a goal. Auto-fill then finds the best mods for the free slots, and proves it.`,
  },
  {
    at: ".builder-figures .figure",
    title: msg`Check every figure`,
    text: msg`Hold it beside your Arsenal, and tap any number to see where it comes from.`,
  },
  {
    at: ".builder-setup > .panel",
    title: msg`Enemy and optimiser`,
    text: msg`Choose an enemy to see the time to kill. The optimiser below can aim for it, with only the mods that you own.`,
  },
  {
    at: ".builder-actions",
    title: msg`Keep and share`,
    text: msg`Save the build on this device, compare it with others, or share it. The link holds all of it.`,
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
      closeButton.ariaLabel = t`Close`;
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
