// A message copies a list number by number, and gives each one an object of its own. A typed array is handed over whole.

const LONG = 1000;

/** By the name of the field that each was taken from. */
export type LongLists = Record<string, Float64Array>;

/** Takes the long lists of numbers out of an object's own fields, and leaves them empty. */
export function takeLongLists(value: unknown): LongLists {
  const lists: LongLists = {};
  if (value?.constructor !== Object) return lists;
  const fields = value as Record<string, unknown>;
  for (const [name, field] of Object.entries(fields)) {
    if (Array.isArray(field) && field.length > LONG && typeof field[0] === "number") {
      lists[name] = new Float64Array(field);
      fields[name] = [];
    }
  }
  return lists;
}

export function restoreLongLists(value: unknown, lists: LongLists): void {
  for (const [name, numbers] of Object.entries(lists)) {
    const list = new Array<number>(numbers.length);
    for (let index = 0; index < numbers.length; index++) list[index] = numbers[index] as number;
    (value as Record<string, unknown>)[name] = list;
  }
}
