// Written by generate.py from waza.h. Do not edit it.

import { heap, listAt, numberAt, textAt, wholeAt } from "./memory.js";
import type { Unit } from "./unit.js";

/** @internal Turns the two words of a name or a unit into what a game knows it by. */
export interface Resolver {
  name(low: number, high: number): string;
  unit(low: number, high: number): Unit | undefined;
}

export const resultCodes = [
  "not_saved",
  "unsupported",
  "paused",
  "out_of_memory",
  "too_small",
  "out_of_range",
  "null_pointer",
  "ok",
  "stale_unit",
  "unknown_character",
  "unknown_variable",
  "unknown_state",
  "unknown_skill",
  "unknown_status",
  "unknown_field",
  "wrong_type",
  "wrong_size",
  "duplicate_key",
  "damaged_snapshot",
  "other_data",
  "already_started",
  "bad_data",
  "unknown_input",
  "inside_tick",
] as const;
export type ResultCode = (typeof resultCodes)[number];
/** @internal */
export const firstResultCode = -7;

export const eventTypes = [
  "switch",
  "enter",
  "exit",
  "refresh",
  "skill_start",
  "skill_end",
  "clip_begin",
  "clip_end",
  "frame_event",
  "hit",
  "status_added",
  "status_removed",
  "sprite",
  "effect",
  "sound",
  "camera",
  "projectile_start",
  "projectile_end",
  "displace",
  "problem",
  "send",
  "input_expired",
  "miss",
  "handler",
  "hit_changed",
  "hit_cancelled",
  "heal",
  "command",
  "repeat",
  "target",
  "spawn",
  "despawn",
  "attach",
  "detach",
  "reload",
  "keyframe",
  "status_resisted",
  "bounce",
  "clash",
  "corner_push",
  "drop",
] as const;
export type EventType = (typeof eventTypes)[number];

export const reasons = [
  "none",
  "entry",
  "transition",
  "reaction",
  "keyframe",
  "forced",
  "finished",
  "interrupted",
  "hit",
  "armor",
  "guard",
  "removed",
  "expired",
  "spent",
  "blocked",
  "invulnerable",
  "same_team",
  "already_hit",
  "dead",
  "wrong_height",
  "juggle_budget",
  "division_by_zero",
  "cycle",
  "help",
  "not_affected",
  "condition_false",
  "handler_loop",
  "too_many_units",
  "overflow",
  "grab_failed",
  "grab_broken",
  "no_room",
  "clashed",
  "max_victims",
  "too_many_projectiles",
] as const;
export type Reason = (typeof reasons)[number];

export const datumKinds = [
  "number",
  "truth",
  "text",
] as const;
export type DatumKind = (typeof datumKinds)[number];

export const arenaKinds = [
  "side",
  "top_down",
  "off",
  "3d",
] as const;
export type ArenaKind = (typeof arenaKinds)[number];

export const shapeUses = [
  "hurt",
  "hit",
  "projectile",
] as const;
export type ShapeUse = (typeof shapeUses)[number];

export const shapeForms = [
  "box",
  "circle",
  "sector",
] as const;
export type ShapeForm = (typeof shapeForms)[number];

export const solidForms = [
  "sphere",
  "capsule",
  "box",
  "cylinder",
  "sector",
] as const;
export type SolidForm = (typeof solidForms)[number];

export const severities = [
  "warning",
  "error",
] as const;
export type Severity = (typeof severities)[number];

export const forwardAxes = [
  "plus_z",
  "minus_z",
  "plus_x",
  "minus_x",
] as const;
export type ForwardAxis = (typeof forwardAxes)[number];

export const nameKinds = [
  "character",
  "skill",
  "status",
  "event",
  "variable",
  "state",
  "input",
  "layer",
] as const;
export type NameKind = (typeof nameKinds)[number];

