// The switch of the whole path, and its place in a caption. Every picture of a landscape shares them.
import { usePlayground } from "../../playground/context";
import { useWords } from "../../ui/appearance";
import { lazy } from "../../ui/lazy";

const PathKey = lazy(() => import("./path-key"), "PathKey");

export function PathSwitch() {
  const { viewport } = usePlayground();
  const { say } = useWords();
  const isOn = viewport.view.value.path === true;
  return (
    <button
      type="button"
      class="button exact-switch path-switch"
      title={say("path.switchHint")}
      aria-pressed={isOn}
      onClick={() => viewport.setPath(!isOn)}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M4 6l10-1-7 8 12-3-3 7M16 17a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z" />
      </svg>
      <span>{say("path.switch")}</span>
    </button>
  );
}

/** Empty while the path is off. */
export function PathCaption() {
  return usePlayground().viewport.view.value.path ? <PathKey /> : null;
}
