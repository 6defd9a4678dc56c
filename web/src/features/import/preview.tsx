// A file's first rows and how they will be read. It stands in the panel's place, and changes nothing until accepted.
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { AnnealError, type FaultReport } from "../../bridge";
import { usePlayground } from "../../playground/context";
import { importing } from "../../text/en/import";
import { addEnglish } from "../../text/language";
import { formatCount } from "../../text/numbers";
import { joinSentences } from "../../text/words";
import { useLanguage, useWords } from "../../ui/appearance";
import { Button, LinkButton } from "../../ui/buttons";
import { ignoreSecondPress } from "./double-click";
import { openScene } from "./open";
import { ReadingFields } from "./reading-fields";
import { Rows } from "./rows";
import { Session } from "./session";
import { type Import, importOf } from "./state";

addEnglish(importing);

/** These questions are what the whole preview asks. */
const GENERAL = ["which-reading"];

const errorOf = (report: FaultReport) => new AnnealError({ ...report, message: report.reason });

export function ImportPreview({ file, onClose }: { file: Import; onClose(): void }) {
  const playground = usePlayground();
  const { say, locate } = useWords();
  const language = useLanguage();
  const section = useRef<HTMLElement>(null);
  const isOpening = useSignal(false);
  const session = useMemo(() => {
    const encoding = language.id.peek() === "zh" ? "gbk" : "windows-1252";
    return new Session(playground.engine, file, encoding);
  }, [file]);
  const preview = session.preview.value;
  const fault = session.failure.value ?? (preview?.fault && errorOf(preview.fault));
  const question =
    preview?.question && !GENERAL.includes(preview.question.code) ? preview.question : undefined;

  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView({ block: "nearest" });
    return () => before?.focus?.({ preventScroll: true });
  }, [file]);
  // It scrolls again once its rows have given it its height.
  useEffect(() => section.current?.scrollIntoView({ block: "nearest" }), [preview === undefined]);

  async function accept() {
    isOpening.value = true;
    const workspace = section.current?.parentElement;
    const accepted = await session.scene();
    isOpening.value = false;
    if (!accepted || importOf(playground).peek() !== file) return;
    openScene(playground, accepted.scene, { ...file, options: accepted.options });
    workspace?.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  }

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    onClose();
  }

  return (
    <section
      ref={section}
      class="panel card import"
      aria-label={say("import.title")}
      aria-busy={session.isBusy.value}
      tabIndex={-1}
      onKeyDown={closeOnEscape}
    >
      <h2 dir="auto">{file.name || say("import.pasted")}</h2>
      {preview && <ReadingFields preview={preview} session={session} />}
      {preview && <Rows preview={preview} session={session} />}
      <div class="import-foot">
        <div role="status">
          {fault ? (
            <p class="fault">{locate(fault)}</p>
          ) : (
            <p class="note">
              {preview
                ? joinSentences(
                    question && locate(errorOf(question)),
                    preview.encodings.length > 0 && say("import.checkNames"),
                    say("import.rows", {
                      count: formatCount(preview.rowCount - (preview.reading.omit?.length ?? 0)),
                    }),
                    preview.skipped.length > 0 &&
                      say("import.skipped", { lines: preview.skipped.join(", ") }),
                  )
                : say("import.reading")}
            </p>
          )}
        </div>
        <div class="actions" onClickCapture={ignoreSecondPress}>
          <Button
            primary
            text={say("import.accept")}
            disabled={!preview || !!fault || isOpening.value}
            onClick={accept}
          />
          <Button text={say("import.cancel")} onClick={onClose} />
        </div>
      </div>
    </section>
  );
}

export function OpenedNote() {
  const latest = importOf(usePlayground());
  const { say } = useWords();
  const file = latest.value as Import;
  function show() {
    latest.value = { ...file, isShown: true };
  }
  return (
    <p class="note" style="overflow-wrap: anywhere" onClickCapture={ignoreSecondPress}>
      {file.name ? say("import.opened", { name: file.name }) : say("import.openedPaste")}{" "}
      <LinkButton text={say("import.change")} onClick={show} />
    </p>
  );
}
