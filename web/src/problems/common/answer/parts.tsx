// Two ways to keep what is long out of the document, so that an answer is cheap to update.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { formatCount } from "../../../text/numbers";
import { useWords } from "../../../ui/appearance";
import { Button } from "../../../ui/buttons";

interface FoldProps {
  summary: ComponentChildren;
  isOpenAtFirst?: boolean;
  /** Called only while it is open. */
  children(): ComponentChildren;
}

export function Fold({ summary, isOpenAtFirst = false, children }: FoldProps) {
  const [isOpen, setOpen] = useState(isOpenAtFirst);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children()}
    </details>
  );
}

interface PagesProps {
  count: number;
  perPage: number;
  /** Given the positions that are on the page. */
  children(shown: number[]): ComponentChildren;
}

export function Pages({ count, perPage, children }: PagesProps) {
  const { say } = useWords();
  const [chosen, choose] = useState(0);
  const last = Math.ceil(count / perPage) - 1;
  const page = Math.min(chosen, last);
  const [from, to] = [page * perPage, Math.min(count, (page + 1) * perPage)];
  return (
    <>
      {last > 0 && (
        <div class="answer-pages note">
          <Button
            text="‹"
            label={say("answer.previous")}
            disabled={page === 0}
            onClick={() => choose(page - 1)}
          />
          {say("answer.page", {
            from: formatCount(from + 1),
            to: formatCount(to),
            count: formatCount(count),
          })}
          <Button
            text="›"
            label={say("answer.next")}
            disabled={page === last}
            onClick={() => choose(page + 1)}
          />
        </div>
      )}
      {children(Array.from({ length: to - from }, (_, at) => from + at))}
    </>
  );
}
