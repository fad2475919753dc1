// The conventions of the C interface: results, lists and diagnostics.

import { type Scratch, c, heap, listAt, out, outAt, output, refreshHeap, spare, textAt } from "./memory.js";
import { type Diagnostic, type ResultCode, diagnosticLayout, firstResultCode, readDiagnostic, resultCodes } from "./raw.js";

/** A call that the runtime refused, and that changed nothing. */
export class WazaError extends Error {
  override readonly name = "WazaError";

  constructor(
    /** Why, for a program to test. */
    readonly code: ResultCode,
    message: string,
    /** What is wrong with the data or the file, for `bad_data` and `not_saved`. */
    readonly diagnostics: readonly Diagnostic[] = [],
  ) {
    super(message);
  }
}

const tooSmall = resultCodes.indexOf("too_small") + firstResultCode;

function errorOf(result: number, subject: string, diagnostics: Diagnostic[] = []): WazaError {
  const cause = textAt(c._waza_describe(result)) + (subject && ` (${subject})`);
  const message = [cause, ...diagnostics.map((problem) => problem.text)].join("\n");
  return new WazaError(resultCodes[result - firstResultCode], message, diagnostics);
}

/** @internal Every result goes through here. `subject` is the name or the file that an error is about. */
export function check(result: number, subject = ""): void {
  refreshHeap();
  if (result !== 0) {
    throw errorOf(result, subject);
  }
}

/** @internal Gives the place of what the call wrote to `out`. */
export function answer(result: number, subject = ""): number {
  check(result, subject);
  return outAt;
}

/** @internal Gives the 32-bit number or the pointer that the call wrote to `out`. */
export function word(result: number, subject = ""): number {
  check(result, subject);
  return heap[outAt];
}

type Lister = (items: number, capacity: number, count: number) => number;

/** @internal Has `call` copy a list of items of `size` bytes into `scratch`, and gives their count. */
export function fill(scratch: Scratch, size: number, call: Lister, subject = ""): number {
  const attempt = () => call(scratch.pointer, Math.floor(scratch.size / size), spare);
  let result = attempt();
  if (result === tooSmall) {
    refreshHeap();
    scratch.reserve(heap[spare >> 2] * size);
    result = attempt();
  }
  check(result, subject);
  return heap[spare >> 2];
}

/** @internal Reads a list of items of `size` words. */
export function list<Item>(size: number, read: (at: number) => Item, call: Lister, subject = ""): Item[] {
  const count = fill(output, size * 4, call, subject);
  return listAt(output.pointer >> 2, count, size, read);
}

/** @internal */
export function bytes(call: Lister): Uint8Array<ArrayBuffer> {
  const count = fill(output, 1, call);
  return c.HEAPU8.slice(output.pointer, output.pointer + count);
}

/** @internal For a call that hands over diagnostics. It leaves the first word of `out` alone. */
export function diagnosed(call: (diagnostics: number) => number, subject = ""): Diagnostic[] {
  heap[outAt + 1] = 0;
  const result = call(out + 4);
  refreshHeap();
  const handle = heap[outAt + 1];
  let diagnostics: Diagnostic[] = [];
  if (handle !== 0) {
    diagnostics = list(diagnosticLayout.size, readDiagnostic, (...room) => c._waza_diagnostics_list(handle, ...room));
    c._waza_diagnostics_free(handle);
  }
  if (result !== 0) {
    throw errorOf(result, subject, diagnostics);
  }
  return diagnostics;
}

/** @internal A browser's module is built without the calls that take a path. */
export function needFiles(instead: string): void {
  if (!Object.hasOwn(c, "_waza_bundle_load_with")) {
    throw new WazaError("unsupported", `A browser has no files. Use ${instead}.`);
  }
}
