import { readFileSync } from "node:fs";
import { writeMidi } from "midi-file";
import {
  button,
  choose,
  clipboard,
  DESKTOP,
  dialog,
  expect,
  expectSoundScreen,
  goOffline,
  panel,
  test,
  toast,
} from "../fixtures.ts";

test.use({ reducedMotion: "no-preference" });

const roll = (page) => page.getByRole("application", { name: "Piano roll" });
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const tab = (page, name) => page.getByRole("tab", { name }).click();

async function expectCode(page, code) {
  await press(page, "Export");
  await expect(page.getByRole("textbox", { name: "Song code" })).toHaveValue(code);
  await press(dialog(page), "Close");
}

/** The middle of a cell of the usual grid, which is 32 pixels wide. Rows count from the lowest note. */
async function cell(page, column, row) {
  await roll(page).scrollIntoViewIfNeeded();
  const { x, y, height } = await page.locator(".roll-notes").boundingBox();
  return [x + 32 * column + 16, y + height * (1 - (row + 0.5) / 24)];
}

async function dragFinger(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y]) => ({ x, y })),
    });
  await touch("touchStart", from);
  await touch(
    "touchMove",
    from.map((start, axis) => (start + to[axis]) / 2),
  );
  await touch("touchMove", to);
  await touch("touchEnd");
}

/** E major, two octaves above the Shawzin, with one note outside it; and a drum. */
function midiFile() {
  const play = (channel, pitches) =>
    pitches.map((noteNumber) => ({
      type: "noteOn",
      deltaTime: 96,
      channel,
      noteNumber,
      velocity: 64,
    }));
  const melody = play(0, [76, 78, 80, 81, 83, 85, 87, 88, 90, 92, 93, 95, 77]);
  const tracks = [
    [
      { type: "trackName", deltaTime: 0, text: Buffer.from("Lead 主旋律").toString("latin1") },
      ...melody,
    ],
    play(9, [36]),
  ];
  return Buffer.from(writeMidi({ header: { format: 1, ticksPerBeat: 96 }, tracks }));
}

async function expectSongs(page, names) {
  await press(page, "Songs");
  if (names.length === 0) await expect(dialog(page)).toContainText("is kept here");
  await expect(dialog(page).locator("strong")).toHaveText(names);
  await press(dialog(page), "Close");
}

async function importCode(page, code) {
  await press(page, "Import");
  await page.getByRole("textbox", { name: "Song code" }).fill(code);
  await press(dialog(page), "Import");
}

const upload = (page, name, buffer) =>
  dialog(page).locator("[type=file]").setInputFiles({ name, mimeType: "audio/midi", buffer });

test.describe("offline, on a phone", () => {
  test.use({ serviceWorkers: "allow" });

  test("open a link, edit by touch, import MIDI, and find it all again", async ({ page, site }) => {
    await goOffline(page, site);
    await page.goto("/music/5BAAZA+/A/");
    await expectCode(page, "5BAAZA+/A/");
    await expect(page.getByText("3 marked notes cannot be played together")).toBeVisible();
    await expectSoundScreen(page);

    await press(page, "Songs");
    await press(page, "New song");
    await page.getByLabel("Song name").fill("Étude");
    await expect(page).toHaveTitle("Étude Edit · Voidsmith");
    await page.touchscreen.tap(...(await cell(page, 0, 0)));
    await page.touchscreen.tap(...(await cell(page, 2, 1)));
    await dragFinger(page, await cell(page, 2, 1), await cell(page, 4, 3));
    await expectCode(page, "5BAAJAQ");
    await page.getByRole("radio", { name: "Select" }).check();
    await dragFinger(page, await cell(page, 6, 6), await cell(page, 3, 2));
    await press(page, "Repeat notes");
    await press(page, "Move higher");
    await page.getByRole("radio", { name: "Erase" }).check();
    await page.touchscreen.tap(...(await cell(page, 0, 0)));
    await expectCode(page, "5JAQKAU");
    await press(page, "Undo");

    await press(page, "Import");
    await tab(page, "MIDI");
    await upload(page, "cut.mid", midiFile().subarray(0, 60));
    await expect(dialog(page)).toContainText("This MIDI file is cut short.");
    await upload(page, "huge.mid", Buffer.alloc(5 * 2 ** 20 + 1));
    await expect(dialog(page)).toContainText("over the limit of 5 MB");
    const crowded = `4d546864000000060000000100604d54726b000493e400903c40${"013c40".repeat(100_000)}`;
    await upload(page, "crowded.mid", Buffer.from(crowded, "hex"));
    await expect(dialog(page)).toContainText("over the limit of 100,000 notes");
    await upload(page, "Scale.mid", midiFile());
    await expect(page.getByRole("switch", { name: "Lead 主旋律" })).toBeChecked();
    await expect(page.getByRole("switch", { name: "Drums" })).not.toBeChecked();
    const scaleBox = dialog(page).getByLabel(/^Scale/);
    const chooseScale = (name) =>
      scaleBox
        .locator("option", { hasText: name })
        .textContent()
        .then((label) => scaleBox.selectOption({ label }));
    await chooseScale(/^Yo/);
    for (const _ of ["on", "off"]) await page.getByRole("switch", { name: "Drums" }).press("Space");
    await expect(button(dialog(page), "Import")).toBeEnabled();
    await expect(scaleBox.locator(":checked")).toHaveText(/^Yo/);
    await chooseScale(/^Major/);
    await page.getByText("Each note that is moved or dropped").click();
    await expect(dialog(page).getByRole("row")).toHaveText(["0:06.0D♭3 → C3On the nearest note"]);
    await expectSoundScreen(page);
    await press(dialog(page), "Import");
    const scale = "5BAACAIEAQJAYKAgMAoRAwSA4UBAhBIiBQkBYBBg";
    await expectCode(page, scale);

    await page.goto("/music");
    await expect(page.getByLabel("Song name")).toHaveValue("Scale");
    await press(page, "Songs");
    await expect(dialog(page).locator("strong")).toHaveText(["Scale", "Étude"]);
    await button(page, /^Étude/).click();
    await expectCode(page, "5BAAJAQKAU");
  });
});

