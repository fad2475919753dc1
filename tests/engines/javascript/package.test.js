import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Bundle, EventFilter, Pacer, Recorder, World, eventTypes } from "waza";

const [katana, moba, duel, arena3d] = ["katana", "moba", "duel", "arena3d"].map((name) => Bundle.load(`samples/${name}`));
const scratch = mkdtempSync(`${tmpdir()}/技-`);
after(() => rmSync(scratch, { recursive: true }));

function run(world, ticks) {
  return Array.from({ length: ticks }, () => (world.step(), world.events())).flat();
}

/** Two katana players, of whom the first is about to hit the second. */
function fight(arena) {
  const world = new World(katana, { arena });
  const [hero, victim] = [world.spawn("player", "剑士"), world.spawn("player", 2)];
  victim.set("x", 40);
  hero.send("attack");
  return { world, hero, victim };
}

/** A copy of the katana sample, with one text in one file replaced. */
function patched(file, from, to) {
  const folder = mkdtempSync(`${scratch}/刀-`);
  cpSync("samples/katana", folder, { recursive: true });
  writeFileSync(`${folder}/${file}`, readFileSync(`${folder}/${file}`, "utf8").replace(from, to));
  return folder;
}

test("a hit has its units, names and fields, also after later steps", () => {
  const { world, hero, victim } = fight();
  const events = run(world, 30);
  const hit = events.find((event) => event.type === "hit");
  assert.equal(hit.unit, hero);
  assert.equal(hit.other, victim);
  assert.deepEqual([hit.name, hit.reason, hit.tick, hit.field("damage"), hit.payload.combo, hit.field("none")], ["attack", "hit", 4, 12, 1, 0]);
  assert.equal(events.find((event) => event.type === "effect").payload.attached, true);
  assert.deepEqual([victim.get("hp"), victim.maxHp, hero.key, victim.key, hero.character], [88, 100, "剑士", 2, "player"]);
  assert.throws(() => hit.id(), /moved on/);
});

test("every name in the events of the samples has its text", () => {
  for (const [bundle, kind] of [[katana, "side"], [duel, "side"], [moba, "top_down"], [arena3d, "3d"]]) {
    const world = new World(bundle, { arena: { kind } });
    eventTypes.forEach((type) => world.setReported(type, true));
    const units = bundle.names("character").map((character, index) => world.spawn(character, index));
    units.forEach((unit, index) => unit.set("x", index * 30));
    const events = bundle.names("event").flatMap((event) => (world.send(world.units(), event), run(world, 40)));
    assert.ok(events.some((event) => event.type === "hit"));
    const lines = new Set(events.map(({ type, name, detail, payload }) => JSON.stringify([type, name, detail, payload])));
    assert.deepEqual([...lines].filter((line) => line.includes('"#')).slice(0, 10), []);
  }
});

test("a payload carries numbers, truths and texts", () => {
  const { world, hero } = fight();
  world.setReported("send", true);
  const payload = { size: -1.2345, loud: true, word: "喝" };
  hero.send("呐喊", payload);
  const sent = run(world, 1).find((event) => event.name === "呐喊");
  assert.deepEqual(sent.payload, payload);
  assert.throws(() => sent.field("word"), TypeError);
});

test("the calls for crowds agree with those for one unit", () => {
  const world = new World(katana);
  const values = [0.00005, -0.00005, -1234.5678, 429496.7296, -429496.7297, 9e11];
  const units = values.map((_, index) => world.spawn("player", -index));
  values.forEach((value, index) => units[index].set("speed", value));
  const hash = world.hash();
  world.setColumn("player", "speed", Int32Array.of(1, 2, 3, 4, 5, -6));
  const reused = world.column("player", "speed");
  assert.deepEqual([...reused], [1, 2, 3, 4, 5, -6]);
  world.setColumn("player", "speed", values);
  assert.equal(world.hash(), hash);
  assert.equal(world.column("player", "speed", reused), reused);
  assert.deepEqual([...reused], [0.0001, -0.0001, ...values.slice(2)]);
  assert.deepEqual(world.units("player").map((unit) => units.indexOf(unit)), [0, 1, 2, 3, 4, 5]);
  assert.deepEqual(world.units().map((unit) => unit.key), [-5, -4, -3, -2, -1, 0]);

  world.send([units[1]], "attack");
  run(world, 3);
  units[0].despawn();
  const table = world.read(units);
  const info = units[1].read();
  assert.deepEqual([info.state, info.sheet, info.sprite, info.frame], ["attack", "player", "attack_1", 2]);
  assert.deepEqual(Object.fromEntries(Object.keys(info).map((member) => [member, table[member](1)])), info);
  assert.deepEqual([table.length, table.character(0), table.state(2)], [6, "", "idle"]);
  const listed = world.units("player");
  assert.deepEqual([listed.length, listed.includes(units[0]), Object.isFrozen(listed)], [5, false, true]);
  assert.deepEqual([world.read(listed).state(listed.indexOf(units[1])), table.character(0), table.state(1)], ["attack", "", "attack"]);
  assert.throws(() => world.read(units.slice(0, 2), table).frame(2), RangeError);
});

