import { whole } from "./checks.js";
import { Scratch, heap } from "./memory.js";
import { type Resolver, UnitColumns, unitInfoLayout } from "./raw.js";

const rowSize = unitInfoLayout.size;
/** The table that was filled last reads its rows where the runtime wrote them. Any other has a copy. */
const rows = new Scratch();
let latest: UnitTable | undefined;

/** What `World.read` found, with a row for each unit. It makes a value only when it is asked, so it suits crowds. */
export class UnitTable extends UnitColumns {
  /** @internal */
  resolver: Resolver;
  #copy = new Int32Array();
  #first = 0;
  #length = 0;

  /** @internal */
  constructor(resolver: Resolver) {
    super();
    this.resolver = resolver;
  }

  /** The count of its rows. */
  get length(): number {
    return this.#length;
  }

  /** @internal */
  get words(): Int32Array {
    return latest === this ? heap : this.#copy;
  }

  /** @internal Gives the pointer at which to write so many rows. */
  reserve(length: number, resolver: Resolver): number {
    if (latest !== undefined && latest !== this) {
      latest.#moveOut();
    }
    this.#length = 0;
    this.#first = rows.reserve(4 * rowSize * length) >> 2;
    this.#length = length;
    this.resolver = resolver;
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    latest = this;
    return rows.pointer;
  }

  #moveOut(): void {
    const size = this.#length * rowSize;
    if (size > this.#copy.length) {
      this.#copy = new Int32Array(size);
    }
    this.#copy.set(heap.subarray(this.#first, this.#first + size));
    this.#first = 0;
    latest = undefined;
  }

  /** @internal */
  startOf(row: number): number {
    const isRow = typeof row === "number" && row >>> 0 === row && row < this.#length;
    return this.#first + (isRow ? row : whole(row, "row", 0, this.#length - 1)) * rowSize;
  }
}
