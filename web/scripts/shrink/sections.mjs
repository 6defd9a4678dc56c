// Reads and writes just enough of WebAssembly's binary format to replace a module's data section.

const HEADER_BYTES = 8;
const DATA_SECTION = 11;
/** An active segment of memory 0 begins `0, i32.const, address, end`. */
const ACTIVE = 0x00;
const I32_CONST = 0x41;
const END = 0x0b;

export class Reader {
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  take(length) {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  expect(byte) {
    if (this.bytes[this.at++] !== byte) throw new Error(`Expected the byte ${byte} at ${this.at - 1}.`);
  }

  /** A LEB128 number that is not negative. */
  number() {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * weight;
      if (!(byte & 128)) return value;
    }
  }
}

/** LEB128 in five bytes, which reads the same as signed and as unsigned below 2^31. */
function encode(number) {
  return [0, 7, 14, 21, 28].map((shift) => ((number >> shift) & 127) | (shift < 28 ? 128 : 0));
}

/**
 * Lets `edit` change the image of the module's initial memory, and stores that as one segment.
 * Go writes some 50,000, to skip each run of zeros, and their addresses compress far worse than the zeros.
 */
export function rewriteData(module, edit) {
  const reader = new Reader(module, HEADER_BYTES);
  while (reader.at < module.length) {
    const [id] = reader.take(1);
    const before = module.subarray(0, reader.at);
    const contents = reader.take(reader.number());
    if (id !== DATA_SECTION) continue;

    const image = imageOf(contents);
    edit(image);
    const segment = Buffer.from([1, ACTIVE, I32_CONST, 0, END, ...encode(image.length)]);
    const size = Buffer.from(encode(segment.length + image.length));
    return Buffer.concat([before, size, segment, image, module.subarray(reader.at)]);
  }
  throw new Error("The module has no data section.");
}

function imageOf(section) {
  const reader = new Reader(section);
  const segments = Array.from({ length: reader.number() }, () => {
    reader.expect(ACTIVE);
    reader.expect(I32_CONST);
    const address = reader.number();
    reader.expect(END);
    return { address, bytes: reader.take(reader.number()) };
  });
  const length = segments.reduce((most, { address, bytes }) => Math.max(most, address + bytes.length), 0);
  const image = Buffer.alloc(length);
  for (const { address, bytes } of segments) image.set(bytes, address);
  return image;
}
