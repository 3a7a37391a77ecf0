// Plays the playground in the built book. Usage: node browser.cjs CHROMIUM NATIVE_PLAYGROUND SCREENSHOT_FOLDER
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { once } = require("node:events");
const { mkdir, readFile, writeFile } = require("node:fs/promises");
const { createServer } = require("node:http");
const path = require("node:path");
const { test } = require("node:test");
const { chromium } = require("playwright-core");

const [executablePath, playground, screenshots] = process.argv.slice(2);
const BOOK = path.join(__dirname, "../book");
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };
// Software rendering is slow, most of all on a busy machine.
const PATIENCE = 120_000;
const WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
// These places are from the panel's top right corner, which is the picture's in a wide window.
const FIRST_SLIDER = { x: -130, y: 81 };
const COPY_RIG_TEXT = { x: -80, y: 54 };
const COPY_TUNING = { x: -280, y: 54 };
const RESET = { x: -112, y: 24 };

async function serve(request, response) {
  const file = path.join(BOOK, new URL(request.url, "http://localhost").pathname);
  const body = await readFile(file).catch(() => null);
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream" });
  response.end(body);
}

const server = createServer(serve).listen(0, "127.0.0.1").unref();
const listening = once(server, "listening");

// Runs a test in a browser of its own, and fails it if the page throws.
function inBrowser(name, use, { args = WEBGL, width = 700 } = {}) {
  test(name, async () => {
    await listening;
    const browser = await chromium.launch({ executablePath, args });
    try {
      const page = await browser.newPage({
        baseURL: `http://127.0.0.1:${server.address().port}`,
        viewport: { width, height: 800 },
        permissions: ["clipboard-read", "clipboard-write"],
      });
      page.setDefaultTimeout(PATIENCE);
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      await use(page);
      assert.deepEqual(errors, []);
    } finally {
      await browser.close();
    }
  });
}

// Opens the book's page, and gives what a visitor can do there. Places are from the picture's top
// left corner or, with a negative x, from its top right one.
async function visit(page) {
  const shows = (camera, act) =>
    Promise.all([page.waitForEvent("console", (message) => message.text() === `camera: ${camera}`), act()]);
  await shows("explore", () => page.goto("/playground.html"));
  const frame = page.frameLocator("iframe");
  const [canvas, cover] = [frame.locator("canvas"), frame.getByRole("button", { name: "Click to play" })];
  const twoFrames = () =>
    canvas.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const move = async ({ x, y }) => {
    const box = await canvas.boundingBox();
    await page.mouse.move(box.x + (x < 0 ? box.width + x : x), box.y + y);
    await twoFrames();
  };
  const drag = async (from, to, button = "left") => {
    await move(from);
    await page.mouse.down({ button });
    await twoFrames();
    await move(to);
    await page.mouse.up({ button });
    await twoFrames();
  };
  const click = (at) => drag(at, at);
  const press = (key) => page.keyboard.press(key).then(twoFrames);
  const copy = async (button) => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await click(button);
    return page.evaluate(() => navigator.clipboard.readText());
  };
  // The hall is straight ahead, so a player whose view has turned never gets there.
  const runToHall = async () => {
    await page.keyboard.down("Shift");
    await shows("hall", () => page.keyboard.down("w"));
    await page.keyboard.up("w");
    await page.keyboard.up("Shift");
  };
  const photograph = (name) => page.screenshot({ path: path.join(screenshots, `book-${name}.png`) });
  return { canvas, cover, shows, twoFrames, move, drag, click, press, copy, runToHall, photograph };
}

inBrowser("the keyboard and the wheel are the page's, except from a click until Escape", async (page) => {
  const { cover, shows, twoFrames, move, press, photograph } = await visit(page);
  const scrollers = [() => page.mouse.wheel(0, 60), () => page.keyboard.press("ArrowDown")];
  const pageScrolls = async () => {
    assert.equal(await page.evaluate(() => document.activeElement.tagName), "BODY");
    await move({ x: 200, y: 300 });
    for (const scroll of scrollers) {
      const before = await page.evaluate(() => scrollY);
      await scroll();
      await page.waitForFunction((before) => scrollY >= before + 40, before);
    }
  };
  await photograph("cover");
  await pageScrolls();

  await cover.click();
  await shows("eyes", () => press("v"));
  const before = await page.evaluate(() => scrollY);
  for (const scroll of scrollers) {
    await scroll().then(twoFrames);
  }
  await shows("explore", () => press("v"));
  assert.equal(await page.evaluate(() => scrollY), before);

  await press("Escape");
  await pageScrolls();
  await cover.click();
  await shows("eyes", () => press("v"));
});