test("a link is a visit until it is kept, and an import is a song of its own", async ({ page }) => {
  const name = page.getByLabel("Song name");
  const code = "5BAACA+EA/";
  await page.goto("/music");
  await importCode(page, code);
  await name.fill("Mine");
  await importCode(page, code);
  await name.fill("Mine");
  await page.touchscreen.tap(...(await cell(page, 1, 3)));
  await expectSongs(page, ["Mine (2)", "Mine"]);

  await page.goto(`/music/${code}`);
  await page.touchscreen.tap(...(await cell(page, 1, 4)));
  await name.fill("Theirs");
  await page.waitForFunction(() => history.state.song?.name === "Theirs");
  await expect(page).toHaveURL(/EA%2F$/);
  await page.reload();
  await expect(name).toHaveValue("Theirs");
  await expectSongs(page, ["Mine (2)", "Mine"]);
  const other = await page.context().newPage();
  await other.goto("/music");
  await expectCode(other, "5BAAJAFCA+EA/");
  await other.close();

  await press(page, "Songs");
  await button(page, /^Mine Major/).click();
  await expectCode(page, code);
  await page.goBack();
  await expect(name).toHaveValue("Theirs");
  await button(page, "Keep song").evaluate((keep) => {
    keep.click();
    keep.click();
  });
  await expect(page).toHaveURL(/\/music$/);
  await expectSongs(page, ["Theirs", "Mine (2)", "Mine"]);
  await page.reload();
  await expectCode(page, "5BAAKAFCA+EA/");
  await press(page, "Songs");
  await press(page, "Make a copy");
  await expect(name).toHaveValue("Theirs (2)");
});

test("a song survives a note moved across another, leaving the page, deletion and a second tab", async ({
  page,
}) => {
  await page.goto("/music");
  await importCode(page, "5BAABAE");
  await page.locator(".roll-note").first().tap();
  await press(page, "Move later");
  await expect(page.getByText("1 note lies on another")).toBeVisible();
  await press(page, "Move later");
  await press(page, "Move higher");
  await expectCode(page, "5BAECAI");

  await page.getByRole("link", { name: "Home" }).first().click();
  await expect(roll(page)).toBeHidden();
  await page.goBack();
  await press(page, "Songs");
  await press(page, "Delete “Untitled song”");
  await expect(page.locator(".roll-note")).toHaveCount(0);
  await press(toast(page, "Deleted"), "Undo");
  await expect(page.locator(".roll-note")).toHaveCount(2);
  await press(dialog(page), "Close");
  await press(page, "Undo");
  await expectCode(page, "5BAEBAI");

  const other = await page.context().newPage();
  await other.goto("/music");
  await other.getByLabel("Song name").fill("Duet");
  await expect(page.getByLabel("Song name")).toHaveValue("Duet");
  await page.touchscreen.tap(...(await cell(page, 4, 2)));
  await expect(other.locator(".roll-note")).toHaveCount(3);
  await expect(other.getByLabel("Song name")).toHaveValue("Duet");
  await press(other, "Undo");
  await expect(page.getByLabel("Song name")).toHaveValue("");
  await expect(page.locator(".roll-note")).toHaveCount(3);
});

