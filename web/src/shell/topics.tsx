// The inside of a panel: its places, and the topics of one of them. Only the open topic is mounted, and so computes.
import { useSignal } from "@preact/signals";
import { Fragment, type FunctionComponent } from "preact";
import type { Topic } from "../bridge";
import { useAnswerableTopics } from "../features/understand/answerable";
import { ForSide } from "../features/versus/slots";
import { usePlayground } from "../playground/context";
import { FollowFields } from "../playground/follow-fields";
import { Section } from "../playground/section";
import { FitTopic } from "../problems/fit";
import { kindOf } from "../problems/registry";
import { useWords } from "../ui/appearance";
import { ignoreSecondClick, Segments } from "../ui/buttons";
import { lazy } from "../ui/lazy";
import { openTopic, PLACES, type Place, TABS, type Tab, topicsOf } from "./places";
import { ProblemEditor } from "./problem-editor";

interface ContentProps {
  /** Whether the problem's editor is shown outside the panel. */
  hasEditor: boolean;
}

function ProblemTopic({ hasEditor }: ContentProps) {
  const { Settings } = kindOf(usePlayground().editor.scene.value);
  const { say } = useWords();
  return (
    <>
      {Settings && <Settings hasEditor={hasEditor} />}
      <Section title={say("follow.title")}>
        <FollowFields />
      </Section>
    </>
  );
}

const CONTENTS: Record<Topic, FunctionComponent<ContentProps>> = {
  problem: ProblemTopic,
  fit: ({ hasEditor }) => <FitTopic>{!hasEditor && <ProblemEditor />}</FitTopic>,
  run: lazy(() => import("../features/understand/run"), "Run"),
  equilibrium: lazy(() => import("../features/understand/equilibrium"), "Equilibrium"),
  energy: lazy(() => import("../features/understand/energy"), "Energy"),
  move: lazy(() => import("../features/understand/inspector"), "Inspector"),
  balance: lazy(() => import("../features/understand/balance"), "Balance"),
  "one-step": lazy(() => import("../features/understand/one-step"), "OneStep"),
  baselines: lazy(() => import("../features/understand/baselines"), "Baselines"),
  settings: lazy(() => import("../features/tune/tune"), "Tune"),
  race: lazy(() => import("../features/race/race"), "RaceTopic"),
};

interface TopicsProps extends ContentProps {
  tab: Tab;
  suitable: Topic[];
  chosen: Topic | undefined;
}

export function Topics({ tab, suitable, chosen, hasEditor }: TopicsProps) {
  const playground = usePlayground();
  const { say, lookUp } = useWords();
  const folded = useSignal<Topic | undefined>(undefined);
  const pair = playground.pair.value;
  const side = (pair?.showsSecond.value && pair.second) || playground;
  const { topics, isProvisional } = useAnswerableTopics(
    side,
    topicsOf(tab).filter((topic) => suitable.includes(topic)),
  );
  const within = (place: Place): Topic[] => PLACES[place].filter((topic) => topics.includes(topic));
  const places = (TABS[tab] as Place[]).filter((place) => within(place).length > 0);
  const shown = topics.find((topic) => topic === chosen) ?? topics[0];
  const place = places.find((each) => shown && within(each).includes(shown));
  if (!place) return <p class="section note">{say("panel.empty")}</p>;

  function open(topic: Topic) {
    folded.value = undefined;
    openTopic(playground, topic);
  }

  function toggle(topic: Topic, isOpen: boolean) {
    if (isOpen) folded.value = topic;
    else open(topic);
  }

  const siblings = within(place);
  // Two runs side by side share their race, and their rows.
  const Sides = shown === "race" || (pair && shown === "fit") ? Fragment : ForSide;
  return (
    <>
      {places.length > 1 && (
        <Segments
          value={place}
          isBusy={isProvisional}
          options={places.map((each) => [each, say(`places.${each}`)])}
          onChoose={(to) => open(within(to)[0] as Topic)}
        />
      )}
      <Sides>
        {siblings.map((topic, index) => {
          const Content = CONTENTS[topic];
          const question = lookUp(`question.${topic}`);
          const canFold = siblings.length > 1;
          const isOpen = topic === shown && !(canFold && topic === folded.value);
          return (
            <Fragment key={topic}>
              {question && (
                <h2
                  class="question"
                  onClickCapture={ignoreSecondClick}
                  style={{ "--later": siblings.length - 1 - index }}
                >
                  {canFold ? (
                    <Fold text={question} isOpen={isOpen} onToggle={() => toggle(topic, isOpen)} />
                  ) : (
                    <span>{question}</span>
                  )}
                </h2>
              )}
              {isOpen && <Content hasEditor={hasEditor} />}
            </Fragment>
          );
        })}
      </Sides>
    </>
  );
}

/** A question moves up as the one above it folds, so it is kept in sight. */
function Fold({ text, isOpen, onToggle }: { text: string; isOpen: boolean; onToggle(): void }) {
  return (
    <button
      type="button"
      aria-expanded={isOpen}
      onClick={({ currentTarget }) => {
        onToggle();
        requestAnimationFrame(() => currentTarget.scrollIntoView({ block: "nearest" }));
      }}
    >
      {text}
    </button>
  );
}
