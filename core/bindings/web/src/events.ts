import { answer, check, diagnosed, fill, word } from "./calls.js";
import { instance, numeric, text, whole } from "./checks.js";
import { Handle } from "./handle.js";
import { bitsAt, c, heap, input, numberAt, out, output, putBits, putNumber, spare } from "./memory.js";
import { hashOf } from "./names.js";
import { type Diagnostic, type EventType, type Reason, datumKinds, datumLayout, eventLayout, eventTypes, reasons } from "./raw.js";
import type { Unit } from "./unit.js";
import type { World } from "./world.js";

/** The fields of an event. A string is a name, such as that of a state. */
export type Payload = Readonly<Record<string, number | boolean | string>>;

/** @internal Gives the pointer to an array of waza_datum. */
export function putPayload(fields: [string, Payload[string]][]): number {
  const pointer = input.reserve(4 * datumLayout.size * fields.length);
  fields.forEach(([name, value], index) => {
    const at = (pointer >> 2) + index * datumLayout.size;
    putBits(at + datumLayout.name, hashOf(name, "field"));
    if (typeof value === "string") {
      putBits(at + datumLayout.value, hashOf(value, `field ${name}`));
    } else {
      putNumber(at + datumLayout.value, typeof value === "boolean" ? Number(value) : numeric(value, `field ${name}`));
    }
    heap[at + datumLayout.kind] = datumKinds.indexOf(typeof value === "string" ? "text" : typeof value === "boolean" ? "truth" : "number");
  });
  return pointer;
}

/** @internal What the events of one step share. */
export interface Step {
  world: World;
  epoch: number;
  payloads: Int32Array;
}

const noWords = new Int32Array();

/** Something that happened. `waza/event.h` says what each type carries. A game may keep it for as long as it keeps the world. */
export class WazaEvent {
  declare readonly type: EventType;
  /** Why, or how. */
  declare readonly reason: Reason;
  /** When it happened. */
  declare readonly tick: number;
  /** Whom it is about. */
  declare readonly unit: Unit | undefined;
  /** The second party, such as the victim of a hit. */
  declare readonly other: Unit | undefined;
  /** What it is about: a state, a skill, a sound. */
  declare readonly name: string;
  /** A second name, for the types that have one. */
  declare readonly detail: string;
  readonly #step: Step;
  readonly #index: number;
  /** Where its fields start in the step's payloads, and where they end. */
  readonly #start: number;
  readonly #end: number;

  private constructor(step: Step, index: number, at: number, start: number) {
    const { resolver } = step.world;
    this.type = eventTypes[heap[at + eventLayout.type]];
    this.reason = reasons[heap[at + eventLayout.reason]];
    this.tick = heap[at + eventLayout.tick];
    this.unit = resolver.unit(heap[at + eventLayout.unit], heap[at + eventLayout.unit + 1]);
    this.other = resolver.unit(heap[at + eventLayout.other], heap[at + eventLayout.other + 1]);
    this.name = resolver.name(heap[at + eventLayout.name], heap[at + eventLayout.name + 1]);
    this.detail = resolver.name(heap[at + eventLayout.detail], heap[at + eventLayout.detail + 1]);
    this.#step = step;
    this.#index = index;
    this.#start = start;
    this.#end = start + heap[at + eventLayout.payloadSize] * datumLayout.size;
  }

  /** @internal With a `type`, only the events that have it. */
  static listOf(world: World, type?: number): WazaEvent[] {
    const { pointer, epoch } = world;
    const count = fill(output, 4 * eventLayout.size, (...room) => c._waza_world_events(pointer, ...room));
    const step: Step = { world, epoch, payloads: noWords };
    const events: WazaEvent[] = [];
    let words = 0;
    for (let i = 0, at = output.pointer >> 2; i < count; ++i, at += eventLayout.size) {
      if (type === undefined || heap[at + eventLayout.type] === type) {
        const event = new WazaEvent(step, i, at, words);
        events.push(event);
        words = event.#end;
      }
    }
    const at = output.reserve(4 * words) >> 2;
    if (type === undefined) {
      check(c._waza_world_payloads(pointer, 4 * at, words / datumLayout.size, spare));
    } else {
      for (const event of events) {
        check(c._waza_world_payload(pointer, event.#index, 4 * (at + event.#start), (event.#end - event.#start) / datumLayout.size, spare));
      }
    }
    step.payloads = heap.slice(at, at + words);
    return events;
  }

  #nameAt(at: number): string {
    const { world, payloads } = this.#step;
    return world.resolver.name(payloads[at], payloads[at + 1]);
  }

  #kindAt(at: number) {
    return datumKinds[this.#step.payloads[at + datumLayout.kind]];
  }

  /** All of its fields. */
  get payload(): Payload {
    const fields: [string, Payload[string]][] = [];
    for (let at = this.#start; at < this.#end; at += datumLayout.size) {
      const kind = this.#kindAt(at);
      const value = kind === "text" ? this.#nameAt(at + datumLayout.value) : numberAt(this.#step.payloads, at + datumLayout.value);
      fields.push([this.#nameAt(at + datumLayout.name), kind === "truth" ? value !== 0 : value]);
    }
    return Object.fromEntries(fields);
  }

  /** One field as a number, in which true is 1. It is 0 if the event has none of that name. */
  field(name: string): number {
    text(name, "field");
    for (let at = this.#start; at < this.#end; at += datumLayout.size) {
      if (this.#nameAt(at + datumLayout.name) === name) {
        if (this.#kindAt(at) === "text") {
          throw new TypeError(`The field ${name} holds a text. Read it from the payload.`);
        }
        return numberAt(this.#step.payloads, at + datumLayout.value);
      }
    }
    return 0;
  }

  /** @internal Its world and its place in that world's list. */
  get place(): [world: number, index: number] {
    const { world, epoch } = this.#step;
    if (epoch !== world.epoch) {
      throw new TypeError("The world has moved on from this event. Ask before the next step or rollback.");
    }
    return [world.pointer, this.#index];
  }

  /** The same when a rollback plays the event again. Ask before the next step. */
  id(): bigint {
    return bitsAt(answer(c._waza_world_event_id(...this.place, out)));
  }

  /** The clip, keyframe, transition or state behind it, so a clip's beginning and its end have the same one. Ask before the next step. */
  source(): number {
    return word(c._waza_world_event_source(...this.place, out)) >>> 0;
  }

  /** Words for an event of the type `problem`. Ask before the next step. */
  explain(): Diagnostic {
    return diagnosed((problems) => c._waza_world_explain(...this.place, problems), this.type)[0];
  }
}

/** Tells an event that is new from one that a rollback plays again. */
export class EventFilter extends Handle {
  /** It remembers the events of so many ticks, which should cover the longest rollback. */
  constructor(ticks: number) {
    super("EventFilter", word(c._waza_filter_create(whole(ticks, "count of ticks", 1), out)), c._waza_filter_free);
  }

  /** True the first time that it is asked about an event. Ask before the next step. */
  isNew(event: WazaEvent): boolean {
    return word(c._waza_filter_is_new(this.pointer, ...instance(event, "event", WazaEvent, "a WazaEvent").place, out)) !== 0;
  }

  /** Forgets them all, as for a new match. */
  clear(): void {
    check(c._waza_filter_clear(this.pointer));
  }
}