test("a rollback brings back the same Unit objects, and the filter knows its events", () => {
  const { world, hero, victim } = fight();
  const filter = new EventFilter(60);
  const newHits = () => Array.from({ length: 10 }, () => run(world, 1).filter((event) => event.type === "hit" && filter.isNew(event))).flat().length;
  const [kept, snapshot] = [world.copy(), world.snapshot()];
  assert.equal(newHits(), 1);
  victim.despawn();
  world.step();
  const stranger = world.spawn("boss", 3);
  assert.equal(world.units("boss")[0], stranger);
  world.assign(kept);
  assert.equal(world.find(2), victim);
  assert.deepEqual([victim.exists, stranger.exists, world.unit(stranger.id)], [true, false, undefined]);
  assert.equal(newHits(), 0);
  world.restore(snapshot);
  filter.clear();
  assert.equal(newHits(), 1);
  assert.equal(kept.unit(hero.id).key, "剑士");
  assert.throws(() => kept.send([hero], "attack"), /another world/);
});

test("events of one type are those of the whole list, with their fields and ids", () => {
  const { world } = fight();
  const plain = (event) => [{ ...event }, event.payload, event.id()];
  let fields = 0;
  for (let tick = 0; tick < 20; ++tick) {
    world.step();
    for (const type of ["hit", "sprite", "enter"]) {
      const chosen = world.events(type);
      assert.deepEqual(chosen.map(plain), world.events().filter((event) => event.type === type).map(plain));
      fields += chosen.flatMap((event) => Object.keys(event.payload)).length;
    }
  }
  assert.ok(fields > 10);
  assert.throws(() => world.events("hits"), RangeError);
});

test("an event has the same id in two worlds, and a clip's two ends have one source", () => {
  const [first, second] = [fight(), fight()].map(({ world }) => run(world, 1).map((event) => event.id()));
  assert.deepEqual(first, second);
  assert.equal(new Set(first).size, first.length);
  const { world } = fight();
  const clips = Array.from({ length: 30 }, () => run(world, 1).filter((event) => event.name === "HitBox").map((event) => event.source())).flat();
  assert.deepEqual(clips, [clips[0], clips[0]]);
  assert.ok(clips[0] > 0);
});

test("a patch changes the fingerprint, refuses snapshots, and takes saved games and reloads", () => {
  const patch = Bundle.load(patched("skills/attack.json", '"damage": 12', '"damage": 30'));
  const { world, victim } = fight();
  const other = new World(patch);
  assert.notEqual(patch.fingerprint, katana.fingerprint);
  assert.throws(() => other.restore(world.snapshot()), { name: "WazaError", code: "other_data" });
  other.loadGame(world.saveGame());
  world.reload(patch);
  assert.equal(world.bundle().fingerprint, patch.fingerprint);
  assert.equal(run(world, 10).filter((event) => event.type === "reload").length, 1);
  run(other, 10);
  assert.deepEqual([victim.get("hp"), other.find(2).get("hp")], [70, 70]);
});

test("bad data gives diagnostics, and a problem in play is explained", () => {
  assert.throws(
    () => Bundle.load(patched("characters/player.json", '"entry": "idle"', '"entry": "idel"')),
    ({ code, message, diagnostics: [problem] }) => {
      assert.deepEqual([code, problem.severity, problem.code, problem.suggestion, problem.line], ["bad_data", "error", "unknown-state", "idle", 18]);
      assert.match(problem.file, /刀-\w+\/characters\/player.json$/);
      return problem.arguments.includes("idel") && message.includes(problem.text);
    },
  );
  assert.throws(() => Bundle.parse("{", "坏.json"), /坏\.json/);
  assert.throws(() => Bundle.load("nowhere"), { code: "bad_data" });
  // The deepest expression that the format allows must fit the module's stack.
  const deep = `${"(".repeat(190)}1 / move_x${")".repeat(190)}`;
  const world = new World(Bundle.load(patched("characters/player.json", '"enter": "vx = 0"', `"enter": "vx = ${deep}"`)));
  world.spawn("player", 1);
  const problem = run(world, 1).find((event) => event.type === "problem");
  assert.equal(problem.reason, "division_by_zero");
  assert.match(problem.explain().text, /zero/);
});

