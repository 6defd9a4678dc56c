import assert from "node:assert/strict";
import { test } from "node:test";
import { thorough } from "../support/thorough.mjs";
import { workbook } from "../support/workbook.mjs";
import { textField } from "./text-field.mjs";
import { eventually, useSite } from "./visitor.mjs";

const visit = useSite();

const previewOf = ({ page }) => page.locator(".import");
const dataOf = ({ page }) => textField(page.locator(".data-input").getByRole("textbox"));
const holds = (visitor, data) =>
  eventually(async () => assert.equal(await dataOf(visitor).inputValue(), data));

function drop({ page }, name, bytes) {
  return page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(content)], fileName));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...bytes]],
  );
}

async function assertBesidePicture(visitor) {
  const [preview, picture] = [await previewOf(visitor).boundingBox(), await visitor.canvas.boundingBox()];
  assert.ok(preview.x >= picture.x + picture.width || preview.y >= picture.y + picture.height);
}

test("pasted cells are previewed, and become the scene only once they are accepted", async (t) => {
  const visitor = await visit(t);
  const formula = await visitor.formula.inputValue();
  await visitor.paste("A\t0\t0\t7\nB\t3\t\t7\nC\t3\t4\t8\nD\t0\t4\t9\n", { withPicture: true });
  await visitor.sees("Rows kept: 3.");
  await assertBesidePicture(visitor);
  assert.deepEqual(await visitor.accessibilityFaults(), []);
  assert.equal(await visitor.formula.inputValue(), formula);

  await visitor.choose("Column 4", "y");
  await visitor.sees("Rows kept: 4.");
  await visitor.page.getByRole("checkbox", { name: "Use line 3" }).uncheck();
  await visitor.button("Open").dblclick();
  await holds(visitor, "name,x,y\nA,0,7\nB,3,7\nD,0,9\n");
  await visitor.press("Undo");
  assert.equal(await visitor.formula.inputValue(), formula);
});

test("a workbook that says what it is opens at once, and can be read as a fit instead", async (t) => {
  const fetched = [];
  const visitor = await visit(t, {
    prepare: (page) => page.on("request", (request) => fetched.push(request.url())),
  });
  assert.ok(!fetched.some((address) => address.includes("workbook")));
  await drop(
    visitor,
    "line.xlsx",
    workbook({
      S: [
        ["x", "y"],
        [0, 1],
        [1, 3],
        [2, 5.5],
        [3, 7],
      ],
    }),
  );
  await holds(visitor, "x,y\n0,1\n1,3\n2,5.5\n3,7\n");
  await visitor.press("Change how it is read");
  await previewOf(visitor).getByRole("button", { name: "Fit" }).click();
  await visitor.sees("Measurements, to fit a model to.");
  await visitor.press("Open");
  await eventually(async () => assert.equal(await visitor.field("Model").inputValue(), "y = a*x + b"));
});

test(
  "rows pasted over a tour's data are imported, and a double click goes no further",
  thorough,
  async (t) => {
    const visitor = await visit(t, { viewport: { width: 1000, height: 700 } });
    await visitor.paste("1,2\n3,1\n2,4\n4,3\n");
    await visitor.sees("Rows kept: 4.");
    await visitor.button("Open").dblclick({ delay: 120 });
    await holds(visitor, "1,2\n3,1\n2,4\n4,3\n");

    await dataOf(visitor).press("ControlOrMeta+a");
    await dataOf(visitor).paste("[[0 3 4 2]\n [3 0 4 6]\n [4 4 0 5]\n [2 6 5 0]]");
    await holds(visitor, "from\\to,1,2,3,4\n1,-,3,4,2\n2,3,-,4,6\n3,4,4,-,5\n4,2,6,5,-\n");
  },
);

test("on a phone and in Chinese, GBK is proposed, and Escape leaves the scene alone", thorough, async (t) => {
  const visitor = await visit(t, { locale: "zh-CN", viewport: { width: 360, height: 700 } });
  const bytes = Buffer.from("name,x,y\n\xc9\xcf\xba\xa3,0,0\nB,3,4\nC,0,4\n", "latin1");
  await drop(visitor, "a.csv", bytes);
  await visitor.sees("上海");
  await assertBesidePicture(visitor);
  await visitor.page.keyboard.press("Escape");
  await previewOf(visitor).waitFor({ state: "detached" });
  assert.equal(await visitor.page.locator(".data-input").count(), 0);

  await drop(visitor, "a.csv", bytes);
  await visitor.sees("上海");
  await visitor.button("打开").press("Enter");
  await holds(visitor, "name,x,y\n上海,0,0\nB,3,4\nC,0,4\n");
});
