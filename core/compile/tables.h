#pragma once

#include "core/compile/name_index.h"
#include "core/compile/sharing/shared_table.h"
#include "core/compile/skills/skill_tables.h"
#include "core/model/project.h"
#include "waza/event.h"

#include <algorithm>
#include <map>

// A checked project as the runtime reads it. Nothing here changes once it is made.
namespace waza::compiled {

/// The first columns of every character, in the order of model::builtInVariables().
namespace column {
inline constexpr Index hp = 0, x = 1, y = 2, vx = 3, vy = 4, stun = 5, facing = 6, onFloor = 7;
inline constexpr Index builtIns = 8;
} // namespace column

struct Variable {
    Name name; ///< None for a column that holds a target's value, or stands in for a status.
    expr::ValueType type = expr::ValueType::Number;
    bool isModified = false;
    Fixed initial;
};

/// A value of the target's or the owner's that is copied into a column as each phase begins.
struct TargetRead {
    Name name;
    Index column = 0;
    Index builtIn = none; ///< The other unit's column, where it is the same in all, and unmodified.
};

struct Handler {
    ObjectId source = 0;
    Name on;
    Program when;
    Actions actions;
    friend bool operator==(const Handler&, const Handler&) = default;
};

struct Input {
    Name name;
    int buffer = 0;
    Name release;
};

/// A button, or else a direction, in which `x` is 1 for forward.
struct CommandStep {
    Name button; ///< The event that the step sends: the button's own, or its `release`.
    int x = 0;
    int y = 0;
    Name input; ///< The button itself.
    model::StepMode mode = model::StepMode::Any;
    int frames = 0;
};

struct Command {
    ObjectId source = 0;
    Name event;
    std::vector<CommandStep> steps;
    int within = 0;
};

struct Axes {
    Index x = none;
    Index y = none;
    Fixed deadZone;
};

struct Modifier {
    Index variable = 0;
    Program add;
    Program scale;
    friend bool operator==(const Modifier&, const Modifier&) = default;
};

constexpr std::uint8_t flagBit(model::StatusFlag flag) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(flag));
}

struct Immunity {
    std::vector<Index> statuses;
    std::vector<Name> tags;
    friend bool operator==(const Immunity&, const Immunity&) = default;
};

/// A status has the same index in every character.
struct Status {
    Name name;
    std::uint8_t flags = 0; ///< Of flagBit().
    Program frames, maxStacks, period;
    Actions each;
    std::vector<Modifier> modifiers;
    std::vector<Name> sourceReads; ///< What it keeps of its maker.
    std::vector<Handler> handlers;
    ObjectId source = 0;
    std::vector<Name> tags;
    model::Stacking stacking = model::Stacking::Strongest;
    Immunity immunity;
    std::vector<Name> blockedTags; ///< Of skills.
    Fixed guardArc = 180;
    Actions onAdd, onExpire, onRemove;
    Name icon, effect;

    bool hasActions() const { return !onAdd.empty() || !onExpire.empty() || !onRemove.empty(); }
    friend bool operator==(const Status&, const Status&) = default;
};

/// A bit for each layer, the first lowest.
using Layers = std::uint8_t;
static_assert(limits::layers <= 8);

struct Layer {
    Name name;
    Index entry = 0; ///< A leaf.
    Name mask;
};

/// A line of `play` or of `redirect`.
struct Choice {
    Program when;
    Index then = none; ///< A skill or a leaf.
    friend bool operator==(const Choice&, const Choice&) = default;
};

struct Transition {
    ObjectId source = 0;
    Index to = 0; ///< A leaf.
    Name on;
    Program when;
    Index skill = none;
    bool restart = false;
    Actions actions;
    friend bool operator==(const Transition&, const Transition&) = default;
};

struct Candidate {
    Index transition = 0;
    bool isFromAny = false;
    friend bool operator==(const Candidate&, const Candidate&) = default;
};

struct State {
    Name name;
    ObjectId source = 0;
    std::vector<Index> path; ///< From the outermost group to itself.
    Index leaf = 0;          ///< Itself, or where a group's entries lead.
    bool hasUpdates = false; ///< It, or a group around it.
    bool isSealed = false;
    std::vector<Choice> play;
    std::vector<Choice> redirect;
    Actions enter, update, exit, refresh;
    std::vector<Candidate> candidates; ///< A leaf's transitions, in the order tried.
    std::vector<Handler> handlers;
    Index layer = 0;
    Layers interrupts = 0;       ///< As it is entered.
    Layers interruptsInPath = 0; ///< It, or a group around it.
    Layers blocks = 0;           ///< Likewise.
    friend bool operator==(const State&, const State&) = default;
};

/// How many groups a switch from one leaf to another neither leaves nor enters.
inline std::size_t groupsAroundBoth(const State& from, const State& to) {
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(from.path, to.path).in1 - from.path.begin());
    return std::min(shared, from.path.size() - 1);
}

struct DecisionTable;

using Texts = std::map<Name, std::string>;

/// The same as Texts, in a fifth of the memory.
class PackedTexts {
public:
    PackedTexts() = default;
    explicit PackedTexts(const Texts& texts);

    /// Empty for a name that it lacks. A zero follows the text.
    std::string_view find(Name name) const;

private:
    std::vector<Name> names_;           ///< In order.
    std::vector<std::uint32_t> starts_; ///< In `letters_`, with the end of the last.
    std::string letters_;
};

