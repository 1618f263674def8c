// Works the app as a user does. The screen reader's mirror says where a control is, and real input goes there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** The limit only keeps a failure from hanging. A software renderer on a busy machine is slow. */
const PATIENCE_MILLISECONDS = 60_000;
/** An empty design is shown at this scale. */
const PIXELS_A_CELL = 24;

/** Waits until `find` gives something, and gives that. */
export async function eventually(what, find) {
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(50)) {
    const found = await find();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}

export class User {
  constructor(page, { hasTouch = false } = {}) {
    this.page = page;
    this.hasTouch = hasTouch;
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    // Pickers are caught only some time after the first listener is added, and one that opens before then is lost.
    page.on("filechooser", () => {});
  }

  async visit(address) {
    await this.page.goto(address);
    await this.waitForTheApp();
  }

  async reload() {
    await this.page.reload();
    await this.waitForTheApp();
  }

  async waitForTheApp() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    await this.settle();
  }

  /** The app holds input back for a few frames after a click, and a new dialog takes one to be measured. */
  async settle() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 5; frame += 1) await new Promise(requestAnimationFrame);
    });
  }

  /** The middle of the control with this name. Of several, it is the one in front. */
  async find(name) {
    const control = this.page.locator("#mirror").getByLabel(name, { exact: true }).last();
    await eventually(`"${name}" to be usable`, async () => (await control.count()) > 0 && control.isEnabled());
    const { x, y, width, height } = await control.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async click(...names) {
    for (const name of names) await this.clickAt(await this.find(name));
  }

  async clickAt({ x, y }) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.settle();
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async fill(field, text) {
    await this.click(field);
    await this.press("Control+a");
    await this.page.keyboard.type(text);
    await this.settle();
  }

  texts() {
    return this.page.locator("#mirror > p").allTextContents();
  }

  async shows(text) {
    return (await this.texts()).some((shown) => shown.includes(text));
  }

  see(text) {
    return eventually(`"${text}"`, () => this.shows(text));
  }

  seeTitle(title) {
    return eventually(`the title "${title}"`, async () => (await this.page.title()) === `${title} – Glidery`);
  }

  /** The number under "Generation" or "Population". */
  async counter(name) {
    const texts = await this.texts();
    return Number(texts[texts.findIndex((text) => text.toLowerCase() === name) + 1].replaceAll(",", ""));
  }

  seeCounter(name, value) {
    return eventually(`${name} ${value}`, async () => (await this.counter(name)) === value);
  }

  /** A point in the cell so many columns and rows from the middle of an empty design. */
  async cell(column, row) {
    const { x, y } = await this.find("Grid");
    return { x: x + column * PIXELS_A_CELL + 3, y: y + row * PIXELS_A_CELL + 3 };
  }

  async startAnEmptyDesign() {
    await this.press("Shift+N");
    await this.seeCounter("population", 0);
  }

  async drawRow(length, row = 0) {
    const [from, to] = [await this.cell(0, row), await this.cell(length - 1, row)];
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 4 });
    await this.page.mouse.up();
    await this.settle();
  }

  async makeSoup(size, seed) {
    await this.press("Shift+S");
    await this.fill("Size of the soup", size);
    await this.fill("Seed of the soup", seed);
    await this.click("Stir");
  }

  async goTo(generation) {
    await this.press("g");
    await this.page.keyboard.type(String(generation));
    await this.press("Enter");
  }

  /** Answers the question for a file's name, and gives the bytes of the download. */
  async download(name) {
    await this.fill("File name", name);
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click("Save")]);
    assert.equal(download.suggestedFilename(), name);
    return readFileSync(await download.path());
  }

  async openFile(name, content) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Control+o")]);
    await picker.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** A slow stroke is autosaved before it is finished too, so it is not enough that there is an autosave. */
  waitForAutosavedRow(length) {
    const isKept = (row) => Object.entries(localStorage).some(([key, file]) => key.includes("autosave/") && file.includes(row));
    return eventually(`an autosaved row of ${length}`, () => this.page.evaluate(isKept, "O".repeat(length)));
  }

  waitForAutosaves(count) {
    const countThem = () => Object.keys(localStorage).filter((key) => /autosave\/.*\.ron$/.test(key)).length;
    return eventually(`${count} autosaves`, async () => (await this.page.evaluate(countThem)) === count);
  }
}
