// Does what each lesson's words say, in the browser, and reads the outcome off the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importPage } from "../page/sources.mjs";
import { assertNear, eventually, numberIn, useSite } from "../page/visitor.mjs";
import { thorough } from "../support/thorough.mjs";

const visit = useSite();
const { LESSONS, en } = await importPage("apps/lessons/lessons", "apps/lessons/text/en");

/** A lesson's scene, or with `index` 1 its scene on bits. */
class Exhibit {
  constructor(visitor, index = 0) {
    this.visitor = visitor;
    this.element = visitor.page.locator("anneal-playground").nth(index);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  sees(text) {
    return this.element.getByText(text).first().waitFor();
  }

  /** Makes a change and watches the run that follows, which must play by itself, to its end. */
  async watch(change) {
    await this.element.evaluate((element) => {
      element.hasEnded = false;
      element.addEventListener("anneal-ended", () => Object.assign(element, { hasEnded: true }), {
        once: true,
      });
    });
    await change();
    await eventually(async () => assert.ok(await this.element.evaluate(({ hasEnded }) => hasEnded)));
  }

  async hurry(speed = "flatOut") {
    await this.element.scrollIntoViewIfNeeded();
    await this.element.getByRole("combobox", { name: "Speed" }).selectOption(speed);
  }

  /** The table's row whose first cell matches, as numbers. */
  async row(name) {
    const rows = await this.element.locator(".table tbody tr").all();
    const cells = await Promise.all(rows.map((row) => row.locator("> *").allTextContents()));
    return cells.find(([first]) => name.test(first)).map((cell) => numberIn(cell.replace("%", "")));
  }

  /** The last column of a row must be this share of the chains, to within four standard errors. */
  async showsShare(name, share) {
    const chains = await this.element.evaluate(({ scene }) => scene.chains);
    const error = 4 * Math.sqrt((share * (1 - share)) / chains);
    await eventually(async () => assertNear((await this.row(name)).at(-1) / 100, share, error));
  }

  async readings(title) {
    const texts = await this.element.locator(".chart", { hasText: title }).locator("b").allTextContents();
    return texts.map((text) => numberIn(text.replace("%", "")));
  }

  /** Points at a fraction of a chart's width. */
  async pointAt(title, across) {
    const plot = this.element.locator(".chart", { hasText: title }).locator(".u-over");
    await this.visitor.page.mouse.move(...(await this.visitor.placeOn(plot, across)));
  }

  /** Where the exact curve's pixels lie within a range, in fractions of a chart's width, from the highest down. */
  curveIn(title, [from, to]) {
    return this.element.locator(".chart", { hasText: title }).evaluate(
      (chart, columns) => {
        const canvas = chart.querySelector("canvas");
        const [whole, plot] = [canvas, chart.querySelector(".u-over")].map((each) =>
          each.getBoundingClientRect(),
        );
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const places = [];
        for (let at = 0; at < data.length; at += 4) {
          if (Math.abs(data[at] - 0x7a) > 4 || Math.abs(data[at + 1] - 0x2f) > 4) continue;
          const x = (whole.left + ((at / 4) % canvas.width) - plot.left) / plot.width;
          if (x >= columns[0] && x <= columns[1]) places.push(x);
        }
        return places;
      },
      [from, to],
    );
  }
}

const RIGHT_WELL = /^[\d.]+$/;

/** Each begins once the prediction has been made and its run has ended. */
const STEPS = {
  async "no-gradient"(scene, visitor) {
    const winner = scene.element.locator(".table tr:has(b) button");
    assert.equal(await winner.textContent(), "Annealing");
    await scene.watch(() => visitor.slider("Parameter A").press("Home"));
    await eventually(async () => assert.equal(await winner.textContent(), "Gradient"));
  },

  async "hot-and-cold"(scene, visitor) {
    await scene.showsShare(RIGHT_WELL, 2 / 3);
    for (const [k, share] of [
      [9, 3 / 4],
      [1, 1 / 2],
    ]) {
      await scene.watch(() => visitor.enter("Value of k", k));
      await scene.showsShare(RIGHT_WELL, share);
    }
    const bits = new Exhibit(visitor, 1);
    await bits.hurry();
    await bits.watch(() => bits.button("Play").click());
    for (const state of [/0000/, /1111/]) await bits.showsShare(state, 1 / 2);
  },

  async "mean-energy"(scene, visitor) {
    async function peak() {
      await eventually(async () => assert.ok((await scene.readings("Heat capacity"))[0] > 0));
      await scene.element.getByText("Working it out").waitFor({ state: "detached" });
      return (await scene.curveIn("Heat capacity", [0, 1]))[0];
    }
    const gentle = await peak();
    await scene.watch(() => visitor.enter("Value of a", 1));
    await eventually(async () => assert.ok((await peak()) > gentle + 0.05));
  },

  async balance(scene, visitor) {
    await scene.sees("The flows are equal");
    const exact = await eventually(async () => {
      const [, percent] = await scene.row(/A/);
      assertNear(percent / (100 - percent), 3, 0.5);
      return percent;
    });
    await scene.showsShare(/A/, exact / 100);
    await scene.watch(async () => visitor.page.mouse.click(...(await visitor.placeOn(visitor.canvas, 0.3))));
    assert.ok(await scene.element.evaluate(({ scene }) => scene.start[0] < 0));
    await scene.showsShare(/A/, exact / 100);

    const bits = new Exhibit(visitor, 1);
    await bits.element.scrollIntoViewIfNeeded();
    await bits.element.locator(".matrix").waitFor();
    const isSymmetric = async () => {
      const cells = await bits.element.locator(".matrix td").allTextContents();
      return cells.every((cell, at) => cell === cells[8 * (at % 8) + (at >> 3)]);
    };
    assert.equal(await isSymmetric(), false);
    await bits.element.getByLabel("Weigh each row").check();
    await eventually(async () => assert.ok(await isSymmetric()));
  },

  async "metropolis-hastings"(scene, visitor) {
    for (const sweep of [601, 602, 603]) {
      await visitor.press("Next move");
      await scene.sees(`Sweep ${sweep}.`);
    }
    await scene.button("Do the flows balance?").click();
    await scene.showsShare(/B/, 1 / 2);
    await scene.watch(() => scene.element.getByLabel("Hastings correction").uncheck());
    await scene.showsShare(/B/, 4 / 5);
    await scene.sees("do not match");

    const bits = new Exhibit(visitor, 1);
    await bits.element.scrollIntoViewIfNeeded();
    await bits.element.locator(".matrix").waitFor();
    const table = () => bits.element.locator(".matrix td").allTextContents();
    const before = await table();
    assert.ok(before.every((cell) => cell !== ""));
    await bits.button("Tune").click();
    await visitor.enter("Probability", 0.6);
    await bits.button("Understand").click();
    await eventually(async () => assert.ok((await table()).some((cell, at) => cell !== before[at])));
  },

  async cooling(scene) {
    const accepted = async () => (await scene.readings("Moves accepted"))[0];
    await eventually(async () => assert.ok((await accepted()) < 2));
    await scene.pointAt("Moves accepted", 0.002);
    await eventually(async () => assert.ok((await accepted()) > 80));
    await scene.button("Tune").click();
    await scene.watch(() => scene.element.getByLabel("Adapt the step as it cools").check());
    await scene.button("Understand").click();
    await eventually(async () => assertNear(await accepted(), 33, 6));
  },

  async "one-step"(scene, visitor) {
    const cross = () =>
      eventually(async () => {
        const [stepped, settled] = await scene.readings("G(T)");
        assertNear(stepped, settled, 1e-3);
        return settled;
      });
    const warm = await cross();
    // The axis runs from 0.025 to 10.
    const across = Math.log(0.1 / 0.025) / Math.log(10 / 0.025);
    await scene.pointAt("G(T)", across);
    await scene.sees(/T = 0\.1$/);
    await eventually(async () => {
      const [stepped, cold] = await scene.readings("G(T)");
      assert.ok(cold < stepped && stepped < warm);
      assert.notDeepEqual(await scene.curveIn("G(T)", [across - 0.02, across + 0.02]), []);
    });

    await visitor.page.mouse.move(0, 0);
    await visitor.enter("Starting at T′", 2);
    await scene.sees(/T = 2$/);
    assert.ok((await cross()) > warm);
  },

  async freezing(scene, visitor) {
    await scene.showsShare(RIGHT_WELL, 1 / 3);
    await scene.sees("do not match");
    await scene.button("B 30,000 sweeps").click();
    await scene.showsShare(RIGHT_WELL, 1 / 6);
    await scene.watch(() => visitor.enter("Value of b", 0.2));
    await eventually(async () => assert.ok((await scene.row(/^−/)).at(-1) > 98));
  },

  async puzzle(scene, visitor) {
    const meanEnergy = async () => (await scene.readings(/^Energy/))[0];
    await eventually(async () => assert.ok((await meanEnergy()) < 0.1));
    await scene.watch(() => visitor.enter("Value of cap", 1));
    await eventually(async () => assert.ok((await meanEnergy()) > 0.9));

    const constrained = new Exhibit(visitor, 1);
    await constrained.hurry();
    await constrained.watch(() => visitor.enter("Value of N", 3));
    await constrained.sees("The constraints were not met");
  },
};

for (const { id, answer } of LESSONS) {
  test(`following ${id} shows what it promises`, thorough, async (t) => {
    const visitor = await visit(t, { path: `lessons.html#${id}` });
    const scene = new Exhibit(visitor);
    // Flat out, one count of the flows may take in the whole run, with its first rush.
    await scene.hurry(id === "balance" ? "fast" : "flatOut");
    await scene.watch(() => visitor.page.locator(".prediction button").nth(answer).click());
    await visitor.sees(en.right);
    await STEPS[id](scene, visitor);
  });
}
