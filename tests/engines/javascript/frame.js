// frame KATANA UNITS TICKS: as frame.cpp, from JavaScript.
import { Bundle, World } from "waza";

const world = new World(Bundle.load(process.argv[2]));
const [count, ticks] = process.argv.slice(3).map(Number);
for (let i = 0; i < count; ++i) {
  const unit = world.spawn("player", i);
  unit.set("x", (i >> 1) * 400 + (i % 2) * 40);
  unit.set("facing", i % 2 === 0 ? 1 : -1);
  unit.set("hp", 1_000_000);
}

const moves = new Int32Array(count);
let xs, ys, table;
let checksum = 0;

function frame(tick) {
  const units = world.units("player");
  const attackers = [];
  for (let i = 0; i < units.length; ++i) {
    moves[i] = ((Math.trunc(tick / 10) + (i >> 1)) % 3) - 1;
    if ((tick + i * 7) % 45 === 0) {
      attackers.push(units[i]);
    }
  }
  world.setColumn("player", "move_x", moves);
  world.send(attackers, "attack");
  world.step();

  let sum = 0;
  for (const hit of world.events("hit")) {
    sum += Math.trunc(hit.field("damage"));
  }
  xs = world.column("player", "x", xs);
  ys = world.column("player", "y", ys);
  table = world.read(units, table);
  for (let i = 0; i < units.length; ++i) {
    sum += Math.trunc(xs[i]) + Math.trunc(ys[i]) + table.frame(i) + (table.sprite(i) ? 1 : 0);
  }
  checksum += sum;
}

for (let tick = 0; tick < ticks; ++tick) {
  frame(tick);
}
const start = process.hrtime.bigint();
for (let tick = ticks; tick < 2 * ticks; ++tick) {
  frame(tick);
}
console.log(`${(process.hrtime.bigint() - start) / BigInt(ticks)} ${checksum} ${world.hash().toString(16).padStart(16, "0")}`);
