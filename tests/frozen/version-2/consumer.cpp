#include <waza/art.h>
#include <waza/event_filter.h>
#include <waza/machine.h>
#include <waza/recorder.h>
#include <waza/saved_game.h>

#include <iostream>

// It uses the names that version 2 added. The program of version 1 has the rest.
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

template <class Enum> constexpr bool countUp(int next, std::initializer_list<Enum> values) {
    for (const Enum value : values) {
        if (static_cast<int>(value) != next++) {
            return false;
        }
    }
    return true;
}

static_assert([] {
    using enum EventType;
    return countUp(35, {Keyframe, StatusResisted, Bounce, Clash, CornerPush, Drop});
}());
static_assert([] {
    using enum Reason;
    return countUp(
        28, {Overflow, GrabFailed, GrabBroken, NoRoom, Clashed, MaxVictims, TooManyProjectiles});
}());
static_assert([] {
    using enum NameKind;
    return countUp(0, {Character, Skill, Status, Event, Variable, State, Input, Layer});
}());
static_assert([] {
    using enum LiveSolid::Form;
    return countUp(0, {Sphere, Capsule, Box, Cylinder, Sector});
}());
static_assert([] {
    using enum ModelArt::Forward;
    return countUp(0, {PlusZ, MinusZ, PlusX, MinusX});
}());
static_assert(countUp(3, {ArenaKind::ThreeD}));
static_assert(hasGroundPlane(ArenaKind::ThreeD) && !hasGroundPlane(ArenaKind::Side));
static_assert(Vector3{.x = 1, .y = 2, .z = 3} != Vector3{});
static_assert(Recorder::defaultMemoryLimit == 33'554'432);

void useBundle(const Bundle& bundle) {
    check(bundle.names(NameKind::Character).size() == 4);
    check(bundle.names(NameKind::Layer, "hero") == std::vector<Name>{"main", "arms"});
    check(bundle.fingerprint() != Bundle::parse(R"({"tracks": []})")->fingerprint());

    const std::vector<ModelArt> models = modelsOf(bundle);
    const ModelArt& model = models.at(2);
    check(model.name == "rig" && model.file == "project/models/rig/rig.gltf" && model.scale == 90);
    check(model.forward == ModelArt::Forward::MinusZ && model.rootBone == "hips");
    check(model.hiddenMeshes.at(0) == "cape" && model.characters.at(0) == "knight");
    const ModelArt::Clip& clip = model.clips.at(1);
    check(clip.name == "wave" && clip.file == "project/models/wave/wave.gltf" &&
          clip.animation == "mixamo.com");
}

void playTo(World& world, int tick) {
    while (world.tick() < tick) {
        world.step();
    }
}

void readKit(const Bundle& bundle) {
    World world(bundle);
    const UnitId unit = world.spawn("hero", 1).unit;
    accept(world.send(unit, "fire"));
    accept(world.addStatus(unit, "Burn", unit));
    playTo(world, 2);

    std::vector<LiveLayer> layers;
    world.listLayers(unit, layers);
    const LiveLayer& arms = layers.at(1);
    check(arms.name == "arms" && arms.state == "throw" && arms.lastState == "carry");
    check(arms.skill == "volley" && arms.frame == 1 && !arms.isBlocked && arms.pose.sprite == "b");
    std::vector<LiveStatus> statuses;
    world.listStatuses(unit, statuses);
    const LiveStatus& burn = statuses.at(0);
    check(burn.name == "Burn" && burn.stacks == 1 && burn.framesLeft == 28 && burn.source == unit);
    check(burn.icon == "spark" && burn.effect == "spark");
    const Charges charges = world.charges(unit, "volley");
    check(charges.left == 2 && charges.max == 3 && charges.recharge == 48);
}

void readModel(const Bundle& bundle) {
    World world(bundle, 0, {.kind = ArenaKind::ThreeD});
    const UnitId unit = world.spawn("knight", 1).unit;
    accept(world.set(unit, "heading", 90));
    playTo(world, 2);
    accept(world.send(unit, "attack"));
    playTo(world, 4);
    check(world.heading(unit) == 90);

    std::vector<LiveLayer> layers;
    world.listLayers(unit, layers);
    const ClipTime playing = layers.at(0).playing;
    check(playing.clip == "cut" && playing.seconds == Fixed::fromRaw(1000));
    check(layers[0].fading.clip == "wave" && layers[0].weight < 1 && layers.at(1).mask == "arm");
    std::vector<LiveSolid> solids;
    world.listSolids(solids);
    const LiveSolid& solid = solids.at(0);
    check(solid.use == LiveShape::Use::Hurt && solid.form == LiveSolid::Form::Capsule);
    check(solid.unit == unit && solid.id == 0 && solid.source != 0 && solid.radius == 20);
    check(solid.from.z < solid.to.z && solid.halfAxes[2] == Vector3{});
    check(solid.direction == 0 && solid.spread == 0);
}

void rollBackAndSave(const Bundle& bundle) {
    World world(bundle, 0, {.platforms = {{0, -20, 50}}});
    Recorder recorder(world);
    recorder.setMemoryLimit(Recorder::defaultMemoryLimit * 2);
    const UnitId unit = world.spawn("hero", 1).unit;
    const std::vector<std::byte> saved = saveGame(world);
    world.step();
    const std::uint64_t id = world.eventId(world.events().front());
    EventFilter filter(60);
    check(filter.isNew(world, world.events().front()));

    accept(loadGame(world, saved));
    world.step();
    check(world.eventId(world.events().front()) == id);
    check(!filter.isNew(world, world.events().front()));
    filter.clear();
    check(filter.isNew(world, world.events().front()));
    check(world.isDueForDrawing(unit) && world.ticksSinceDrawn(unit) == 1);

    Arena arena = world.arena();
    arena.platforms.at(0).x = 5;
    accept(world.setArena(arena));
    check(world.arena().platforms.at(0).x == 5 && recorder.ticks() == 1);
}

struct Carrying : State {
    static inline std::string calls;

    void enter(Unit& unit) override {
        check(unit.layer() == "arms");
        calls += unit.isRestoring() ? " again" : "enter";
    }
};

void useStateClasses(const Bundle& bundle) {
    World world(bundle);
    Director director(world);
    accept(director.attach<Carrying>("hero", "carry"));
    const UnitId unit = world.spawn("hero", 1).unit;
    director.step();
    const World kept = world;
    accept(director.switchTo(unit, "throw"));
    world = kept;
    director.step();
    check(Carrying::calls == "enter again");
    check(Unit(director, unit, {}, "arms").layer() == "arms");

    Machine machine;
    accept(machine.add("idle"));
    const std::vector<std::byte> snapshot = machine.snapshot();
    machine.update();
    accept(machine.restore(snapshot));
    check(machine.tick() == 0);
}

} // namespace

int main(int argc, char** argv) {
    const Result<Bundle> bundle = Bundle::load(argc == 2 ? argv[1] : "");
    if (!bundle) {
        std::cerr << bundle.diagnostics.front().toString() << '\n';
        return 1;
    }
    useBundle(*bundle);
    readKit(*bundle);
    readModel(*bundle);
    rollBackAndSave(*bundle);
    useStateClasses(*bundle);
    return failures == 0 ? 0 : 1;
}
