import { answer, diagnosed, list, needFiles, word } from "./calls.js";
import { choice, instance, text } from "./checks.js";
import { Handle } from "./handle.js";
import { bitsAt, c, heap, input, out, outAt, texts } from "./memory.js";
import { hashOf, nameOf, textIn } from "./names.js";
import * as raw from "./raw.js";

/** The pictures, sounds and models that a bundle names. Paths start at the bundle's folder. */
export interface Art {
  sprites: raw.Sprite[];
  effects: raw.Effect[];
  sounds: raw.Sound[];
  models: raw.Model[];
}

/** A checked project. It never changes, and any number of worlds can play it. */
export class Bundle extends Handle {
  readonly #resolver: raw.Resolver = {
    name: (low, high) => nameOf(low, high, (hash) => textIn(this.pointer, hash)),
    unit: () => undefined,
  };

  private constructor(
    pointer: number,
    /** What loading it had to say. With an error there is no bundle, but a WazaError. */
    readonly warnings: readonly raw.Diagnostic[],
  ) {
    super("Bundle", pointer, c._waza_bundle_free);
  }

  /** @internal */
  static adopt(pointer: number): Bundle {
    return new Bundle(pointer, []);
  }

  /** Reads a bundle, a project or a project's folder from the disk. Only Node has one. */
  static load(path: string): Bundle {
    needFiles("Bundle.fetch()");
    const name = input.putText(text(path, "path"));
    const warnings = diagnosed((problems) => c._waza_bundle_load_with(name, out, problems), path);
    return new Bundle(heap[outAt], warnings);
  }

  /** Downloads the `bundle.json` of `waza pack` or `waza export`. */
  static async fetch(url: string | URL, init?: RequestInit): Promise<Bundle> {
    const response = await fetch(url, init);
    if (!response.ok) {
      throw new Error(`${String(url)} could not be fetched: its status is ${String(response.status)}.`);
    }
    return Bundle.parse(new Uint8Array(await response.arrayBuffer()), String(url));
  }

  /** Reads a bundle from its JSON. Diagnostics name `fileName` as their file. */
  static parse(json: string | Uint8Array, fileName?: string): Bundle {
    const bytes = typeof json === "string" ? new TextEncoder().encode(json) : instance(json, "JSON", Uint8Array, "a string or a Uint8Array");
    const name = fileName === undefined ? 0 : texts.putText(text(fileName, "file's name"));
    const start = input.putBytes(bytes);
    const warnings = diagnosed((problems) => c._waza_bundle_parse_with(start, bytes.length, name, out, problems));
    return new Bundle(heap[outAt], warnings);
  }

  /** Ticks in a second. */
  get fps(): number {
    return word(c._waza_bundle_fps(this.pointer, out));
  }

  /** Equal for peers that have the same data and rules. */
  get fingerprint(): bigint {
    return bitsAt(answer(c._waza_bundle_fingerprint(this.pointer, out)));
  }

  /** The names of one kind that the character has, or with none, that the whole project has. */
  names(kind: raw.NameKind, character = ""): string[] {
    const constant = choice(kind, "kind", raw.nameKinds);
    const hash = hashOf(character, "character");
    return list(
      2,
      (at) => this.#resolver.name(heap[at], heap[at + 1]),
      (...room) => c._waza_bundle_names(this.pointer, constant, hash, ...room),
      character,
    );
  }

  /** Copies the lists, so call it once. */
  art(): Art {
    const art = word(c._waza_art_create(this.pointer, out));
    const each = <Item>(size: number, read: (at: number, resolver: raw.Resolver) => Item, call: typeof c._waza_art_sprites) =>
      list(size, (at) => read(at, this.#resolver), (...room) => call(art, ...room));
    try {
      return {
        sprites: each(raw.spriteLayout.size, raw.readSprite, c._waza_art_sprites),
        effects: each(raw.effectLayout.size, raw.readEffect, c._waza_art_effects),
        sounds: each(raw.soundLayout.size, raw.readSound, c._waza_art_sounds),
        models: each(raw.modelLayout.size, raw.readModel, c._waza_art_models),
      };
    } finally {
      c._waza_art_free(art);
    }
  }
}
