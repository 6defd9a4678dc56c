// Reaches presets by their English names, as a visitor would.

/** Opens the gallery, and gives a preset's card in it. */
export async function findInGallery(visitor, name) {
  await visitor.press("Gallery");
  return visitor.page.getByRole("dialog").getByRole("button", { name, exact: true });
}

/** Returns once the preset is the scene being edited. Its run may not have started yet. */
export async function openPreset(visitor, name) {
  await (await findInGallery(visitor, name)).click();
  await visitor.page.locator(".gallery").waitFor({ state: "detached" });
}
