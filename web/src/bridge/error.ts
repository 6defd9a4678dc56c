import type { Args, Fault } from "./reply-types";

export interface AnnealError extends Readonly<Omit<Fault, "message">> {}

/** Bad input, or an engine that could not load, has crashed or was closed. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the constructor assigns every field of the interface.
export class AnnealError extends Error {
  override readonly name = "AnnealError";

  constructor({ message, ...details }: Fault) {
    super(message);
    Object.assign(this, details);
  }
}

export const ENGINE_FAULTS = {
  "load-failed": "The engine could not be loaded",
  crashed: "The engine stopped unexpectedly",
  closed: "The engine or the run was closed",
};

/** A failure of the engine itself, where no field of the scene is to blame. */
export function engineError(code: keyof typeof ENGINE_FAULTS, cause?: unknown): AnnealError {
  const detail = cause instanceof Error ? cause.message : String(cause ?? "");
  const reason = detail ? `${ENGINE_FAULTS[code]}: ${detail}` : ENGINE_FAULTS[code];
  return new AnnealError({ code, args: { detail }, reason, message: reason });
}

/** An error's fields as plain data, which survives structured cloning. */
export function faultOf(error: AnnealError): Fault {
  const { name: _name, ...fault } = { ...error, message: error.message };
  return fault;
}

export function blamesInput(error: unknown): error is AnnealError {
  return error instanceof AnnealError && !Object.hasOwn(ENGINE_FAULTS, error.code);
}

/** Bad input that the bridge finds before the engine sees it. `{name}` stands for an argument. */
export const INPUT_FAULTS = {
  "too-many-values": "there are more values than the limit of {limit}",
  "want-number": "expected a finite number",
  "want-text": "expected text",
  negative: "must not be negative, but is {value}",
  "not-for-method": 'this does not apply to the method "{method}"',
  "unknown-kind": '"{kind}" is not one of {kinds}',
  "length-range": "expected from {min} to {max} entries, not {got}",
  "function-result": "the function must return a number, not a value of the type {type}",
  "link-function": "a link or an embed cannot hold a function; write the energy as a formula",
  "link-empty": "the address holds no scene",
  "link-damaged": "the link is cut short or damaged; ask for the whole link again",
  "link-newer": "the link has format {version}, and needs a newer Anneal than this one",
  "link-too-long":
    "the scene is too large for a link, which holds at most {limit} characters and {bytes} bytes once unpacked; use a scene file",
  "link-left-behind": "the scene was too large for a link, and is not in this one; ask for its scene file",
  "file-unreachable":
    "{address} could not be fetched; check the address, and that its host allows other origins",
  "bad-option": '"{value}" is not one of {choices}',
  "file-too-large": "the file is longer than the limit of {limit} characters",
  "which-encoding": "the file is not UTF-8; choose its encoding",
  "which-sheet": "several sheets of the workbook can be read; choose one",
  "wrong-encoding": "the file is not text in {encoding}",
  "workbook-unread":
    "this workbook cannot be read; save it as CSV or as .xlsx with no password, or paste its cells",
  "workbook-too-large":
    "the workbook is past the limit of {megabytes} MB unpacked or {cells} cells; save the sheet as CSV",
  "file-syntax": "this is not JSON, so the file is damaged or is not a scene file",
  "file-too-deep": "the file is nested deeper than the limit of {limit} levels",
  "file-repeated-key": 'the key "{key}" appears twice',
};

export function inputError(
  field: string,
  code: keyof typeof INPUT_FAULTS,
  args: Args = {},
  place?: { line: number; column: number },
): AnnealError {
  const reason = fillBlanks(INPUT_FAULTS[code], args);
  const message = `${field}${place ? `:${place.line}:${place.column}` : ""}: ${reason}`;
  return new AnnealError({ code, args, field, reason, message, ...place });
}

export function fillBlanks(text: string, args: Args = {}): string {
  return text.replace(/\{(\w+)\}/g, (blank, name: string) => String(args[name] ?? blank));
}