test("plays with sound and a moving cursor, and records the strings", async ({ page }) => {
  await page.addInitScript(() => {
    window.sounds = [];
    for (const { prototype } of [AudioBufferSourceNode, OscillatorNode]) {
      const { start } = prototype;
      prototype.start = function (time) {
        window.sounds.push({ time, isString: Boolean(this.buffer) });
        start.call(this, time);
      };
    }
  });
  const sounds = (isString) =>
    page.evaluate(
      (wanted) =>
        window.sounds.filter((sound) => sound.isString === wanted).map(({ time }) => time),
      isString,
    );
  await page.goto("/music/5BAAZAICAQEPA");
  await press(page, "Metronome");
  await press(page, "Play");
  await expect(button(page, "No fret, string 2").first()).toHaveAttribute("aria-current", "true");
  await expect(page.locator(".roll-cursor")).not.toHaveCSS("translate", "0px");
  const [first, ...rest] = await sounds(true);
  expect(rest.map((time) => (time - first).toFixed(3))).toEqual([
    "0.500",
    "0.500",
    "0.500",
    "1.000",
  ]);
  expect((await sounds(false))[0]).toBe(first);
  await press(page, "Pause");
  await press(page, "Metronome");

  await press(page, "Clear notes");
  await expect(dialog(page)).toContainText("Are you sure to clear all the notes?");
  await press(dialog(page), "Clear notes");
  await press(page, "Record");
  const timer = page.locator(".transport-clock strong");
  await expect(timer).not.toHaveText("0:00");
  await button(page, "G3: Sky, string 2").tap();
  await expect(timer).not.toHaveText(await timer.textContent());
  await page.keyboard.press("ArrowLeft+ArrowDown+1");
  await press(page, "Stop recording");
  await expectCode(page, /^5K..Z..$/);
  await press(page, "Undo");
  await expect(panel(page, "Tablature")).toContainText("0 notes");
});

