/** What stays of an item's id when its other parts change: a zaw's strike, a kitgun's chamber, a MOA's model. */
export const familyOfItem = (itemId: string) =>
  /^(?:(?:ZAW|KITGUN)-[^-]+-|AMP-.|companion\/MOA-\d)/.exec(itemId)?.[0] ?? itemId;
