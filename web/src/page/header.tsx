import type { ComponentChildren } from "preact";
import { usePlayground, useTheme, useWords } from "./context";
import { IconButton, Logo } from "./widgets/icon";

export function Header({ children }: { children?: ComponentChildren }) {
  const { say } = useWords();
  const theme = useTheme();
  const isDark = theme.name.value === "dark";
  return (
    <header class="header">
      <Logo />
      <h1>{say("app.name")}</h1>
      <p class="tagline">{say("app.tagline")}</p>
      <div class="header-tools">
        {children}
        <IconButton
          icon={isDark ? "sun" : "moon"}
          label={say(isDark ? "theme.light" : "theme.dark")}
          onClick={() => theme.toggle()}
        />
      </div>
    </header>
  );
}

export function HistoryButtons() {
  const { say } = useWords();
  const { history } = usePlayground().editor;
  return (
    <>
      <IconButton
        icon="undo"
        label={say("edit.undo")}
        disabled={!history.canUndo.value}
        onClick={() => history.undo()}
      />
      <IconButton
        icon="redo"
        label={say("edit.redo")}
        disabled={!history.canRedo.value}
        onClick={() => history.redo()}
      />
    </>
  );
}