/** One problem. */
export interface Diagnostic {
  severity: Severity;
  /** From 1, or 0 where it is not known. */
  line: number;
  /** From 1, or 0 where it is not known. */
  column: number;
  /** The bytes at fault, where the place is an expression. */
  spanStart: number;
  /** The bytes at fault, where the place is an expression. */
  spanLength: number;
  /** Stable across releases: `unknown-state`. */
  code: string;
  /** The cause and, where known, the fix. */
  message: string;
  /** A line for a log, with the place and the code too. */
  text: string;
  /** Where the cause is. */
  file: string;
  /** A JSON pointer into that file. */
  pointer: string;
  /** The nearest valid name, if there is one. */
  suggestion: string;
  /** English, with `{0}`, `{1}` for the arguments. */
  pattern: string;
  /** Names and numbers from the data. */
  arguments: string[];
}
/** @internal */
export const diagnosticLayout = { severity: 0, line: 1, column: 2, spanStart: 3, spanLength: 4, argumentCount: 5, code: 6, message: 7, text: 8, file: 9, pointer: 10, suggestion: 11, pattern: 12, arguments: 13, size: 14 };
/** @internal */
export function readDiagnostic(at: number): Diagnostic {
  return {
    severity: severities[heap[at]],
    line: heap[at + 1],
    column: heap[at + 2],
    spanStart: heap[at + 3],
    spanLength: heap[at + 4],
    code: textAt(heap[at + 6]),
    message: textAt(heap[at + 7]),
    text: textAt(heap[at + 8]),
    file: textAt(heap[at + 9]),
    pointer: textAt(heap[at + 10]),
    suggestion: textAt(heap[at + 11]),
    pattern: textAt(heap[at + 12]),
    arguments: listAt(heap[at + 13] >> 2, heap[at + 5], 1, (item) => textAt(heap[item])),
  };
}

/** @internal */
export const datumLayout = { name: 0, value: 2, kind: 4, padding: 5, size: 6 };

/** @internal */
export const eventLayout = { type: 0, reason: 1, tick: 2, payloadSize: 3, unit: 4, other: 6, name: 8, detail: 10, size: 12 };

/** An upright rectangle in pixels, from its top left corner. y grows downward. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}
/** @internal */
export const boxLayout = { x: 0, y: 2, width: 4, height: 6, size: 8 };
/** @internal */
export function readBox(at: number): Box {
  return {
    x: numberAt(heap, at),
    y: numberAt(heap, at + 2),
    width: numberAt(heap, at + 4),
    height: numberAt(heap, at + 6),
  };
}

/** Where units move. */
export interface Arena {
  kind: ArenaKind;
  /** Whether a side arena has ground at y = 0. */
  floor: boolean;
  /** Whether bodies push each other apart. */
  pushBodies: boolean;
  findHits: boolean;
  /** Speed lost on each tick on the ground. */
  friction: number;
  /** Solid on all sides. */
  walls: Box[];
  /** Their heights are not read. */
  platforms: Box[];
}
/** @internal */
export const arenaLayout = { kind: 0, floor: 1, pushBodies: 2, findHits: 3, friction: 4, wallCount: 6, platformCount: 7, walls: 8, platforms: 9, size: 10 };
/** @internal */
export function readArena(at: number): Arena {
  return {
    kind: arenaKinds[heap[at]],
    floor: heap[at + 1] !== 0,
    pushBodies: heap[at + 2] !== 0,
    findHits: heap[at + 3] !== 0,
    friction: numberAt(heap, at + 4),
    walls: listAt(heap[at + 8] >> 2, heap[at + 6], 8, (item) => readBox(item)),
    platforms: listAt(heap[at + 9] >> 2, heap[at + 7], 8, (item) => readBox(item)),
  };
}

