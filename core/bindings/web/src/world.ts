import { type ArenaOptions, putArena } from "./arena.js";
import { Bundle } from "./bundle.js";
import { answer, bytes, check, fill, list, word } from "./calls.js";
import { choice, instance, numeric, options, text, truth, wide } from "./checks.js";
import { WazaEvent } from "./events.js";
import { Handle } from "./handle.js";
import { bitsAt, c, heap, input, listAt, numberAt, out, outAt, output, putNumber } from "./memory.js";
import { hashOf } from "./names.js";
import * as raw from "./raw.js";
import { WorldResolver } from "./resolver.js";
import { type Key, Unit, fixed } from "./unit.js";
import { UnitTable } from "./unit_table.js";

export interface WorldOptions {
  /** Equal seeds give equal random draws. By default it is 0. */
  seed?: number | bigint;
  /** By default, an endless floor that is seen from the side. */
  arena?: ArenaOptions;
}

export interface SpawnOptions {
  /** By default, the unit is a team of its own. */
  team?: string;
  /** Entered in place of the character's entry. */
  state?: string;
  /** Played in place of the first state's own. */
  skill?: string;
}

function putKey(key: Key): [number: bigint, name: number] {
  if (key === "") {
    throw new RangeError("The key must not be empty.");
  }
  return typeof key === "string" ? [0n, input.putText(text(key, "key"))] : [wide(key, "key", true), 0];
}

function areEqual(some: Int32Array, others?: Int32Array): boolean {
  if (some.length !== others?.length) {
    return false;
  }
  let differences = 0;
  for (let i = 0; i < some.length; ++i) {
    differences |= some[i] ^ others[i];
  }
  return differences === 0;
}

function create(bundle: Bundle, given: WorldOptions): number {
  const { seed = 0, arena = {} } = options(given, ["seed", "arena"]);
  return c._waza_world_create(instance(bundle, "bundle", Bundle, "a Bundle").pointer, wide(seed, "seed", false), putArena(arena), out);
}

/** Units and all that happens to them: a function of the bundle, the seed and the inputs alone. Give inputs, step, then read the events. */
export class World extends Handle {
  /** @internal */
  readonly resolver = new WorldResolver(this);
  /** @internal It changes whenever the list of events does. */
  epoch = 0;
  /** What `units` last gave. While the ids stay the same, a frame need not touch a crowd's objects. */
  readonly #lists = new Map<string | undefined, readonly Unit[]>();
  readonly #ids = new WeakMap<readonly Unit[], Int32Array>();

  /** Makes a world with no units, before tick 0. The bundle may be freed afterwards. */
  constructor(bundle: Bundle, options?: WorldOptions);
  /** @internal */
  constructor(source: World);
  constructor(source: Bundle | World, given: WorldOptions = {}) {
    super("World", word(source instanceof World ? c._waza_world_copy(source.pointer, out) : create(source, given)), c._waza_world_free);
  }

