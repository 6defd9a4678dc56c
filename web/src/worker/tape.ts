/** The marks of wasm/tape.go, which describes the format. */
enum Mark {
  Null,
  Boolean,
  Number,
  String,
  Numbers,
  Packed,
  List,
  Object,
  Amended,
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Copies out the value that Go has recorded at an address. It shares nothing with Go's memory. */
export function readTape(memory: ArrayBuffer, start: number): unknown {
  const words = new Float64Array(memory, start);
  let at = 0;
  const next = () => words[at++] as number;
  /** By address. Keys and verdicts are repeated many times. */
  const strings = new Map<number, { length: number; text: string }>();

  function readString(length: number, address: number): string {
    const known = strings.get(address);
    if (known?.length === length) return known.text;
    const text = decoder.decode(new Uint8Array(memory, address, length));
    strings.set(address, { length, text });
    return text;
  }

  // An empty list may have any address.
  const numbersAt = (length: number, address: number) => new Float64Array(memory, length && address, length);

  function read(): unknown {
    switch (next()) {
      case Mark.Boolean:
        return next() === 1;
      case Mark.Number:
        return next();
      case Mark.String:
        return readString(next(), next());
      case Mark.Numbers: {
        const numbers = numbersAt(next(), next());
        return listOf(numbers.length, (index) => numbers[index]);
      }
      case Mark.Packed:
        return numbersAt(next(), next()).slice();
      case Mark.List:
        return listOf(next(), read);
      case Mark.Object:
        // Assigning a key such as __proto__ would lose it.
        return Object.fromEntries(listOf(next(), () => [read(), read()]));
      case Mark.Amended:
        return Object.assign(read() as object, read());
      default:
        return null;
    }
  }

  return read();
}

/** Several times faster than `Array.from`. */
function listOf<Item>(length: number, item: (index: number) => Item): Item[] {
  const list: Item[] = [];
  for (let index = 0; index < length; index++) list.push(item(index));
  return list;
}