/** What a unit is doing. */
export interface UnitInfo {
  /** What it was spawned as. */
  character: string;
  /** Its leaf; empty before its first tick. */
  state: string;
  /** The leaf before that. */
  lastState: string;
  /** The running one. */
  skill: string;
  /** Where the sprite is. */
  sheet: string;
  /** The picture to show, moved by the offset when it faces right. */
  sprite: string;
  /** Of the sprite, in pixels. */
  offsetX: number;
  /** Of the sprite, in pixels. */
  offsetY: number;
  /** Above the ground of a top-down or 3D arena. */
  height: number;
  /** Whom its expressions read as `target`. */
  target: Unit | undefined;
  /** The unit whose Spawn track made it. */
  owner: Unit | undefined;
  /** The running skill's frame last opened. */
  frame: number;
  /** Ticks of hit-stop to come. */
  freeze: number;
}
/** @internal */
export const unitInfoLayout = { character: 0, state: 2, lastState: 4, skill: 6, sheet: 8, sprite: 10, offsetX: 12, offsetY: 14, height: 16, target: 18, owner: 20, frame: 22, freeze: 23, size: 24 };
/** @internal */
export function readUnitInfo(at: number, resolver: Resolver): UnitInfo {
  return {
    character: resolver.name(heap[at], heap[at + 1]),
    state: resolver.name(heap[at + 2], heap[at + 2 + 1]),
    lastState: resolver.name(heap[at + 4], heap[at + 4 + 1]),
    skill: resolver.name(heap[at + 6], heap[at + 6 + 1]),
    sheet: resolver.name(heap[at + 8], heap[at + 8 + 1]),
    sprite: resolver.name(heap[at + 10], heap[at + 10 + 1]),
    offsetX: numberAt(heap, at + 12),
    offsetY: numberAt(heap, at + 14),
    height: numberAt(heap, at + 16),
    target: resolver.unit(heap[at + 18], heap[at + 18 + 1]),
    owner: resolver.unit(heap[at + 20], heap[at + 20 + 1]),
    frame: heap[at + 22],
    freeze: heap[at + 23],
  };
}

/** An active hit or hurt shape. */
export interface Shape {
  use: ShapeUse;
  form: ShapeForm;
  unit: Unit | undefined;
  id: number;
  box: Box;
  direction: number;
  spread: number;
}
/** @internal */
export const shapeLayout = { use: 0, form: 1, unit: 2, id: 4, box: 6, direction: 14, spread: 16, size: 18 };
/** @internal */
export function readShape(at: number, resolver: Resolver): Shape {
  return {
    use: shapeUses[heap[at]],
    form: shapeForms[heap[at + 1]],
    unit: resolver.unit(heap[at + 2], heap[at + 2 + 1]),
    id: wholeAt(heap, at + 4),
    box: readBox(at + 6),
    direction: numberAt(heap, at + 14),
    spread: numberAt(heap, at + 16),
  };
}

/** A projectile in flight. */
export interface Projectile {
  id: number;
  owner: Unit | undefined;
  look: string;
  x: number;
  y: number;
  height: number;
  vx: number;
  vy: number;
  turn: number;
  facing: number;
  age: number;
}
/** @internal */
export const projectileLayout = { id: 0, owner: 2, look: 4, x: 6, y: 8, height: 10, vx: 12, vy: 14, turn: 16, facing: 18, age: 19, size: 20 };
/** @internal */
export function readProjectile(at: number, resolver: Resolver): Projectile {
  return {
    id: wholeAt(heap, at),
    owner: resolver.unit(heap[at + 2], heap[at + 2 + 1]),
    look: resolver.name(heap[at + 4], heap[at + 4 + 1]),
    x: numberAt(heap, at + 6),
    y: numberAt(heap, at + 8),
    height: numberAt(heap, at + 10),
    vx: numberAt(heap, at + 12),
    vy: numberAt(heap, at + 14),
    turn: numberAt(heap, at + 16),
    facing: heap[at + 18],
    age: heap[at + 19],
  };
}

/** A place or an offset in a 3D arena. */
export interface Vector3 {
  x: number;
  y: number;
  z: number;
}
/** @internal */
export const vector3Layout = { x: 0, y: 2, z: 4, size: 6 };
/** @internal */
export function readVector3(at: number): Vector3 {
  return {
    x: numberAt(heap, at),
    y: numberAt(heap, at + 2),
    z: numberAt(heap, at + 4),
  };
}