  #list<Item>(size: number, read: (at: number, resolver: raw.Resolver) => Item, call: typeof c._waza_world_shapes): Item[] {
    return list(size, (at) => read(at, this.resolver), (...room) => call(this.pointer, ...room));
  }

  #moveOn(result: number): void {
    check(result);
    ++this.epoch;
  }

  // Time.

  /** Runs one tick, or the rest of one that `stepToHit` began. */
  step(): void {
    this.#moveOn(c._waza_world_step(this.pointer));
  }

  /** Runs a tick up to its Hit phase, for a game that moves the units or finds the contacts. */
  stepToHit(): void {
    this.#moveOn(c._waza_world_step_to_hit(this.pointer));
  }

  /** The tick that runs next. It counts from 0. */
  get tick(): number {
    return word(c._waza_world_tick(this.pointer, out));
  }

  /** What happened in the last step, and in the inputs before it. With a `type`, only those events, which costs far less in a crowd. */
  events(type?: raw.EventType): WazaEvent[] {
    return WazaEvent.listOf(this, type === undefined ? type : choice(type, "type", raw.eventTypes));
  }

  /** Chooses whether `events` holds this type. No choice changes a fight, and no rollback undoes one. */
  setReported(type: raw.EventType, isWanted: boolean): void {
    check(c._waza_world_set_reported(this.pointer, choice(type, "type", raw.eventTypes), truth(isWanted, "choice")));
  }

  // Units.

  /** The unit enters its first state on the next tick. No two units have the same key. */
  spawn(character: string, key: Key, given: SpawnOptions = {}): Unit {
    const { team = "", state = "", skill = "" } = options(given, ["team", "state", "skill"]);
    const result = c._waza_unit_spawn_with(
      this.pointer, hashOf(character, "character"), ...putKey(key), hashOf(team, "team"), hashOf(state, "state"), hashOf(skill, "skill"), out,
    );
    return this.resolver.unitOf(bitsAt(answer(result, [character, key, state, skill].filter((it) => it !== "").join(", "))));
  }

  /** The unit that was spawned with that key. */
  find(key: Key): Unit | undefined {
    check(c._waza_world_find(this.pointer, ...putKey(key), out));
    return this.resolver.unit(heap[outAt], heap[outAt + 1]);
  }

  /** The unit with that `id`, which may come from a copy of this world. */
  unit(id: bigint): Unit | undefined {
    return word(c._waza_unit_exists(this.pointer, wide(id, "id", false), out)) === 0 ? undefined : this.resolver.unitOf(id);
  }

  /** A character's units, in the order of its columns. With no character, all units, lowest key first. The array is frozen. */
  units(character?: string): readonly Unit[] {
    const hash = character === undefined ? undefined : hashOf(character, "character");
    const count = fill(
      output,
      8,
      (...room) => (hash === undefined ? c._waza_world_all_units(this.pointer, ...room) : c._waza_world_units(this.pointer, hash, ...room)),
      character,
    );
    const ids = heap.subarray(output.pointer >> 2, (output.pointer >> 2) + 2 * count);
    let units = this.#lists.get(character);
    if (units === undefined || !areEqual(ids, this.#ids.get(units))) {
      units = Object.freeze(listAt(0, count, 2, (at) => this.resolver.unit(ids[at], ids[at + 1])) as Unit[]);
      this.#ids.set(units, ids.slice());
      if (count > 0) {
        this.#lists.set(character, units);
      }
    }
    return units;
  }

  // Many units at once.

  #putUnits(units: readonly Unit[]): number {
    const pointer = input.reserve(8 * instance(units, "units", Array, "an array").length);
    const ids = this.#ids.get(units);
    if (ids !== undefined) {
      heap.set(ids, pointer >> 2);
      return pointer;
    }
    for (let i = 0, at = pointer >> 2; i < units.length; ++i, at += 2) {
      const unit = Unit.of(this, units[i], "unit");
      heap[at] = unit.low;
      heap[at + 1] = unit.high;
    }
    return pointer;
  }

  /** A variable of all `units(character)`, before any status modifies it. It fills `reused` if that has the right length. */
  column(character: string, variable: string, reused?: Float64Array): Float64Array {
    const names = [hashOf(character, "character"), hashOf(variable, "variable")] as const;
    const count = fill(output, 8, (...room) => c._waza_world_column(this.pointer, ...names, ...room), `${character}, ${variable}`);
    const fits = reused !== undefined && instance(reused, "reused array", Float64Array, "a Float64Array").length === count;
    const values = fits ? reused : new Float64Array(count);
    for (let i = 0, at = output.pointer >> 2, words = heap; i < count; ++i, at += 2) {
      values[i] = numberAt(words, at);
    }
    return values;
  }

  /** Sets a variable of all `units(character)`, in that order. An Int32Array is the quickest to take in. */
  setColumn(character: string, variable: string, values: ArrayLike<number>): void {
    const names = [hashOf(character, "character"), hashOf(variable, "variable")] as const;
    const count = numeric(values.length, "length of the values");
    const pointer = input.reserve(8 * count);
    let call = c._waza_world_set_column;
    if (values instanceof Int32Array) {
      heap.set(values, pointer >> 2);
      call = c._waza_world_set_whole_column;
    } else {
      for (let i = 0; i < count; ++i) {
        putNumber((pointer >> 2) + 2 * i, numeric(values[i], "value"));
      }
    }
    check(call(this.pointer, ...names, pointer, count), `${character}, ${variable}`);
  }

  /** Sends an event to each of the units, or to none if one is stale. */
  send(units: readonly Unit[], event: string): void {
    check(c._waza_world_send(this.pointer, this.#putUnits(units), units.length, hashOf(event, "event")), event);
  }

  /** What `Unit.read` gives, for each of the units. It fills `reused` if there is one. The row of a stale unit has "" as its character. */
  read(units: readonly Unit[], reused = new UnitTable(this.resolver)): UnitTable {
    const ids = this.#putUnits(units);
    const table = instance(reused, "reused table", UnitTable, "a UnitTable");
    check(c._waza_world_read(this.pointer, ids, units.length, table.reserve(units.length, this.resolver)));
    return table;
  }

  // The arena, and what is in it.

  /** A copy of the arena as it is now. */
  arena(): raw.Arena {
    return raw.readArena(answer(c._waza_world_arena(this.pointer, out)));
  }

  /** Changes the arena at once: a door, a lift. Its `kind` must stay. Start from `{ ...world.arena() }` to keep the rest. */
  setArena(arena: ArenaOptions): void {
    check(c._waza_world_set_arena(this.pointer, putArena(arena)));
  }

  /** Every active hit and hurt shape. One that `solids` has is given as the box around it. */
  shapes(): raw.Shape[] {
    return this.#list(raw.shapeLayout.size, raw.readShape, c._waza_world_shapes);
  }

  /** The active spheres, capsules and cuboids, and in a 3D arena all other shapes too. */
  solids(): raw.Solid[] {
    return this.#list(raw.solidLayout.size, raw.readSolid, c._waza_world_solids);
  }

  /** The projectiles in flight, and the areas. */
  projectiles(): raw.Projectile[] {
    return this.#list(raw.projectileLayout.size, raw.readProjectile, c._waza_world_projectiles);
  }

  /** Turns on level of detail, or moves its camera. A unit farther than `distance` is due for drawing on every third tick. */
  setDetail(x: number, y: number, distance: number): void {
    check(c._waza_world_set_detail(this.pointer, fixed(x, "x"), fixed(y, "y"), fixed(distance, "distance", 0)));
  }

  /** Turns level of detail off. */
  setFullDetail(): void {
    check(c._waza_world_set_full_detail(this.pointer));
  }

  // Data, rollback and saves.

  /** The data that it plays now, as a bundle of its own to free. */
  bundle(): Bundle {
    return Bundle.adopt(word(c._waza_world_bundle(this.pointer, out)));
  }

  /** Goes on with other data, between ticks. Units keep their states, variables, statuses and cooldowns by name. */
  reload(bundle: Bundle): void {
    check(c._waza_world_reload(this.pointer, instance(bundle, "bundle", Bundle, "a Bundle").pointer));
  }

  /** A separate world that is equal to this one. */
  copy(): World {
    return new World(this);
  }

  /** Makes this world equal to `source`: the quick way to roll back. */
  assign(source: World): void {
    this.#moveOn(c._waza_world_assign(this.pointer, instance(source, "source", World, "a World").pointer));
  }

  /** Equal on all machines for equal worlds. */
  hash(): bigint {
    return bitsAt(answer(c._waza_world_hash(this.pointer, out)));
  }

  /** The whole world as bytes that any machine can restore, with the same data. */
  snapshot(): Uint8Array<ArrayBuffer> {
    return bytes((...room) => c._waza_world_snapshot(this.pointer, ...room));
  }

  /** Refuses a snapshot that is damaged, or was made with other data. */
  restore(snapshot: Uint8Array): void {
    const start = input.putBytes(instance(snapshot, "snapshot", Uint8Array, "a Uint8Array"));
    this.#moveOn(c._waza_world_restore(this.pointer, start, snapshot.length));
  }

  /** A saved game, which outlasts a change of the data. */
  saveGame(): Uint8Array<ArrayBuffer> {
    return bytes((...room) => c._waza_world_save_game(this.pointer, ...room));
  }

  /** Goes on from a saved game, with this world's own data. */
  loadGame(saved: Uint8Array): void {
    const start = input.putBytes(instance(saved, "saved game", Uint8Array, "a Uint8Array"));
    this.#moveOn(c._waza_world_load_game(this.pointer, start, saved.length));
  }
}