/// Items that follow each other in a skill, and also in the order of all the character's ids.
struct ItemRun {
    ObjectId firstId = 0;
    Index skill = 0;
    Index first = 0;
    Index end = 0;
    friend bool operator==(const ItemRun&, const ItemRun&) = default;
};

struct Character {
    Name name;
    std::vector<Variable> variables;
    NameIndex variablesByName;
    std::vector<TargetRead> targetReads, ownerReads;
    std::vector<Name> otherReads;
    std::vector<Name> dataNames;
    std::vector<Input> inputs;
    std::optional<Axes> axes;
    std::vector<Command> commands;
    std::vector<Handler> handlers;
    std::vector<Name> handledEvents; ///< By it, its states or any status; in order.
    SharedRows<Status> statuses;
    SharedRows<Skill> skills;
    SharedTable<State> states;
    SharedTable<Transition> transitions;
    std::vector<Layer> layers = std::vector<Layer>(1);
    Program gravity, juggleBudget, comboScaling, cornerPush, turnRate;
    Immunity immunity;
    std::optional<Shared<model::Model>> model;
    Index heading = none; ///< Its variable of that name.
    std::optional<Box> body;
    Animation restSprite;
    Index maxHp = none; ///< Its variable of that name.
    /// A column with no name. It holds that variable as it last read or, where there is none, the
    /// unit's starting `hp` if that was above the character's.
    Index knownMaxHp = 0;

    // What its actions and tracks can do.
    bool retargets = false;
    bool retargetsVictims = false;
    bool attaches = false;
    bool clashes = false;
    bool playsModelClips = false;
    bool readsOthersInMove = false; ///< The Move phase may read its target or its owner.
    bool holdsCooldowns = false;    ///< Some cooldown starts as its skill ends.

    std::shared_ptr<const DecisionTable> decisions; ///< For the fast path.
    SharedTable<ItemRun> itemRuns;                  ///< In order. See markOfItem().
    SharedTable<Name> eventNames;                   ///< For Bundle::names().

    // For the next compile, and for reading names back. Empty where Project::packedSource is given.
    Shared<model::Character> source;               ///< With what it inherits.
    std::vector<Shared<model::Character>> lineage; ///< It and its bases, as written.
    std::vector<Shared<model::Skill>> sourceSkills;
    Diagnostics diagnostics;
    Texts texts;
    std::uint64_t fingerprint = 0;

    /// `none` for a name that is no variable's.
    Index columnOf(Name variable) const {
        return variablesByName.find(variable, [&](Index row) { return variables[row].name; });
    }
    /// Past the end of every skill's data for a name that none has.
    Index dataSlot(Name data) const;
    /// 0 for an event that is none of its `inputs`.
    int bufferOf(Name event) const;
    /// The skill of that name, or one that has it as its last base, or `none`.
    Index skillOrVariant(Name skill) const;
    /// Stands for a clip or keyframe of its skills. Unlike an object's id, it does not depend on
    /// what else was loaded. 0 for any other object.
    std::uint64_t markOfItem(ObjectId item) const;
};

struct EventDeclaration {
    Name name;
    std::vector<Datum> defaults;
};

struct Memo;

/// Raise it in a release that makes another fight of the same data and inputs.
inline constexpr int rulesVersion = 2;

/// See core/runtime/snapshot/packed_source.h.
using PackedSource = std::shared_ptr<const std::vector<std::byte>>;

struct Project {
    /// In a bundle that a game has loaded, it has only `fps` and `models`. Code that may be given
    /// such a bundle asks runtime::sourceOf().
    model::Project source;
    PackedSource packedSource; ///< Only in such a bundle.
    std::vector<std::shared_ptr<const Character>> characters;
    NameIndex charactersByName;
    std::vector<EventDeclaration> events;
    std::vector<Name> otherReads;  ///< What each party to a hit is told of the other.
    std::vector<Name> targetReads; ///< What any character reads of a target.
    bool retargetsVictims = false;
    bool hasClashes = false;
    std::vector<Name> eventNames; ///< For Bundle::names().
    Texts texts;
    PackedTexts packedTexts; ///< With `packedSource`, in place of its own and its characters'.
    std::uint64_t fingerprint = 0; ///< Of all that decides a fight.
    std::uint64_t surroundings =
        0; ///< Of what a character depends on outside itself and its skills.

    std::shared_ptr<const Memo> memo; ///< What the next compile need not work out again.

    /// Empty for a name that the project does not hold.
    std::string_view text(Name name) const;
    /// `none` for a name that is no character's.
    Index characterIndex(Name name) const {
        return charactersByName.find(name, [&](Index row) { return characters[row]->name; });
    }
};

/// The place of `name` in a table of variables, skills, states or statuses, or `none`.
template <class Table> Index indexOf(const Table& table, Name name) {
    for (std::size_t i = 0; name && i < table.size(); ++i) {
        if (table[i].name == name) {
            return static_cast<Index>(i);
        }
    }
    return none;
}

inline bool haveCommonName(const std::vector<Name>& one, const std::vector<Name>& other) {
    return std::ranges::find_first_of(one, other) != one.end();
}

/// Adds `name` to a short list, unless it is there.
inline void addOnce(std::vector<Name>& names, Name name) {
    if (std::ranges::find(names, name) == names.end()) {
        names.push_back(name);
    }
}

Datum datumOf(Name name, const Scalar& value);
Datum datumOf(Name name, Fixed value, expr::ValueType type);

} // namespace waza::compiled