/** An active shape with depth. */
export interface Solid {
  use: ShapeUse;
  form: SolidForm;
  unit: Unit | undefined;
  id: number;
  from: Vector3;
  to: Vector3;
  halfAxes: Vector3[];
  radius: number;
  direction: number;
  spread: number;
}
/** @internal */
export const solidLayout = { use: 0, form: 1, unit: 2, id: 4, from: 6, to: 12, halfAxes: 18, radius: 36, direction: 38, spread: 40, size: 42 };
/** @internal */
export function readSolid(at: number, resolver: Resolver): Solid {
  return {
    use: shapeUses[heap[at]],
    form: solidForms[heap[at + 1]],
    unit: resolver.unit(heap[at + 2], heap[at + 2 + 1]),
    id: wholeAt(heap, at + 4),
    from: readVector3(at + 6),
    to: readVector3(at + 12),
    halfAxes: listAt(at + 18, 3, 6, (item) => readVector3(item)),
    radius: numberAt(heap, at + 36),
    direction: numberAt(heap, at + 38),
    spread: numberAt(heap, at + 40),
  };
}

/** One of a unit's state machines. */
export interface Layer {
  name: string;
  state: string;
  lastState: string;
  skill: string;
  frame: number;
  isBlocked: boolean;
  sheet: string;
  sprite: string;
  offsetX: number;
  offsetY: number;
  clip: string;
  fadingClip: string;
  mask: string;
  seconds: number;
  fadingSeconds: number;
  weight: number;
}
/** @internal */
export const layerLayout = { name: 0, state: 2, lastState: 4, skill: 6, frame: 8, isBlocked: 9, sheet: 10, sprite: 12, offsetX: 14, offsetY: 16, clip: 18, fadingClip: 20, mask: 22, seconds: 24, fadingSeconds: 26, weight: 28, size: 30 };
/** @internal */
export function readLayer(at: number, resolver: Resolver): Layer {
  return {
    name: resolver.name(heap[at], heap[at + 1]),
    state: resolver.name(heap[at + 2], heap[at + 2 + 1]),
    lastState: resolver.name(heap[at + 4], heap[at + 4 + 1]),
    skill: resolver.name(heap[at + 6], heap[at + 6 + 1]),
    frame: heap[at + 8],
    isBlocked: heap[at + 9] !== 0,
    sheet: resolver.name(heap[at + 10], heap[at + 10 + 1]),
    sprite: resolver.name(heap[at + 12], heap[at + 12 + 1]),
    offsetX: numberAt(heap, at + 14),
    offsetY: numberAt(heap, at + 16),
    clip: resolver.name(heap[at + 18], heap[at + 18 + 1]),
    fadingClip: resolver.name(heap[at + 20], heap[at + 20 + 1]),
    mask: resolver.name(heap[at + 22], heap[at + 22 + 1]),
    seconds: numberAt(heap, at + 24),
    fadingSeconds: numberAt(heap, at + 26),
    weight: numberAt(heap, at + 28),
  };
}

/** A status that a unit holds. */
export interface Status {
  name: string;
  icon: string;
  effect: string;
  source: Unit | undefined;
  stacks: number;
  framesLeft: number;
}
/** @internal */
export const statusLayout = { name: 0, icon: 2, effect: 4, source: 6, stacks: 8, framesLeft: 9, size: 10 };
/** @internal */
export function readStatus(at: number, resolver: Resolver): Status {
  return {
    name: resolver.name(heap[at], heap[at + 1]),
    icon: resolver.name(heap[at + 2], heap[at + 2 + 1]),
    effect: resolver.name(heap[at + 4], heap[at + 4 + 1]),
    source: resolver.unit(heap[at + 6], heap[at + 6 + 1]),
    stacks: heap[at + 8],
    framesLeft: heap[at + 9],
  };
}

/** What a unit has left of a skill with charges. */
export interface Charges {
  left: number;
  max: number;
  recharge: number;
}
/** @internal */
export const chargesLayout = { left: 0, max: 1, recharge: 2, size: 3 };
/** @internal */
export function readCharges(at: number): Charges {
  return {
    left: heap[at],
    max: heap[at + 1],
    recharge: heap[at + 2],
  };
}

