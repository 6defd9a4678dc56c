// Named numbers: single ones in a table, a list as cells that wrap, and a matrix as a grid.
import { useMemo } from "preact/hooks";
import { formatValue } from "../../../text/numbers";
import { useWords } from "../../../ui/appearance";
import { Table } from "../../../ui/tables";
import { Fold, Pages } from "./parts";
import { countOf, indexesOf, type Listing, type Named } from "./unknowns";

const ROWS_PER_PAGE = 25;
const CELLS_PER_PAGE = 400;
/** A longer array starts folded. */
const MAX_UNFOLDED = 100;

export function Numbers({ heading, names, numbers }: Listing & { heading: string }) {
  const { say } = useWords();
  const singles = useMemo(() => names.filter(({ shape }) => shape.length === 0), [names]);
  const arrays = useMemo(() => names.filter(({ shape }) => shape.length > 0), [names]);

  function table(shown: number[]) {
    const all = numbers();
    const rows = shown.map((at) => {
      const { name, first } = singles[at] as Named;
      return [name, formatValue(all[first] as number)];
    });
    return <Table head={[heading, say("answer.value")]} rows={rows} />;
  }

  return (
    <>
      {singles.length > 0 && (
        <Pages count={singles.length} perPage={ROWS_PER_PAGE}>
          {table}
        </Pages>
      )}
      {arrays.map((array) => {
        const Cells = array.shape.length === 1 ? List : Grid;
        const isShort = countOf(array) <= MAX_UNFOLDED;
        return (
          <Fold
            key={`${array.name} ${isShort}`}
            summary={<code>{declarationOf(array)}</code>}
            isOpenAtFirst={isShort}
          >
            {() => <Cells array={array} numbers={numbers()} />}
          </Fold>
        );
      })}
    </>
  );
}

/** Such as s[1..9, 1..9]. */
function declarationOf({ name, shape, origin }: Named): string {
  const ranges = origin.map((low, at) => `${low}..${low + (shape[at] as number) - 1}`);
  return `${name}[${ranges.join(", ")}]`;
}

interface CellsProps {
  array: Named;
  numbers: ArrayLike<number>;
}

function List({ array, numbers }: CellsProps) {
  function cells(shown: number[]) {
    const values = shown.map((entry) => numbers[array.first + entry] as number);
    const labels = shown.map((entry) => String(indexesOf(array, entry)));
    const texts = values.map(formatValue);
    // Fractions get room for any of their kind, so that the cells keep their places as they change.
    const least = values.every(Number.isInteger) ? 2 : 9;
    const characters = Math.max(least, ...[...labels, ...texts].map(({ length }) => length));
    return (
      <dl class="answer-list" style={{ "--cell": `${characters + 1.5}ch` }}>
        {labels.map((label, at) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{texts[at]}</dd>
          </div>
        ))}
      </dl>
    );
  }
  return (
    <Pages count={countOf(array)} perPage={CELLS_PER_PAGE}>
      {cells}
    </Pages>
  );
}

/** The last index runs across, and all the others down. */
function Grid({ array, numbers }: CellsProps) {
  const width = array.shape.at(-1) as number;
  const columns = Array.from({ length: width }, (_, column) => column);
  const grid = (rows: number[]) => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it.
    <div class="answer-grid" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{array.name}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {(array.origin.at(-1) as number) + column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row">
                {indexesOf(array, row * width)
                  .slice(0, -1)
                  .join(", ")}
              </th>
              {columns.map((column) => (
                <td key={column}>{formatValue(numbers[array.first + row * width + column] as number)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
  return (
    <Pages count={countOf(array) / width} perPage={Math.ceil(CELLS_PER_PAGE / width)}>
      {grid}
    </Pages>
  );
}
