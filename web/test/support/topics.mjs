// Finds the topics of the panels by their labels, as a visitor would.

/** Each topic's tab, its place and, where it has one, its question. */
const WAYS = {
  run: ["Understand", "This run", "What has happened so far?"],
  fit: ["Understand", "This run", "How well does the model fit?"],
  baselines: ["Understand", "This run", "Would a simpler method do?"],
  equilibrium: ["Understand", "Cooling", "Are the chains keeping up?"],
  energy: ["Understand", "Cooling", "How does the mean change with T?"],
  move: ["Understand", "Moves", "How is one move decided?"],
  balance: ["Understand", "Moves", "Do the flows balance?"],
  "one-step": ["Understand", "Moves", "What does one colder step gain?"],
  settings: ["Tune", "Settings"],
  race: ["Tune", "Race"],
  problem: ["Tune", "Start and view"],
};

async function unfold(button) {
  if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
}

/** Opens a topic of a problem that has the other topics of its place too. */
export async function openTopic(visitor, topic) {
  const [tab, place, question] = WAYS[topic];
  await unfold(visitor.button(tab));
  await visitor.press(place);
  if (question) await unfold(visitor.button(question));
}

/** Opens Help and every topic that is offered in turn, and yields the label that led to each. */
export async function* eachTopic(visitor) {
  const { page } = visitor;
  const shown = () => page.locator(".panel .section").first().waitFor();
  for (const tab of ["Understand", "Tune"]) {
    await unfold(visitor.button(tab));
    await shown();
    // The questions are final once the page has learnt what the exact reference can give.
    await page.locator('.panel > [aria-busy="true"]').waitFor({ state: "detached" });
    const places = await page.locator(".panel > .segments button").allTextContents();
    for (const place of places.length > 0 ? places : [undefined]) {
      if (place) await visitor.press(place);
      await shown();
      const questions = await page.locator(".question").allTextContents();
      if (questions.length < 2) yield questions[0] ?? place;
      for (const question of questions.length < 2 ? [] : questions) {
        await unfold(visitor.button(question));
        await shown();
        yield question;
      }
    }
  }
  await visitor.press("Help");
  await shown();
  yield "Help";
}