/** A change of a unit's buttons or axes. */
export interface Input {
  button: string;
  tick: number;
  isDown: boolean;
  x: number;
  y: number;
}
/** @internal */
export const inputLayout = { button: 0, tick: 2, isDown: 3, x: 4, y: 5, size: 6 };
/** @internal */
export function readInput(at: number, resolver: Resolver): Input {
  return {
    button: resolver.name(heap[at], heap[at + 1]),
    tick: heap[at + 2],
    isDown: heap[at + 3] !== 0,
    x: heap[at + 4],
    y: heap[at + 5],
  };
}

/** One picture. */
export interface Sprite {
  sheet: string;
  name: string;
  rect: Box;
  originX: number;
  originY: number;
  isRotated: boolean;
  flipX: boolean;
  flipY: boolean;
  image: string;
}
/** @internal */
export const spriteLayout = { sheet: 0, name: 2, rect: 4, originX: 12, originY: 14, isRotated: 16, flipX: 17, flipY: 18, image: 19, size: 20 };
/** @internal */
export function readSprite(at: number, resolver: Resolver): Sprite {
  return {
    sheet: resolver.name(heap[at], heap[at + 1]),
    name: resolver.name(heap[at + 2], heap[at + 2 + 1]),
    rect: readBox(at + 4),
    originX: numberAt(heap, at + 12),
    originY: numberAt(heap, at + 14),
    isRotated: heap[at + 16] !== 0,
    flipX: heap[at + 17] !== 0,
    flipY: heap[at + 18] !== 0,
    image: textAt(heap[at + 19]),
  };
}

/** A short animation. */
export interface Effect {
  name: string;
  sheet: string;
  hold: number;
  loops: boolean;
  sprites: string[];
}
/** @internal */
export const effectLayout = { name: 0, sheet: 2, hold: 4, loops: 5, spriteCount: 6, sprites: 7, size: 8 };
/** @internal */
export function readEffect(at: number, resolver: Resolver): Effect {
  return {
    name: resolver.name(heap[at], heap[at + 1]),
    sheet: resolver.name(heap[at + 2], heap[at + 2 + 1]),
    hold: heap[at + 4],
    loops: heap[at + 5] !== 0,
    sprites: listAt(heap[at + 7] >> 2, heap[at + 6], 2, (item) => resolver.name(heap[item], heap[item + 1])),
  };
}

/** A WAV file. */
export interface Sound {
  name: string;
  file: string;
}
/** @internal */
export const soundLayout = { name: 0, file: 2, size: 4 };
/** @internal */
export function readSound(at: number, resolver: Resolver): Sound {
  return {
    name: resolver.name(heap[at], heap[at + 1]),
    file: textAt(heap[at + 2]),
  };
}

/** An animation of a model. */
export interface Clip {
  name: string;
  file: string;
  animation: string;
}
/** @internal */
export const clipLayout = { name: 0, file: 2, animation: 3, size: 4 };
/** @internal */
export function readClip(at: number, resolver: Resolver): Clip {
  return {
    name: resolver.name(heap[at], heap[at + 1]),
    file: textAt(heap[at + 2]),
    animation: textAt(heap[at + 3]),
  };
}

/** A glTF character. */
export interface Model {
  name: string;
  scale: number;
  forward: ForwardAxis;
  file: string;
  rootBone: string;
  hiddenMeshes: string[];
  clips: Clip[];
  characters: string[];
}
/** @internal */
export const modelLayout = { name: 0, scale: 2, forward: 4, hiddenMeshCount: 5, clipCount: 6, characterCount: 7, file: 8, rootBone: 9, hiddenMeshes: 10, clips: 11, characters: 12, size: 14 };
/** @internal */
export function readModel(at: number, resolver: Resolver): Model {
  return {
    name: resolver.name(heap[at], heap[at + 1]),
    scale: numberAt(heap, at + 2),
    forward: forwardAxes[heap[at + 4]],
    file: textAt(heap[at + 8]),
    rootBone: textAt(heap[at + 9]),
    hiddenMeshes: listAt(heap[at + 10] >> 2, heap[at + 5], 1, (item) => textAt(heap[item])),
    clips: listAt(heap[at + 11] >> 2, heap[at + 6], 4, (item) => readClip(item, resolver)),
    characters: listAt(heap[at + 12] >> 2, heap[at + 7], 2, (item) => resolver.name(heap[item], heap[item + 1])),
  };
}

