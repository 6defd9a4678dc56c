import { checkFileLength } from "../../bridge/files";
import { draftOf } from "../model/editor";
import { prefersMotion } from "../model/engine";
import type { Playground } from "../model/playground";

/** Opens a file as the scene, or leaves the scene be and says why not. */
export async function openFile(playground: Playground, file: File): Promise<void> {
  try {
    // No character takes more than three bytes, so a huge file is refused unread.
    checkFileLength(file.size / 3);
    const scene = await playground.engine.importFile(file.name, await file.text());
    playground.open(draftOf(scene), prefersMotion());
  } catch (error) {
    playground.unopened.value = error;
  }
}

/** Takes a file dropped anywhere in `area`, which is marked while one hovers. Dragged text is left alone. */
export function listenForDrops(area: HTMLElement, playground: Playground): void {
  area.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    area.classList.add("dropping");
  });
  area.addEventListener("dragleave", () => area.classList.remove("dropping"));
  area.addEventListener("drop", (event) => {
    area.classList.remove("dropping");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openFile(playground, file);
  });
}

/** Takes the text of a file that is pasted while no field has the focus. */
export function listenForPastes(area: HTMLElement, playground: Playground): void {
  area.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isInField = (event.target as Element).closest("input[type=text], textarea, dialog");
    if (event.defaultPrevented || isInField || text.trim() === "") return;
    void openFile(playground, event.clipboardData?.files[0] ?? new File([text], ""));
  });
}
