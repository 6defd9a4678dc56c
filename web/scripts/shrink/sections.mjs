// Reads and writes just enough of WebAssembly's binary format to replace a module's code and data.

const HEADER_BYTES = 8;
const CODE_SECTION = 10;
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

/** The bytes of a LEB128 number from 0 to 2^31 - 1. They read the same as signed and as unsigned if `isSigned` is set. */
export function encode(number, isSigned = false) {
  const isLast = number < (isSigned ? 64 : 128);
  return isLast ? [number] : [(number & 127) | 128, ...encode(number >> 7, isSigned)];
}

const withLength = (bytes) => [Buffer.from(encode(bytes.length)), bytes];

function rewriteSection(module, wanted, rewrite) {
  const reader = new Reader(module, HEADER_BYTES);
  while (reader.at < module.length) {
    const [id] = reader.take(1);
    const before = module.subarray(0, reader.at);
    const contents = reader.take(reader.number());
    if (id === wanted)
      return Buffer.concat([before, ...withLength(rewrite(contents)), module.subarray(reader.at)]);
  }
  throw new Error(`The module has no section ${wanted}.`);
}

/** Replaces each function's body, which begins with its locals, by what `rewrite` returns for it. */
export function rewriteCode(module, rewrite) {
  return rewriteSection(module, CODE_SECTION, (section) => {
    const reader = new Reader(section);
    const bodies = Array.from({ length: reader.number() }, () => rewrite(reader.take(reader.number())));
    return Buffer.concat([Buffer.from(encode(bodies.length)), ...bodies.flatMap(withLength)]);
  });
}

/**
 * Lets `edit` change the image of the module's initial memory, and stores that as one segment.
 * Go writes some 50,000, to skip each run of zeros, and their addresses compress far worse than the zeros.
 */
export function rewriteData(module, edit) {
  return rewriteSection(module, DATA_SECTION, (section) => {
    const image = imageOf(section);
    edit(image);
    return Buffer.concat([Buffer.from([1, ACTIVE, I32_CONST, 0, END]), ...withLength(image)]);
  });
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
