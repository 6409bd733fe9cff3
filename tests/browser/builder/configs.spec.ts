import {
  button,
  choiceRow,
  choose,
  config,
  dialog,
  equip,
  expect,
  expectSoundScreen,
  fromMenu,
  inSheet,
  modsIn,
  pin,
  slot,
  test,
  toast,
} from "../fixtures.ts";

test.use({ reducedMotion: "no-preference" });

const expectConfig = (page, name) =>
  expect(config(page, name)).toHaveAttribute("aria-pressed", "true");

async function openConfig(page, name) {
  await config(page, name).click();
  await expectConfig(page, name);
}

/** The address is written after the config. */
async function startConfigA(page) {
  await page.goto("/weapon/Braton");
  await equip(page, "Slot 1", "Serration");
  await expect(page).toHaveURL(/\/10{15}/);
}

test("configs A, B and C are separate builds, and a copy over one can be undone", async ({
  page,
}) => {
  await startConfigA(page);
  await expectConfig(page, "A");
  await openConfig(page, "B");
  await expect(modsIn(page)).toHaveCount(0);
  await equip(page, "Slot 1", "Hellfire");
  await fromMenu(page, "Copy to config C");
  await expectConfig(page, "C");
  await equip(page, "Slot 2", "Split Chamber");
  await expect(page).toHaveURL(/\/1C110/);

  await page.goto("/weapon/Braton");
  await expectConfig(page, "C");
  await expect(modsIn(page)).toHaveText(["Hellfire", "Split Chamber"]);
  await openConfig(page, "B");
  await expect(page).toHaveURL(/\/1C0{14}/);
  await page.reload();
  await expectConfig(page, "B");
  await expect(modsIn(page)).toHaveText(["Hellfire"]);

  await fromMenu(page, "Copy to config A");
  await expectConfig(page, "A");
  await expect(modsIn(page)).toHaveText(["Hellfire"]);
  await button(toast(page, "Replaced config A."), "Undo").click();
  await expect(modsIn(page)).toHaveText(["Serration"]);

  // The old build stays in reach after more edits.
  await fromMenu(page, "Copy to config B");
  await expectConfig(page, "B");
  await equip(page, "Slot 2", "Point Strike");
  await expect(toast(page, "Replaced config B.")).toBeHidden();
  for (const mods of [["Serration"], ["Hellfire"]]) {
    await button(page, /^Undo/).click();
    await expect(modsIn(page)).toHaveText(mods);
  }
});

test("a friend's link changes no config, even when edited, until it is kept", async ({ page }) => {
  await startConfigA(page);
  await page.goto("/weapon/Braton/11");
  await expect(page.getByText("This build is from a link")).toBeVisible();
  await expect(page.locator(".configs [aria-pressed=true]")).toHaveCount(0);
  await expectSoundScreen(page);
  await equip(page, "Slot 2", "Hellfire");
  await button(page, "Keep as B").click();
  await expectConfig(page, "B");
  await expect(page.getByText("This build is from a link")).toBeHidden();
  await expect(modsIn(page)).toHaveText(["Split Chamber", "Hellfire"]);
  await openConfig(page, "A");
  await expect(modsIn(page)).toHaveText(["Serration"]);
});

test("for a player with no build of the weapon, an edited link becomes config A", async ({
  page,
}) => {
  await page.goto("/weapon/Braton/11");
  await equip(page, "Slot 2", "Hellfire");
  await expectConfig(page, "A");
  await expect(page).toHaveURL(/\/111C0/);
  await page.goto("/weapon/Braton");
  await expect(modsIn(page)).toHaveText(["Split Chamber", "Hellfire"]);
});

test("two tabs on one config build on each other's edits, and on two configs stay apart", async ({
  page,
  context,
}) => {
  await startConfigA(page);
  const other = await context.newPage();
  await other.goto("/weapon/Braton");
  await equip(other, "Slot 2", "Split Chamber");
  await expect(modsIn(page)).toHaveText(["Serration", "Split Chamber"]);
  await equip(page, "Slot 3", "Hellfire");
  await expect(modsIn(other)).toHaveText(["Serration", "Split Chamber", "Hellfire"]);

  await openConfig(other, "B");
  await equip(other, "Slot 1", "Point Strike");
  await expect(config(page, "B")).toHaveAttribute("data-used", "true");
  await expect(modsIn(page)).toHaveText(["Serration", "Split Chamber", "Hellfire"]);
});

test("the skip link stays in the config, and leads the keyboard into the builder", async ({
  page,
}) => {
  await page.goto("/weapon/Braton");
  await openConfig(page, "B");
  await expect(page).toHaveURL(/\/0{16}/);
  await page.getByRole("link", { name: "Skip to content" }).press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Weapon info" })).toBeFocused();
  await equip(page, "Slot 1", "Serration");
  await expectConfig(page, "B");
});

test("Back returns to an edited link after a look at a config", async ({ page }) => {
  await startConfigA(page);
  await page.goto("/weapon/Braton/11");
  await equip(page, "Slot 2", "Hellfire");
  await expect(page).toHaveURL(/\/111C0/);
  await openConfig(page, "A");
  await expect(modsIn(page)).toHaveText(["Serration"]);
  await page.goBack();
  await expect(modsIn(page)).toHaveText(["Split Chamber", "Hellfire"]);
});

for (const [name, label, own, other, mod] of [
  ["Catchmoon", "Loader", "Splat", "Bashrack", "Hornet Strike"],
  ["Sepfahn", "Link", "Vargeet II Ruhang", "Jai", "Pressure Point"],
])
  test(`a ${name} reopens with its parts, and other parts never replace its build`, async ({
    page,
  }) => {
    const choosePart = (part) =>
      inSheet(choiceRow(page, "Parts"), (sheet) => choose(sheet, label, part));
    await page.goto(`/weapon/${name}`);
    await equip(page, "Slot 1", mod);
    const stock = new URL(page.url()).pathname.split("/")[2];
    await choosePart(other);
    await choosePart(own);
    await expectConfig(page, "A");
    await expect(page).not.toHaveURL(new RegExp(`/${stock}(/|$)`));

    await page.goto(`/weapon/${name}`);
    await expect(choiceRow(page, "Parts")).toContainText(own);
    await expect(modsIn(page)).toHaveText([mod]);

    await openConfig(page, "B");
    await choosePart(other);
    await openConfig(page, "A");
    await choosePart(own);
    await expect(page.getByText("This build is from a link")).toBeVisible();
    await openConfig(page, "A");
    await expect(modsIn(page)).toHaveText([mod]);
  });

test("a double tap on a slot, an offer or a pin does what one tap does", async ({ page }) => {
  await page.goto("/weapon/Braton");
  await slot(page, "Slot 1").dblclick();
  await dialog(page).getByRole("searchbox").fill("Serration");
  await dialog(page).getByText("Serration", { exact: true }).dblclick();
  await expect(modsIn(page)).toHaveText(["Serration"]);
  await expect(dialog(page)).toHaveCount(0);
  await pin(page, "Serration").dblclick();
  await expect(pin(page, "Serration")).toBeHidden();
  await expect(dialog(page)).toHaveCount(0);
});
