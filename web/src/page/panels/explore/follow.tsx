import { usePlayground, useWords } from "../../context";
import { Row, TextInput, Toggle } from "../../widgets/fields";
import { Section } from "../../widgets/section";

export function Follow() {
  const { say } = useWords();
  return (
    <Section title={say("follow.title")}>
      <FollowFields />
    </Section>
  );
}

/** People count chains from 1, and the engine from 0. */
export function FollowFields() {
  const { player, viewport } = usePlayground();
  const { say } = useWords();
  const followed = viewport.followed.value;
  const most = player.run.value?.live.scene.chains ?? 1;
  function choose(text: string): string | undefined {
    const number = Number(text);
    if (!Number.isInteger(number) || number < 1 || number > most) return say("follow.badChain", { most });
    viewport.follow(number - 1);
    return undefined;
  }
  return (
    <>
      <Toggle
        label={say("follow.toggle")}
        checked={followed !== undefined}
        onToggle={(on) => viewport.follow(on ? 0 : undefined)}
      />
      {followed !== undefined && (
        <Row label={say("follow.chain")}>
          <TextInput value={String(followed + 1)} onCommit={choose} />
        </Row>
      )}
    </>
  );
}