test("a bundle lists its names and its art", () => {
  assert.deepEqual([katana.fps, katana.warnings], [60, []]);
  assert.deepEqual(katana.names("input", "player").sort(), ["attack", "jump", "roll"]);
  assert.deepEqual(katana.art().sprites.find((sprite) => sprite.sheet === "player" && sprite.name === "idle_1"), {
    sheet: "player", name: "idle_1", image: "images/player.png", rect: { x: 52, y: 2, width: 48, height: 46 },
    originX: 19, originY: 46, isRotated: false, flipX: false, flipY: false,
  });
  const { effects, sounds, models } = arena3d.art();
  assert.deepEqual(effects[3], { name: "bolt", sheet: "effects", hold: 3, loops: true, sprites: ["bolt_0", "bolt_1", "bolt_2", "bolt_3"] });
  assert.deepEqual(sounds[0], { name: "bolt", file: "sounds/bolt.wav" });
  const { clips, ...hero } = models[0];
  assert.deepEqual(hero, { name: "hero", file: "models/hero.glb", scale: 100, forward: "plus_z", rootBone: "root", hiddenMeshes: [], characters: ["hero"] });
  assert.deepEqual(clips[1], { name: "run", file: "models/hero.glb", animation: "run" });
});

test("a unit's levels, aim, statuses, charges and projectiles can be read", () => {
  const world = new World(moba, { arena: { kind: "top_down" } });
  const [mage, alchemist] = [world.spawn("strategist", 2n ** 60n), world.spawn("alchemist", 1, { team: "shu", state: "vault" })];
  alchemist.set("y", 500);
  mage.setLevel("bolt", 3);
  mage.setAim(100, -2.5);
  mage.setTarget(alchemist);
  mage.addStatus("EastWind", alchemist);
  world.step();
  mage.send("skill_3");
  alchemist.setButton("skill_1", true);
  run(world, 10);
  assert.deepEqual([mage.key, mage.skill, mage.skillData("damage"), mage.aim, mage.stacks("EastWind")], [2n ** 60n, "bolt", 20, { x: 100, y: -2.5 }, 1]);
  assert.equal(mage.read().target, alchemist);
  assert.ok(mage.cooldown("bolt") > 0);
  assert.equal(mage.statuses().find((status) => status.name === "EastWind").source, alchemist);
  assert.deepEqual(world.projectiles().map(({ look, vx, owner }) => [look, vx, owner === mage]), [["bolt", 7, true]]);
  assert.deepEqual([alchemist.state, alchemist.charges("vault").max, alchemist.isButtonDown("skill_1")], ["vault", 2, true]);
  assert.deepEqual(alchemist.inputs().at(-1), { button: "skill_1", tick: 1, isDown: true, x: 0, y: 0 });
  mage.clearAim();
  mage.removeStatus("EastWind");
  assert.deepEqual([mage.aim, mage.stacks("EastWind")], [undefined, 0]);
});

test("direct hits, teams, grabs and forced switches work", () => {
  const { world, hero, victim } = fight();
  [hero, victim].forEach((unit) => unit.setTeam("red"));
  run(world, 20);
  victim.hit({ damage: 2.5, stun: 9, stop: 3 });
  world.step();
  assert.deepEqual([victim.get("hp"), victim.read().freeze, victim.combo], [97.5, 3, 1]);
  hero.switchTo("roll");
  assert.equal(hero.state, "roll");
  assert.ok(Array.from({ length: 30 }, () => (world.step(), hero.window("cancel"))).includes(true));

  const ring = new World(duel);
  const [ember, frost] = [ring.spawn("ember", 1), ring.spawn("frost", 2)];
  frost.set("x", 26);
  ember.setButton("throw", true);
  run(ring, 12);
  assert.equal(frost.holder, ember);
});

test("a game can change the arena, find its own contacts, and lower the detail", () => {
  const arena = { kind: "side", floor: true, pushBodies: true, findHits: false, friction: 0.25, walls: [{ x: 500, y: -9, width: 2, height: 9.5 }] };
  const { world, hero, victim } = fight(arena);
  world.setArena({ ...world.arena(), platforms: [{ x: 1, y: -200, width: 3 }] });
  assert.deepEqual(world.arena(), { ...arena, platforms: [{ x: 1, y: -200, width: 3, height: 0 }] });
  run(world, 6);
  world.stepToHit();
  const blade = world.shapes().find((shape) => shape.use === "hit");
  assert.deepEqual([blade.form, blade.spread, blade.unit === hero, victim.get("hp")], ["sector", 130, true, 100]);
  victim.reportContact(blade);
  world.step();
  assert.equal(victim.get("hp"), 88);

  const due = () => Array.from({ length: 9 }, () => (world.step(), hero.isDueForDrawing && hero.ticksSinceDrawn)).filter(Boolean);
  world.setDetail(5000, 0, 100);
  assert.deepEqual(due().slice(1), [3, 3]);
  world.setFullDetail();
  assert.equal(due().length, 9);
});

