// Go keeps the file and line of every instruction, even with -s -w, and reads them only to print a stack.
// The layouts here are those of `pcHeader` and `_func` in its runtime.
import { Reader } from "./sections.mjs";

/** How the header begins on wasm since Go 1.20. Go changes the first byte whenever a layout changes. */
const MAGIC = Buffer.from([0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8]);
const HEADER = { functionCount: 8, tables: 56, functions: 64 };
const FUNCTION = {
  stackTable: 16,
  fileTable: 20,
  lineTable: 24,
  dataCount: 28,
  firstLine: 36,
  dataTables: 44,
};

/**
 * Erases those tables from an image of memory. A stack then names its functions, each at "?:0".
 * The tables that the collector and `recover` need are packed together. An unknown layout is left alone.
 */
export function dropLineTables(image) {
  const header = image.indexOf(MAGIC);
  if (header < 0) return;
  const read = (address) => image.readUInt32LE(address);
  const [tables, functions] = [HEADER.tables, HEADER.functions].map((field) => header + read(header + field));
  const move = packer(image.subarray(tables, functions));

  for (let index = 0; index < read(header + HEADER.functionCount); index++) {
    const entry = functions + read(functions + 8 * index + 4);
    for (const field of [FUNCTION.fileTable, FUNCTION.lineTable, FUNCTION.firstLine]) {
      image.writeUInt32LE(0, entry + field);
    }
    const ofData = Array.from(
      { length: read(entry + FUNCTION.dataCount) },
      (_, k) => FUNCTION.dataTables + 4 * k,
    );
    for (const field of [FUNCTION.stackTable, ...ofData]) {
      image.writeUInt32LE(move(read(entry + field)), entry + field);
    }
  }
}

/** Empties the area, and returns a function that puts back the table at an offset and gives its new one. */
function packer(area) {
  const old = Buffer.from(area);
  area.fill(0);
  const moved = new Map([[0, 0]]); // 0 stands for no table
  let end = 1;
  return (offset) => {
    if (!moved.has(offset)) {
      moved.set(offset, end);
      end += old.copy(area, end, offset, endOfTable(old, offset));
    }
    return moved.get(offset);
  };
}

/** A table is pairs of a change in value and a length. A change of 0, after the first, ends it. */
function endOfTable(bytes, offset) {
  const reader = new Reader(bytes, offset);
  reader.number();
  do reader.number();
  while (reader.number() !== 0);
  return reader.at;
}