test("names a bad code's fault, and splits a song of 1,666 notes", async ({ page }) => {
  await page.goto("/music/5BAAC*I");
  await expect(page.getByText("Position 6 holds “*”")).toBeVisible();
  await press(page, "Import");
  const text = page.getByRole("textbox", { name: "Song code" });
  await text.fill("5BAICAA");
  await press(dialog(page), "Import");
  await expect(page.getByRole("alert")).toContainText("position 5 is earlier");

  const letter = (value) => Buffer.from([value << 2]).toString("base64")[0];
  const notes = Array.from(
    { length: 1666 },
    (_, n) => "BKU"[n % 3] + letter(n >> 5) + letter((n * 2) % 64),
  );
  await text.fill(`5${notes.join("")}`);
  await press(dialog(page), "Import");
  await expect(page.getByText("This song: 1,666 notes · 3:28.")).toBeVisible();
  expect(await page.locator(".roll-note").count()).toBeLessThan(100);
  await press(page, "Split into parts");
  await button(page, "Copy code").first().click();
  await expect.poll(() => clipboard(page)).toBe(`5${notes.slice(0, 1000).join("")}`);
  await press(page, "Add the parts to my songs");
  await expect(button(page, "The parts are in your songs")).toBeVisible();
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("edits by keyboard and mouse, and exchanges numbered notation and MIDI", async ({
    page,
  }) => {
    const type = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    await page.goto("/music");
    await roll(page).focus();
    await type("Enter ArrowRight ArrowUp Enter Shift+ArrowLeft Shift+ArrowDown Control+c");
    await type("ArrowRight ArrowRight ArrowRight Control+v Alt+ArrowUp End Delete Control+z");
    await expectCode(page, "5BAACAECAMEAQ");

    await page.mouse.move(...(await cell(page, 4, 2)));
    await page.mouse.down();
    await page.mouse.move(...(await cell(page, 5, 9)), { steps: 3 });
    await page.mouse.up();
    await page.mouse.click(...(await cell(page, 0, 5)));
    await expect(page.locator(".roll-note[data-clash]")).toHaveCount(2);
    await press(page, "Spread them out");
    await expectCode(page, "5MAABABCAECAMhAU");
    await press(page, "Zoom in");
    await expect(page.locator(".roll-note").last()).toHaveCSS("left", "240px");
    await expectSoundScreen(page);

    await press(page, "Import");
    await tab(page, "Numbered notation");
    await page.getByRole("textbox", { name: "Numbered notation" }).fill("1 2");
    await press(page, "Find the best fit");
    await expect(dialog(page)).toContainText("As written 2");
    await page.getByRole("textbox", { name: "Numbered notation" }).fill("(1 2_ 3_ 4 7)");
    await expect(button(dialog(page), "Import")).toBeHidden();
    await press(page, "Find the best fit");
    await expect(dialog(page)).toContainText("As written 5");
    await press(dialog(page), "Import");
    await page.getByLabel(/^Tempo/).fill("60");
    await expectCode(page, "5BAACAQEAYJAgRAw");
    await page.getByLabel("Grid", { exact: true }).selectOption("Beats");
    await press(page, "Quantise");
    await expectCode(page, "5BAACAQEAgJAgRAw");
    await press(page, "Undo");
    await press(page, "Transpose");
    await choose(page, "Semitones up or down", "+7");
    await expect(dialog(page)).toContainText("On the nearest note 1");
    await press(dialog(page), "Transpose");
    await page.getByLabel(/^Scale/).selectOption("Minor");
    const code = "6KAAMAQRAYSAgiAw";
    await expectCode(page, code);

    await press(page, "Export");
    await tab(page, "Numbered notation");
    await expect(page.getByRole("textbox", { name: "Numbered notation" })).toHaveValue(
      /^1=E♭ ♩=60\n/,
    );
    await tab(page, "MIDI");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Download MIDI"),
    ]);
    await press(dialog(page), "Close");
    await press(page, "Import");
    await tab(page, "MIDI");
    await upload(page, "again.mid", readFileSync(await download.path()));
    await press(dialog(page), "Import");
    await expect(page.getByLabel("Song name")).toHaveValue("again");
    await expectCode(page, code);
  });
});

test("a double tap on Import adds no note to the roll under the sheet", async ({ page }) => {
  const note = { type: "noteOn", deltaTime: 0, channel: 0, noteNumber: 60, velocity: 64 };
  const header = { format: 0, numTracks: 1, ticksPerBeat: 96 };
  await page.goto("/music");
  await press(page, "Import");
  await tab(page, "MIDI");
  await upload(page, "One.mid", Buffer.from(writeMidi({ header, tracks: [[note]] })));
  await button(dialog(page), "Import").click({ trial: true });
  const { x, y, width, height } = await button(dialog(page), "Import").boundingBox();
  const at = [x + width / 2, y + height / 2];
  await page.mouse.dblclick(...at);
  await expect(page.getByLabel("Song name")).toHaveValue("One");
  expect(await page.evaluate((own) => document.elementFromPoint(...own).className, at)).toBe(
    "roll-notes",
  );
  await expect(page.locator(".roll-note")).toHaveCount(1);
});

test("a Shawzinscore link is imported with its name, and the lowest row stays above the tab bar", async ({
  page,
}) => {
  await page.goto("/music");
  await press(page, "Import");
  await page
    .getByRole("textbox", { name: "Song code" })
    .fill("https://buff0000n.github.io/shawzinscore/?n=Two%20notes&s=dax&c=5BAAC%2BA");
  await press(dialog(page), "Import");
  await expect(page.getByLabel("Song name")).toHaveValue("Two notes");
  await expectCode(page, "5BAAC+A");

  await press(page, "Import");
  await page.getByRole("textbox", { name: "Song code" }).fill("Try this:\n```\n1 2 3 5\n```");
  await press(dialog(page), "Import");
  await expect(page.getByRole("tab", { selected: true, name: /^Numbered/ })).toBeVisible();
  await press(dialog(page), "Close");

  for (const size of [
    { width: 360, height: 740 },
    { width: 320, height: 640 },
  ]) {
    await page.setViewportSize(size);
    await page.reload();
    const tabs = await page.locator(".navigation-tabs").boundingBox();
    await expect
      .poll(async () => {
        const { y, height } = await page.locator(".roll-notes").boundingBox();
        return y + height;
      })
      .toBeLessThanOrEqual(tabs.y);
  }
});
