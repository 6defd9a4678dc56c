/** A message in which `$a$` is set as a variable. */
export function Sentence({ text }: { text: string }) {
  return (
    <>{text.split("$").map((part, index) => (index % 2 === 1 ? <var key={index}>{part}</var> : part))}</>
  );
}
