/** The start of a modular item's id, up to its main part: strike, chamber, prism or MOA model. */
export const familyOfItem = (itemId: string) =>
  /^(?:(?:ZAW|KITGUN)-[^-]+-|AMP-.|companion\/MOA-\d)/.exec(itemId)?.[0] ?? itemId;
