// lessons.html: the list of lessons, and the one that the address names.
import { signal } from "@preact/signals";
import { render } from "preact";
import { useEffect } from "preact/hooks";
import { share } from "../../text/en/share";
import { addEnglish } from "../../text/language";
import { AppearanceContext, useLanguage, useTheme, useWords } from "../../ui/appearance";
import { AnnealPlayground } from "../embed/element";
import { recallAppearance } from "../page/appearance";
import { Header } from "../page/header";
import { LessonView } from "./lesson";
import { LESSONS, type Lesson } from "./lessons";
import { en } from "./text/en";
import { zh } from "./text/zh";

addEnglish(share);

const COURSES = { en, zh };

const idInAddress = () => location.hash.split(/[#?&]/)[1] ?? "";
const wanted = signal(idInAddress());
addEventListener("hashchange", () => {
  wanted.value = idInAddress();
  scrollTo(0, 0);
  document.querySelector("h2")?.focus();
});

function Lessons() {
  const { say } = useWords();
  const course = COURSES[useLanguage().id.value];
  const found = LESSONS.findIndex(({ id }) => id === wanted.value);
  const index = Math.max(0, found);
  const lesson = LESSONS[index] as Lesson;
  const { title } = course.lessons[lesson.id];
  const [previous, next] = [LESSONS[index - 1], LESSONS[index + 1]];
  const playground = `./${location.search}`;
  const linkTo = ({ id }: Lesson, way: string) => (
    <a class="link" href={`#${id}`}>
      {say("notice.inField", { place: way, reason: course.lessons[id].title })}
    </a>
  );

  useEffect(() => {
    document.title = say("app.titled", { title });
  }, [title]);

  return (
    <div class="anneal lessons" data-theme={useTheme().name.value}>
      <Header>
        <a class="icon-button header-link" href={playground}>
          {say("app.playground")}
        </a>
      </Header>
      <nav class="syllabus" aria-label={course.title}>
        {LESSONS.map(({ id }, at) => (
          <a key={id} href={`#${id}`} aria-current={at === index ? "page" : undefined}>
            <b>{at + 1}</b> {course.lessons[id].title}
          </a>
        ))}
      </nav>
      <main>
        {found < 0 && wanted.value && <p class="fault">{course.unknown}</p>}
        <h2 tabIndex={-1}>
          {index + 1}. {title}
        </h2>
        <LessonView key={lesson.id} lesson={lesson} course={course} />
        <p class="neighbours">
          <span>{previous && linkTo(previous, course.previous)}</span>
          {next ? (
            linkTo(next, course.next)
          ) : (
            <a class="link" href={playground}>
              {course.onward}
            </a>
          )}
        </p>
      </main>
    </div>
  );
}

AnnealPlayground.site = new URL(".", location.href).href;
render(
  <AppearanceContext value={await recallAppearance()}>
    <Lessons />
  </AppearanceContext>,
  document.body.appendChild(document.createElement("div")),
);
