import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { FilledScene } from "../../bridge";
import { writeOptions } from "../../features/share/embed-options";
import { Hosting } from "../../features/share/hosting";
import { LinkField } from "../../features/share/link-field";
import { scriptSnippet } from "../../features/share/snippets";
import { prefersMotion } from "../../model/engine";
import { useLanguage, useTheme, useWords } from "../../ui/appearance";
import { Button } from "../../ui/buttons";
import { CopyField } from "../../ui/copy-button";
import { AnnealPlayground } from "../embed/element";
import { type Exhibit, embeddingOf, type Lesson } from "./lessons";
import { PAPERS } from "./papers";
import { Paragraphs, Prose } from "./prose";
import type { Course, LessonText } from "./text/course";

interface LessonProps {
  lesson: Lesson;
  course: Course;
}

/** One lesson, around the same element that bloggers embed. Give each lesson its own `key`. */
export function LessonView({ lesson, course }: LessonProps) {
  const text = course.lessons[lesson.id];
  const guess = useSignal<number | undefined>(undefined);
  const isRevealed = useSignal(false);
  const embedded = useSignal<FilledScene | undefined>(undefined);
  const element = useMemo(() => {
    const made = new AnnealPlayground();
    made.addEventListener("anneal-ready", ({ detail }) => {
      embedded.value = detail.scene;
    });
    made.addEventListener("anneal-ended", () => {
      isRevealed.value ||= guess.peek() !== undefined;
    });
    return made;
  }, []);

  function predict(choice: number) {
    guess.value = choice;
    element.play();
    // On a small screen the run would otherwise begin out of sight, or not at all.
    element.scrollIntoView({ block: "nearest", behavior: prefersMotion() ? "smooth" : "instant" });
  }

  return (
    <article class="lesson">
      <Paragraphs texts={text.body} />
      <Listing exhibit={lesson} />
      <Prediction text={text} legend={course.predict} guess={guess.value} onGuess={predict} />
      <ExhibitView exhibit={lesson} element={element} />
      <div class="lesson-answer" role="status">
        {isRevealed.value ? (
          <p class="finding">
            {guess.value !== undefined && (
              <b>{guess.value === lesson.answer ? course.right : course.wrong} </b>
            )}
            <b>
              {course.answer}
              <Prose text={text.choices[lesson.answer] as string} />
            </b>
            <br />
            <Prose text={text.answer} />
          </p>
        ) : (
          <Button
            text={course.reveal}
            onClick={() => {
              isRevealed.value = true;
            }}
          />
        )}
      </div>
      <h3>{course.try}</h3>
      <Paragraphs texts={[text.try]} />
      {text.derivation && (
        <details>
          <summary>{course.derivation}</summary>
          <Paragraphs texts={text.derivation} />
        </details>
      )}
      <SecondExhibit title={course.onBits} text={text.onBits} exhibit={lesson.onBits} />
      <SecondExhibit
        title={course.withConstraints}
        text={text.withConstraints}
        exhibit={lesson.withConstraints}
      />
      <details>
        <summary>{course.share}</summary>
        <Sharing lesson={lesson} title={text.title} scene={embedded.value} />
      </details>
      <Sources lesson={lesson} course={course} />
    </article>
  );
}

function Listing({ exhibit: { listing } }: { exhibit: Exhibit }) {
  return listing ? (
    <pre class="listing card" lang="en">
      {listing}
    </pre>
  ) : null;
}

function SecondExhibit({ title, text, exhibit }: { title: string; text?: string; exhibit?: Exhibit }) {
  if (!text || !exhibit) return null;
  return (
    <>
      <h3>{title}</h3>
      <Paragraphs texts={[text]} />
      <Listing exhibit={exhibit} />
      <ExhibitView exhibit={exhibit} />
    </>
  );
}

function ExhibitView({ exhibit, element: given }: { exhibit: Exhibit; element?: AnnealPlayground }) {
  const holder = useRef<HTMLDivElement>(null);
  const element = useMemo(() => given ?? new AnnealPlayground(), []);
  const theme = useTheme().name.value;
  const lang = useLanguage().id.value;
  useLayoutEffect(() => {
    // The text says what a change leads to, which a paused run would never show.
    const play = () => element.play();
    element.addEventListener("anneal-change", play);
    return () => element.removeEventListener("anneal-change", play);
  }, []);
  useLayoutEffect(() => {
    const { scene, options } = embeddingOf(exhibit);
    for (const [name, value] of writeOptions({ ...options, theme, lang })) element.setAttribute(name, value);
    if (element.isConnected) return;
    element.scene = scene;
    holder.current?.append(element);
  }, [theme, lang]);
  return <div class="lesson-scene" ref={holder} />;
}

interface PredictionProps {
  text: LessonText;
  legend: string;
  guess: number | undefined;
  onGuess(choice: number): void;
}

function Prediction({ text, legend, guess, onGuess }: PredictionProps) {
  return (
    <fieldset class="prediction card">
      <legend>{legend}</legend>
      <Paragraphs texts={[text.question]} />
      <div class="actions">
        {text.choices.map((choice, index) => (
          <button
            key={choice}
            type="button"
            class={guess === index ? "button primary" : "button"}
            aria-pressed={guess === index}
            onClick={() => onGuess(index)}
          >
            <Prose text={choice} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}

interface SharingProps {
  lesson: Lesson;
  title: string;
  scene: FilledScene | undefined;
}

function Sharing({ lesson, title, scene }: SharingProps) {
  const { say } = useWords();
  const lang = useLanguage().id.value;
  const hosting = useMemo(() => new Hosting(), []);
  const site = hosting.site.value ?? hosting.own;
  const options = { ...embeddingOf(lesson).options, lang };
  return (
    <div class="section">
      <LinkField hosting={hosting} path={`lessons.html?lang=${lang}#${lesson.id}`} />
      {scene && (
        <CopyField
          label={say("embed.snippet")}
          action={say("embed.copy")}
          text={scriptSnippet({ scene: { ...scene, title }, options, site })}
        />
      )}
    </div>
  );
}

function Sources({ lesson: { papers = [] }, course }: LessonProps) {
  if (papers.length === 0) return null;
  return (
    <ul class="sources note" aria-label={course.sources}>
      {papers.map((id) => {
        const { authors, title, place, doi } = PAPERS[id];
        return (
          <li key={id} lang="en">
            {authors}.{" "}
            <a class="link" href={`https://doi.org/${doi}`}>
              {title}
            </a>
            . {place}.
          </li>
        );
      })}
    </ul>
  );
}
