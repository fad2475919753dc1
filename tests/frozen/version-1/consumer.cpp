#include <waza/art.h>
#include <waza/link.h>
#include <waza/machine.h>
#include <waza/recorder.h>

#include <array>
#include <iostream>

using namespace waza;

namespace {

int failures = 0;

void check(bool holds, int line = __builtin_LINE()) {
    if (!holds) {
        std::cerr << "consumer.cpp:" << line << " no longer holds\n";
        ++failures;
    }
}

void accept(Fault fault, int line = __builtin_LINE()) {
    check(fault == Fault::None, line);
}

template <class Enum> constexpr bool countUp(std::initializer_list<Enum> values) {
    int next = 0;
    for (const Enum value : values) {
        if (static_cast<int>(value) != next++) {
            return false;
        }
    }
    return true;
}

static_assert([] {
    using enum Fault;
    return countUp({None, StaleUnit, UnknownCharacter, UnknownVariable, UnknownState, UnknownSkill,
                    UnknownStatus, UnknownField, WrongType, WrongSize, DuplicateKey,
                    DamagedSnapshot, OtherData, AlreadyStarted, BadData, UnknownInput, InsideTick});
}());
static_assert([] {
    using enum Stepped;
    return countUp({Ran, Paused});
}());
static_assert([] {
    using enum EventType;
    return countUp({Switch,
                    Enter,
                    Exit,
                    Refresh,
                    SkillStart,
                    SkillEnd,
                    ClipBegin,
                    ClipEnd,
                    FrameEvent,
                    Hit,
                    StatusAdded,
                    StatusRemoved,
                    Sprite,
                    Effect,
                    Sound,
                    Camera,
                    ProjectileStart,
                    ProjectileEnd,
                    Displace,
                    Problem,
                    Send,
                    InputExpired,
                    Miss,
                    Handler,
                    HitChanged,
                    HitCancelled,
                    Heal,
                    Command,
                    Repeat,
                    Target,
                    Spawn,
                    Despawn,
                    Attach,
                    Detach,
                    Reload});
}());
static_assert([] {
    using enum Reason;
    return countUp({None,        Entry,          Transition,   Reaction,       Keyframe, Forced,
                    Finished,    Interrupted,    Hit,          Armor,          Guard,    Removed,
                    Expired,     Spent,          Blocked,      Invulnerable,   SameTeam, AlreadyHit,
                    Dead,        WrongHeight,    JuggleBudget, DivisionByZero, Cycle,    Help,
                    NotAffected, ConditionFalse, HandlerLoop,  TooManyUnits});
}());
static_assert([] {
    using enum Datum::Kind;
    return countUp({Number, Truth, Text});
}());
static_assert([] {
    using enum ArenaKind;
    return countUp({Side, TopDown, Off});
}());
static_assert([] {
    using enum Severity;
    return countUp({Warning, Error});
}());
static_assert([] {
    using enum LiveShape::Use;
    return countUp({Hurt, Hit, Projectile});
}());
static_assert([] {
    using enum LiveShape::Form;
    return countUp({Box, Circle, Sector});
}());
static_assert(Name("idle").hash() == 0x1e9b04c54923ae13U && !Name() &&
              Name::fromHash(7).hash() == 7);
static_assert(Fixed::scale == 10000 && Fixed::fromRaw(15000).toInt() == 1 &&
              Fixed(2).raw() == 20000);
static_assert(Datum::ofText("a", "b").text() == "b" && Datum::ofTruth("a", true).value == 1);

void useNumbers() {
    Fixed number =
        Fixed::parse("1.5").value_or(0) * 4 / 3 % 5 + Fixed::fromDouble(0.25) - -Fixed(1);
    number += 2;
    number -= 1;
    check(number.toString() == "4.25" && number.toDouble() > 4 && number < Fixed::max());
}

void useDiagnostics() {
    const Result<Bundle> bad = Bundle::parse(R"({"tracks": [], "length": "x"})", "bad.json");
    check(!bad && !bad.value && hasErrors(bad.diagnostics));
    const Diagnostic& first = bad.diagnostics.at(0);
    const Place& place = first.place;
    check(first.severity == Severity::Error && first.code == "wrong-type" &&
          !first.pattern.empty());
    check(!first.arguments.empty() && first.suggestion.empty() &&
          first.toString().size() > first.message().size());
    check(place.file == "bad.json" && place.pointer == "/length" && place.line == 1 &&
          place.column > 1);
    check(Place{.object = 1, .field = "a", .spanStart = 1, .spanLength = 1} != place);
}

void useArt(const Bundle& bundle) {
    const Art art = artOf(bundle);
    const Art::Sprite& sprite = art.sprites.at(1);
    check(sprite.sheet == "art" && sprite.name == "b" && sprite.image == "project/images/art.png");
    check(sprite.rect == Box{.x = 2, .y = 0, .width = 2, .height = 2} &&
          art.sprites[0].origin == Point{.x = 1, .y = 2});
    check(sprite.rotated && sprite.flipX && sprite.flipY);
    const Art::Effect& effect = art.effects.at(0);
    check(effect.name == "spark" && effect.sheet == "art" && effect.sprites.size() == 2 &&
          effect.hold == 2 && effect.loop);
    check(art.sounds.at(0).name == "tick" && art.sounds[0].file == "project/sounds/tick.wav");
}

void giveInputs(World& world, UnitId a, UnitId b) {
    accept(world.set(b, "x", 40));
    accept(world.setTruth(b, "on_floor", true));
    accept(world.setColumn("hero", "mp", std::array{Fixed(9)}));
    accept(world.setColumn("hero", "move_y", std::array<std::int32_t, 1>{0}));
    accept(world.send(world.units("shade"), "swing"));
    accept(world.send(b, "swing",
                      std::array{Datum{.name = "force", .value = 2, .kind = Datum::Kind::Number}}));
    accept(world.setButton(a, "attack", true));
    accept(world.setAim(a, Point{40, -20}));
    accept(world.addStatus(b, "Burn", a));
    check(world.stacks(b, "Burn") == 1);
    accept(world.removeStatus(b, "Burn"));
    accept(world.setTarget(a, b));
    accept(world.setTeam(b, "blue"));
    accept(world.setLevel(a, "slash", 2));
    world.setDetail({}, 1000);
    world.setFullDetail();
    world.setReported(EventType::Miss, true);
}

void readUnit(const World& world, UnitId a, UnitId b) {
    check(world.contains(a) && world.find("a") == a && world.key(b).number == 2 &&
          world.key(a).name == "a");
    check(world.units().size() == 2 && world.column("hero", "mp").size() == 1 &&
          world.character(b) == "shade");
    check(world.state(a) == "attack" && world.lastState(a) == "idle" && world.skill(a) == "slash");
    check(world.frame(a) == 4 && world.skillData(a, "damage") == 8 && !world.window(a, "chain"));
    check(world.cooldown(a, "slash") == 1 && world.freeze(a) == 2 && world.combo(a) == 0);
    check(world.target(a) == b && !world.owner(a) && !world.holder(a) &&
          world.aim(a) == Point{40, -20});
    check(world.height(a) == 0 && world.maxHp(a) == 200 && world.get(b, "hp") < 60 &&
          world.isButtonDown(a, "attack"));
    const Pose pose = world.pose(a);
    check(pose.sheet == "art" && pose.sprite == "a" && pose.offset == Point{1, 0});
    std::vector<PastInput> inputs;
    world.listInputs(a, inputs);
    const PastInput& input = inputs.at(0);
    check(input.tick == 0 && input.button == "attack" && input.isDown && input.x == 0 &&
          input.y == 0);
}

void useWorld(const Bundle& bundle) {
    World world(bundle, 1,
                Arena{.kind = ArenaKind::Side,
                      .floor = true,
                      .walls = {{500, -50, 9, 50}},
                      .platforms = {{.x = -300, .y = -20, .width = 9}},
                      .friction = 0,
                      .pushBodies = false,
                      .findHits = false});
    const Link link(world, "frozen");
    check(!link.isAttached() && !hasErrors(link.problems()));
    Recorder recorder(world);
    const Spawned spawned =
        world.spawn("hero", "a", {.team = "red", .state = "idle", .skill = "stand"});
    accept(spawned.fault);
    const UnitId a = spawned.unit;
    const UnitId b = world.spawn("shade", 2).unit;
    check(a.index != b.index && a.generation != 0);
    giveInputs(world, a, b);
    while (world.tick() < 4) {
        check(world.step() == Stepped::Ran);
    }
    world.stepToHit();
    std::vector<LiveShape> shapes;
    world.listShapes(shapes);
    for (const LiveShape& shape : shapes) {
        if (shape.use == LiveShape::Use::Hit) {
            check(shape.form == LiveShape::Form::Box && shape.unit == a && shape.id != 0 &&
                  shape.source != 0);
            check(shape.box.width == 50 && shape.direction != 90 && shape.spread == 0);
            accept(world.reportContact(shape, b));
        }
    }
    world.step();
    int hits = 0;
    for (const Event& event : world.events()) {
        if (event.type == EventType::Hit) {
            check(event.reason == Reason::Hit && event.tick == 4 && event.unit == a &&
                  event.other == b);
            check(event.name == "slash" && !event.detail && event.source != 0 &&
                  world.field(event, "damage") == 7);
            check(world.payload(event).size() == event.payloadSize);
            ++hits;
        }
    }
    check(hits == 1);
    readUnit(world, a, b);

    World copy = world;
    accept(copy.switchTo(b, "cast", "咒语"));
    accept(copy.hit(a, {.attacker = b, .damage = 1, .stun = 2, .stop = 0, .reaction = "blown"}));
    accept(copy.despawn(b));
    check(describe(copy.despawn(b)) == describe(Fault::StaleUnit) && copy.hash() != world.hash());
    accept(copy.restore(world.snapshot()));
    check(copy.hash() == world.hash());
    accept(copy.reload(world.bundle()));
    std::vector<LiveProjectile> projectiles{{.id = 1,
                                             .owner = a,
                                             .look = "spark",
                                             .position = {},
                                             .velocity = {},
                                             .facing = 1,
                                             .age = 0,
                                             .turn = 0,
                                             .height = 0}};
    world.listProjectiles(projectiles);
    check(projectiles.empty());
    check(recorder.ticks() == 5 && !recorder.bytes().empty() && hasErrors(recorder.save("")));
    recorder.restart();
    check(bundle.fps() == 30 && bundle.text("hero") == "hero");
    check(bundle.explain({.type = EventType::Problem, .reason = Reason::Cycle}, {}).code ==
          "redirect-cycle");
}

struct Swinging : State {
    static inline std::string calls;

