import "./imports.js";

const embed = document.createElement("anneal-playground");
embed.scene = { problem: { kind: "formula", energy: "(x^2 - 1)^2 + 0.3x", bounds: [[-2, 2]] } };
embed.addEventListener("anneal-ended", ({ detail }) => {
  const report = document.createElement("pre");
  report.id = "ended";
  report.textContent = String(detail.best.state[0]);
  document.body.append(report);
});
embed.scrub(1);
document.body.append(embed);

// @ts-expect-error: were the declarations lost, the element would take any scene.
export const mistyped: typeof embed.scene = { chains: "many" };
