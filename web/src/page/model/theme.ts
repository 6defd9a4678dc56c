import { computed, signal } from "@preact/signals";

export type ThemeName = "light" | "dark";

const STORAGE_KEY = "anneal.theme";

/** Follows the system until the user chooses, and remembers the choice where storage allows. */
export class Theme {
  readonly #system = matchMedia("(prefers-color-scheme: dark)");
  readonly #systemIsDark = signal(this.#system.matches);
  readonly #chosen = signal(recall());

  readonly name = computed(
    (): ThemeName => this.#chosen.value ?? (this.#systemIsDark.value ? "dark" : "light"),
  );

  constructor() {
    this.#system.addEventListener("change", ({ matches }) => {
      this.#systemIsDark.value = matches;
    });
  }

  toggle(): void {
    const name = this.name.peek() === "dark" ? "light" : "dark";
    this.#chosen.value = name;
    try {
      localStorage.setItem(STORAGE_KEY, name);
    } catch {
      // Storage is blocked or full, so the choice lasts for this visit only.
    }
  }
}

function recall(): ThemeName | undefined {
  try {
    const name = localStorage.getItem(STORAGE_KEY);
    return name === "light" || name === "dark" ? name : undefined;
  } catch {
    return undefined;
  }
}