    void enter(Unit& unit) override {
        calls += unit.skillName();
        check(unit.state() == "swing" && unit.lastState() && unit.skill() == "cut" &&
              unit.skillData("n") == 3);
        accept(unit.set("count", unit.get("count") + 1));
        check(unit.world().contains(unit.id()) && unit.switchTo("nowhere") == Fault::UnknownState);
    }
    void update(Unit& /*unit*/) override { calls += " update"; }
    void exit(Unit& /*unit*/) override { calls += " exit"; }
    void refresh(Unit& /*unit*/) override { calls += " refresh"; }
    void frameEvent(Unit& /*unit*/, Name /*event*/, Payload /*payload*/) override {
        calls += " event";
    }
    void skillStopped(Unit& /*unit*/, Reason /*reason*/) override { calls += " stopped"; }
    void reset() override { calls += " reset"; }
};

void useMachine() {
    enum class Mode : std::uint8_t { Rest };
    Machine machine(60, 1);
    accept(machine.addSkill({.name = "cut",
                             .length = 2,
                             .events = {{.frame = 1, .event = "edge"}},
                             .data = {{.name = "n", .value = 3}},
                             .loop = false}));
    accept(machine.addVariable("count", 1));
    accept(machine.add<Swinging>("swing", "cut"));
    accept(machine.add(Mode::Rest, StateFactory([] { return std::make_unique<State>(); })));
    accept(machine.setEntry(Mode::Rest));
    accept(machine.map("swing", "end", Mode::Rest));
    accept(machine.on(Mode::Rest, "go", [](Unit& /*unit*/, Payload payload) -> StateId {
        return payload["n"] == 1 && payload.data.size() == 1 && !payload.text("t") ? "swing"
                                                                                   : StateId();
    }));
    machine.onFault([](Fault /*fault*/, StateId /*state*/) { check(false); });
    machine.setDetail({}, 100);
    machine.setFullDetail();
    machine.update();
    accept(machine.send("go", {{"n", 1}}));
    check(machine.advance(4.5 / 60, [](int /*tick*/) {}) == 4 && machine.tick() == 5);
    check(machine.payload(machine.events().front()).data.size() < 2 && machine.pacer().owed() < 1);
    check(Swinging::calls == "cut update update event stopped exit reset");
    check(machine.state() == Mode::Rest && machine.lastState().name() == "swing" &&
          machine.stateName() == StateId::textOf(Mode::Rest));
    accept(machine.set("count", machine.get("count")));
    accept(machine.switchTo(Mode::Rest));
    check(machine.get("count") == 2);
}

void useDirector(const Bundle& bundle) {
    World world(bundle);
    Director director(world);
    const UnitId unit = director.world().spawn("hero", 1).unit;
    accept(director.attach<State>("hero", "free"));
    accept(director.map("hero", "free", "go", "recover"));
    accept(director.on("hero", "*", "stay",
                       Handler([](Unit& /*unit*/, Payload /*payload*/) { return StateId(); })));
    director.onFault([](UnitId /*unit*/, Fault /*fault*/, StateId /*state*/) { check(false); });
    director.stepToHit();
    director.step();
    world.send(unit, "go");
    director.pacer().setMaxTicks(2);
    check(director.advance(1) == 2 && world.state(unit) == "recover");
    check(director.payload(director.events().front()).data.empty());
    accept(director.switchTo(unit, "dead"));
    Pacer pacer(10);
    check(pacer.ticksFor(0.25) == 2);
    pacer.dropOwed();
    check(pacer.owed() == 0);
}

} // namespace

int main(int argc, char** argv) {
    const Result<Bundle> bundle = Bundle::load(argc == 2 ? argv[1] : "");
    if (!bundle) {
        std::cerr << bundle.diagnostics.front().toString() << '\n';
        return 1;
    }
    useNumbers();
    useDiagnostics();
    useArt(*bundle);
    useWorld(*bundle);
    useMachine();
    useDirector(*bundle);
    return failures == 0 && bundle->fps() == 30 ? 0 : 1;
}