/** Each member of a UnitInfo, for the unit in a row. */
export abstract class UnitColumns {
  /** @internal */
  abstract readonly words: Int32Array;
  /** @internal */
  abstract resolver: Resolver;
  /** @internal */
  abstract startOf(row: number): number;
  /** What it was spawned as. */
  character(row: number): string {
    const at = this.startOf(row);
    return this.resolver.name(this.words[at], this.words[at + 1]);
  }
  /** Its leaf; empty before its first tick. */
  state(row: number): string {
    const at = this.startOf(row);
    return this.resolver.name(this.words[at + 2], this.words[at + 2 + 1]);
  }
  /** The leaf before that. */
  lastState(row: number): string {
    const at = this.startOf(row);
    return this.resolver.name(this.words[at + 4], this.words[at + 4 + 1]);
  }
  /** The running one. */
  skill(row: number): string {
    const at = this.startOf(row);
    return this.resolver.name(this.words[at + 6], this.words[at + 6 + 1]);
  }
  /** Where the sprite is. */
  sheet(row: number): string {
    const at = this.startOf(row);
    return this.resolver.name(this.words[at + 8], this.words[at + 8 + 1]);
  }
  /** The picture to show, moved by the offset when it faces right. */
  sprite(row: number): string {
    const at = this.startOf(row);
    return this.resolver.name(this.words[at + 10], this.words[at + 10 + 1]);
  }
  /** Of the sprite, in pixels. */
  offsetX(row: number): number {
    const at = this.startOf(row);
    return numberAt(this.words, at + 12);
  }
  /** Of the sprite, in pixels. */
  offsetY(row: number): number {
    const at = this.startOf(row);
    return numberAt(this.words, at + 14);
  }
  /** Above the ground of a top-down or 3D arena. */
  height(row: number): number {
    const at = this.startOf(row);
    return numberAt(this.words, at + 16);
  }
  /** Whom its expressions read as `target`. */
  target(row: number): Unit | undefined {
    const at = this.startOf(row);
    return this.resolver.unit(this.words[at + 18], this.words[at + 18 + 1]);
  }
  /** The unit whose Spawn track made it. */
  owner(row: number): Unit | undefined {
    const at = this.startOf(row);
    return this.resolver.unit(this.words[at + 20], this.words[at + 20 + 1]);
  }
  /** The running skill's frame last opened. */
  frame(row: number): number {
    const at = this.startOf(row);
    return this.words[at + 22];
  }
  /** Ticks of hit-stop to come. */
  freeze(row: number): number {
    const at = this.startOf(row);
    return this.words[at + 23];
  }
}