test("a pacer turns seconds into ticks", () => {
  const pacer = new Pacer(60);
  assert.deepEqual([pacer.ticksFor(2.5 / 60), pacer.owed], [2, 0.5]);
  pacer.setMaxTicks(4);
  assert.equal(pacer.ticksFor(1), 4);
  pacer.dropOwed();
  assert.equal(pacer.ticksFor(0), 0);
});

test("a recorder drops its oldest ticks to stay within its limit", () => {
  const { world } = fight();
  const recorder = new Recorder(world);
  assert.throws(() => recorder.setMemoryLimit(-1), RangeError);
  recorder.setMemoryLimit(12000);
  run(world, 1000);
  assert.ok(recorder.ticks > 0 && recorder.ticks < 500);
});

test("a recorder saves its bytes, also after its world is freed", () => {
  const { world } = fight();
  const recorder = new Recorder(world);
  run(world, 5);
  recorder.restart();
  run(world, 7);
  world.free();
  assert.equal(recorder.ticks, 7);
  recorder.save(`${scratch}/战斗.wazarec`);
  assert.deepEqual(new Uint8Array(readFileSync(`${scratch}/战斗.wazarec`)), recorder.bytes());
  assert.throws(() => recorder.save(scratch), ({ code, diagnostics }) => code === "not_saved" && diagnostics.length === 1);
});

test("misuse throws, and changes nothing", () => {
  const { world, hero, victim } = fight();
  victim.despawn();
  const hash = world.hash();
  for (const [call, error] of [
    [() => victim.get("hp"), { code: "stale_unit" }],
    [() => hero.set("hpp", 1), { code: "unknown_variable", message: /hpp/ }],
    [() => world.spawn("playr", 9), { code: "unknown_character", message: /playr/ }],
    [() => world.spawn("player", "剑士"), { code: "duplicate_key" }],
    [() => world.setColumn("player", "x", [1, 2]), { code: "wrong_size" }],
    [() => world.restore(Uint8Array.of(1, 2, 3)), { code: "damaged_snapshot" }],
    [() => world.restore(new Uint8Array()), { code: "damaged_snapshot" }],
    [() => hero.set("hp", NaN), RangeError],
    [() => hero.set("hp", 1e15), RangeError],
    [() => hero.set("hp", "5"), TypeError],
    [() => hero.set(undefined, 5), TypeError],
    [() => hero.send("attack\0"), RangeError],
    [() => hero.send("revive", { hp: null }), TypeError],
    [() => hero.setButton("attack"), TypeError],
    [() => hero.setLevel("attack", 2 ** 32 + 1), RangeError],
    [() => hero.setTarget({ id: 1n, world }), TypeError],
    [() => hero.hit({ damage: 1, stunn: 3 }), /stunn/],
    [() => world.spawn("player", 1.5), RangeError],
    [() => world.spawn("player", 2n ** 63n), RangeError],
    [() => world.spawn("player", ""), RangeError],
    [() => world.setColumn("player", "x", [NaN]), RangeError],
    [() => world.setArena({ walls: [[0, 0, 1, 1]] }), TypeError],
    [() => world.setReported("Hit", false), /one of switch/],
    [() => world.restore([1]), TypeError],
    [() => world.assign(katana), TypeError],
    [() => new World(katana, { arena: { push_bodies: true } }), /push_bodies/],
    [() => new World(katana, { seed: -1 }), RangeError],
    [() => new Pacer(0), RangeError],
  ]) {
    assert.throws(call, error, String(call));
  }
  assert.equal(world.hash(), hash);
  world.free();
  world.free();
  assert.throws(() => hero.state, /World has been freed/);
});

test("memory grows under a crowd, and what is freed or collected is used again", async () => {
  const { c } = await import(new URL("memory.js", import.meta.resolve("waza")));
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const before = c.HEAPU8.length;
  const world = new World(katana);
  for (let key = 0; key < 20000; ++key) {
    world.spawn("player", key);
  }
  assert.equal(run(world, 1).filter((event) => event.type === "switch" && event.name === "idle").length, 20000);
  assert.ok(c.HEAPU8.length > before);

  const rounds = async (count) => {
    for (let i = 0; i < count; ++i) {
      world.copy().free();
      world.copy();
      await setImmediate();
      collect();
      await setImmediate();
    }
    return c.HEAPU8.length;
  };
  const settled = await rounds(5);
  assert.equal(await rounds(20), settled);
});
