// Scenes that the sharing tests pass around.

export const WELLS = {
  problem: {
    kind: "formula",
    energy: "(x^2 - 1)^2 + a*x + y^2",
    bounds: [
      [-2, 2],
      [-1, 1],
    ],
    params: { a: { value: 0.3, min: -1, max: 1 } },
  },
  chains: 64,
  sweeps: 200,
  seed: 5,
};

export const HOSTILE_TITLE = `=1+1 </script><script>throw 1</script> "'{{x}} [a](b) <!--`;

/** It also holds what Hugo, Quarto and Markdown give a meaning. */
export const TEMPLATE_TITLE = '" >}} {{< x >}} </script> `r 1` &amp; $a$ 退火\n\n```\n\\"\\';

const readings = Array.from({ length: 2000 }, (_, row) => Math.sin(row).toFixed(6));

/** Its lowest energy is 7. */
export const TOO_LARGE = {
  ...WELLS,
  title: HOSTILE_TITLE,
  problem: { ...WELLS.problem, energy: `t = [${readings.join(", ")}]\n7 + t[1] + (x - a)^2 + y^2` },
};

export const asFile = (scene) => ({
  name: "scene.json",
  mimeType: "application/json",
  buffer: Buffer.from(typeof scene === "string" ? scene : JSON.stringify(scene)),
});

/** Opens a scene through the Files tab. */
export async function openFile(visitor, scene) {
  await visitor.press("Open and save files");
  await visitor.page.locator("input[type=file]").setInputFiles(asFile(scene));
}