/** @internal */
export interface Functions {
  _waza_describe: (result: number) => number;
  _waza_name_of: (text: number) => bigint;
  _waza_number_of: (value: number) => bigint;
  _waza_diagnostics_list: (diagnostics: number, items: number, capacity: number, count: number) => number;
  _waza_diagnostics_free: (diagnostics: number) => void;
  _waza_bundle_load_with: (path: number, bundle: number, diagnostics: number) => number;
  _waza_bundle_parse_with: (json: number, size: number, fileName: number, bundle: number, diagnostics: number) => number;
  _waza_bundle_load: (path: number, bundle: number, report: number, capacity: number) => number;
  _waza_bundle_parse: (json: number, size: number, bundle: number, report: number, capacity: number) => number;
  _waza_bundle_free: (bundle: number) => void;
  _waza_bundle_fps: (bundle: number, fps: number) => number;
  _waza_bundle_fingerprint: (bundle: number, fingerprint: number) => number;
  _waza_bundle_text: (bundle: number, name: bigint, text: number, capacity: number, count: number) => number;
  _waza_bundle_names: (bundle: number, kind: number, character: bigint, names: number, capacity: number, count: number) => number;
  _waza_art_create: (bundle: number, art: number) => number;
  _waza_art_free: (art: number) => void;
  _waza_art_sprites: (art: number, sprites: number, capacity: number, count: number) => number;
  _waza_art_effects: (art: number, effects: number, capacity: number, count: number) => number;
  _waza_art_sounds: (art: number, sounds: number, capacity: number, count: number) => number;
  _waza_art_models: (art: number, models: number, capacity: number, count: number) => number;
  _waza_world_create: (bundle: number, seed: bigint, arena: number, world: number) => number;
  _waza_world_copy: (source: number, world: number) => number;
  _waza_world_free: (world: number) => void;
  _waza_world_assign: (world: number, source: number) => number;
  _waza_world_bundle: (world: number, bundle: number) => number;
  _waza_world_reload: (world: number, bundle: number) => number;
  _waza_world_set_arena: (world: number, arena: number) => number;
  _waza_world_arena: (world: number, arena: number) => number;
  _waza_world_step: (world: number) => number;
  _waza_world_step_to_hit: (world: number) => number;
  _waza_world_tick: (world: number, tick: number) => number;
  _waza_world_set_detail: (world: number, x: bigint, y: bigint, distance: bigint) => number;
  _waza_world_set_full_detail: (world: number) => number;
  _waza_world_shapes: (world: number, shapes: number, capacity: number, count: number) => number;
  _waza_world_solids: (world: number, solids: number, capacity: number, count: number) => number;
  _waza_world_projectiles: (world: number, projectiles: number, capacity: number, count: number) => number;
  _waza_world_snapshot: (world: number, bytes: number, capacity: number, count: number) => number;
  _waza_world_restore: (world: number, bytes: number, count: number) => number;
  _waza_world_save_game: (world: number, bytes: number, capacity: number, count: number) => number;
  _waza_world_load_game: (world: number, bytes: number, count: number) => number;
  _waza_world_hash: (world: number, hash: number) => number;
  _waza_world_events: (world: number, events: number, capacity: number, count: number) => number;
  _waza_world_payload: (world: number, index: number, fields: number, capacity: number, count: number) => number;
  _waza_world_payloads: (world: number, fields: number, capacity: number, count: number) => number;
  _waza_world_field: (world: number, index: number, name: bigint, value: number) => number;
  _waza_world_event_id: (world: number, index: number, id: number) => number;
  _waza_world_event_source: (world: number, index: number, source: number) => number;
  _waza_world_explain: (world: number, index: number, diagnostics: number) => number;
  _waza_world_set_reported: (world: number, type: number, wanted: number) => number;
  _waza_world_units: (world: number, character: bigint, units: number, capacity: number, count: number) => number;
  _waza_world_all_units: (world: number, units: number, capacity: number, count: number) => number;
  _waza_world_find: (world: number, key: bigint, keyName: number, unit: number) => number;
  _waza_world_column: (world: number, character: bigint, variable: bigint, values: number, capacity: number, count: number) => number;
  _waza_world_set_column: (world: number, character: bigint, variable: bigint, values: number, count: number) => number;
  _waza_world_set_whole_column: (world: number, character: bigint, variable: bigint, values: number, count: number) => number;
  _waza_world_send: (world: number, units: number, count: number, event: bigint) => number;
  _waza_world_read: (world: number, units: number, count: number, infos: number) => number;
  _waza_unit_spawn: (world: number, character: bigint, key: bigint, team: bigint, unit: number) => number;
  _waza_unit_spawn_with: (world: number, character: bigint, key: bigint, keyName: number, team: bigint, state: bigint, skill: bigint, unit: number) => number;
  _waza_unit_despawn: (world: number, unit: bigint) => number;
  _waza_unit_set: (world: number, unit: bigint, variable: bigint, value: bigint) => number;
  _waza_unit_send: (world: number, unit: bigint, event: bigint, payload: number, count: number) => number;
  _waza_unit_set_button: (world: number, unit: bigint, input: bigint, isDown: number) => number;
  _waza_unit_set_aim: (world: number, unit: bigint, x: bigint, y: bigint) => number;
  _waza_unit_clear_aim: (world: number, unit: bigint) => number;
  _waza_unit_set_target: (world: number, unit: bigint, target: bigint) => number;
  _waza_unit_set_team: (world: number, unit: bigint, team: bigint) => number;
  _waza_unit_set_level: (world: number, unit: bigint, skill: bigint, level: number) => number;
  _waza_unit_add_status: (world: number, unit: bigint, status: bigint, maker: bigint) => number;
  _waza_unit_remove_status: (world: number, unit: bigint, status: bigint) => number;
  _waza_unit_switch: (world: number, unit: bigint, state: bigint, skill: bigint) => number;
  _waza_unit_hit: (world: number, victim: bigint, attacker: bigint, damage: bigint, stun: bigint, stop: number) => number;
  _waza_unit_hit_with: (world: number, victim: bigint, attacker: bigint, damage: bigint, stun: bigint, stop: number, reaction: bigint) => number;
  _waza_unit_report_contact: (world: number, victim: bigint, shape: number) => number;
  _waza_unit_exists: (world: number, unit: bigint, exists: number) => number;
  _waza_unit_key: (world: number, unit: bigint, key: number, keyName: number, capacity: number, count: number) => number;
  _waza_unit_get: (world: number, unit: bigint, variable: bigint, value: number) => number;
  _waza_unit_read: (world: number, unit: bigint, info: number) => number;
  _waza_unit_heading: (world: number, unit: bigint, degrees: number) => number;
  _waza_unit_max_hp: (world: number, unit: bigint, hp: number) => number;
  _waza_unit_skill_data: (world: number, unit: bigint, name: bigint, value: number) => number;
  _waza_unit_window: (world: number, unit: bigint, name: bigint, isOpen: number) => number;
  _waza_unit_stacks: (world: number, unit: bigint, status: bigint, stacks: number) => number;
  _waza_unit_cooldown: (world: number, unit: bigint, skill: bigint, frames: number) => number;
  _waza_unit_charges: (world: number, unit: bigint, skill: bigint, charges: number) => number;
  _waza_unit_combo: (world: number, unit: bigint, hits: number) => number;
  _waza_unit_holder: (world: number, unit: bigint, holder: number) => number;
  _waza_unit_aim: (world: number, unit: bigint, hasAim: number, x: number, y: number) => number;
  _waza_unit_is_button_down: (world: number, unit: bigint, input: bigint, isDown: number) => number;
  _waza_unit_is_due_for_drawing: (world: number, unit: bigint, isDue: number) => number;
  _waza_unit_ticks_since_drawn: (world: number, unit: bigint, ticks: number) => number;
  _waza_unit_inputs: (world: number, unit: bigint, inputs: number, capacity: number, count: number) => number;
  _waza_unit_layers: (world: number, unit: bigint, layers: number, capacity: number, count: number) => number;
  _waza_unit_statuses: (world: number, unit: bigint, statuses: number, capacity: number, count: number) => number;
  _waza_pacer_create: (fps: number, pacer: number) => number;
  _waza_pacer_free: (pacer: number) => void;
  _waza_pacer_ticks_for: (pacer: number, seconds: number, ticks: number) => number;
  _waza_pacer_set_max_ticks: (pacer: number, ticks: number) => number;
  _waza_pacer_owed: (pacer: number, ticks: number) => number;
  _waza_pacer_drop_owed: (pacer: number) => number;
  _waza_filter_create: (ticks: number, filter: number) => number;
  _waza_filter_free: (filter: number) => void;
  _waza_filter_is_new: (filter: number, world: number, index: number, isNew: number) => number;
  _waza_filter_clear: (filter: number) => number;
  _waza_recorder_create: (world: number, recorder: number) => number;
  _waza_recorder_free: (recorder: number) => void;
  _waza_recorder_restart: (recorder: number) => number;
  _waza_recorder_set_memory_limit: (recorder: number, bytes: number) => number;
  _waza_recorder_ticks: (recorder: number, ticks: number) => number;
  _waza_recorder_bytes: (recorder: number, bytes: number, capacity: number, count: number) => number;
  _waza_recorder_save: (recorder: number, path: number, diagnostics: number) => number;
  _waza_link_create: (world: number, name: number, link: number) => number;
  _waza_link_free: (link: number) => void;
  _waza_link_problems: (link: number, diagnostics: number) => number;
  _waza_link_is_attached: (link: number, isAttached: number) => number;
}
