export type { ArenaOptions } from "./arena.js";
export { type Art, Bundle } from "./bundle.js";
export { WazaError } from "./calls.js";
export { EventFilter, type Payload, WazaEvent } from "./events.js";
export { Pacer } from "./pacer.js";
export { eventTypes } from "./raw.js";
export type {
  Arena, ArenaKind, Box, Charges, Clip, Diagnostic, Effect, EventType, ForwardAxis, Input, Layer, Model, NameKind, Projectile, Reason,
  ResultCode, Severity, Shape, ShapeForm, ShapeUse, Solid, SolidForm, Sound, Sprite, Status, UnitInfo, Vector3,
} from "./raw.js";
export { Recorder } from "./recorder.js";
export { type DirectHit, type Key, Unit } from "./unit.js";
export type { UnitTable } from "./unit_table.js";
export { type SpawnOptions, World, type WorldOptions } from "./world.js";