inBrowser("a drag of the view ends outside the picture", async (page) => {
  const { canvas, cover, move, drag, runToHall } = await visit(page);
  await cover.click();
  for (const button of ["left", "right"]) {
    await drag({ x: 100, y: 20 }, { x: 100, y: -20 }, button);
    await move({ x: 500, y: 20 });
  }
  const opensMenu = (it) => it.dispatchEvent(new MouseEvent("contextmenu", { cancelable: true }));
  assert.equal(await canvas.evaluate(opensMenu), false);
  await runToHall();
});

inBrowser("a drag of a slider ends outside the picture", async (page) => {
  const { cover, move, drag, click, press, copy } = await visit(page);
  await cover.click();
  await press("3");
  await click(FIRST_SLIDER);
  const clicked = await copy(COPY_RIG_TEXT);
  assert.match(clicked, /camera Explore \{\n +fov: /);
  await drag(FIRST_SLIDER, { ...FIRST_SLIDER, y: -20 });
  await move({ ...FIRST_SLIDER, x: FIRST_SLIDER.x - 30 });
  assert.equal(await copy(COPY_RIG_TEXT), clicked);
});

inBrowser("each key shows its view", async (page) => {
  const { cover, shows, press, photograph } = await visit(page);
  await cover.click();
  for (const [key, camera] of [["m", "map"], ["v", "eyes"], ["l", "duel"], ["m", "map"], ["m", "explore"]]) {
    await shows(camera, () => press(key));
  }
  await press("4");
  await photograph("keys");
});

inBrowser("the panel tunes the live camera, copies a tuning file that loads, and resets", async (page) => {
  const { cover, click, press, copy, runToHall, photograph } = await visit(page);
  await cover.click();
  await runToHall();
  await press("3");
  await click({ ...FIRST_SLIDER, x: FIRST_SLIDER.x - 10 });
  await photograph("playground");
  const rigText = await copy(COPY_RIG_TEXT);
  assert.match(rigText, /zone Hall \{\n +volume: /);

  const file = path.join(screenshots, "copied.toml");
  await mkdir(screenshots, { recursive: true });
  await writeFile(file, await copy(COPY_TUNING));
  assert.equal(execFileSync(playground, ["--check", file], { encoding: "utf8" }), rigText);

  await click(RESET);
  assert.equal(await copy(COPY_RIG_TEXT), "");
});

inBrowser("on a phone the page says what it needs, and the panel works below the picture", async (page) => {
  const { canvas, cover, click, press, copy, photograph } = await visit(page);
  const [needs, picture] = [await page.getByText("needs a keyboard").boundingBox(), await canvas.boundingBox()];
  assert.ok(needs.y < picture.y);
  await cover.click();
  await photograph("narrow");
  await press("3");
  const below = ({ x, y }) => ({ x, y: y + 0.4 * picture.height });
  await click(below({ ...FIRST_SLIDER, x: FIRST_SLIDER.x - 10 }));
  await photograph("narrow-panel");
  assert.match(await copy(below(COPY_RIG_TEXT)), /camera Explore \{\n +fov: /);
}, { width: 390 });

inBrowser("a download that fails or stalls gives a message", async (page) => {
  const says = (text) => page.getByRole("status").filter({ hasText: text }).waitFor();
  const program = await readFile(path.join(BOOK, "play/playground.wasm"));
  for (const [file, answer] of [
    ["playground.wasm", (route) => route.abort()],
    ["playground.wasm", (route) => route.fulfill({ status: 404, body: "Not found" })],
    ["playground.wasm", (route) => route.fulfill({ body: program.subarray(0, 100_000) })],
    ...["gl.js", "input.js", "start.js"].map((script) => [script, (route) => route.abort()]),
  ]) {
    await page.route(`**/${file}`, answer, { times: 1 });
    await page.goto("/play/index.html");
    await says("could not be downloaded");
  }
  await page.clock.install();
  await page.route("**/playground.wasm", () => {});
  await page.goto("/play/index.html");
  await page.clock.fastForward("01:00");
  await says("taking long");
});

inBrowser("a browser with no WebGL is told so", async (page) => {
  await page.goto("/play/index.html");
  assert.match(await page.getByRole("status").textContent(), /needs WebGL/);
}, { args: ["--disable-3d-apis"] });
