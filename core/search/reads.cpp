#include "core/search/reads.h"

#include "core/base/each_value.h"
#include "core/compile/compile.h"
#include "core/expr/probe.h"
#include "core/expr/syntax.h"

#include <ranges>
#include <set>

namespace waza::search {
namespace {

using expr::Syntax;

std::optional<Syntax> syntaxOf(const std::string& text) {
    Result<Syntax> syntax = expr::parseExpression(text);
    return syntax ? std::move(syntax.value) : expr::parseAction(text).value;
}

class ReadFinder {
public:
    explicit ReadFinder(const Controls& controls) : controls_(&controls) {}

    Reads in(const std::string& text) {
        const auto [known, isNew] = known_.try_emplace(text);
        if (const std::optional<Syntax> syntax = isNew ? syntaxOf(text) : std::nullopt) {
            add(*syntax, known->second);
        }
        return known->second;
    }
    Reads in(View value) {
        Reads reads;
        forEachExpression(value, [&](const std::string& text, const Field&) { reads |= in(text); });
        return reads;
    }
    Reads in(const expr::Program& program) { return program ? in(program.text()) : Reads(); }
    Reads in(const compiled::Actions& actions) {
        Reads reads;
        for (const expr::Action& action : actions) {
            (reads |= in(action.value)) |= in(action.second);
        }
        return reads;
    }

private:
    void add(const Syntax& syntax, Reads& reads) const {
        if (syntax.kind == Syntax::Kind::Name) {
            const std::pair<std::string_view, unsigned> parts[] = {
                {controls_->x.text, Reads::x},
                {controls_->y.text, Reads::y},
                {"state_ticks", Reads::stateTicks},
                {"last", Reads::last},
                {"frame", Reads::frame}};
            for (const auto& [name, part] : parts) {
                reads.parts |= syntax.name == name ? part : 0;
            }
            reads.parts |= syntax.qualifier == "event" ? Reads::event : 0;
            for (Index index = 0; index < controls_->buttons.size(); ++index) {
                const Button& button = controls_->buttons[index];
                if (button.kind == Button::Kind::Variable && button.text == syntax.name) {
                    reads.buttons |= bitOf(index);
                }
            }
        } else if (syntax.kind == Syntax::Kind::Call && !syntax.operands.empty()) {
            const Index button = controls_->buttonOf(syntax.operands.front().name);
            if (button != none && (syntax.name == "held" || syntax.name == "held_for")) {
                reads.buttons |= bitOf(button);
            }
            reads.parts |= syntax.name == "held_for" ? Reads::heldFor : 0;
            reads.parts |= syntax.name == "tagged" ? Reads::event : 0;
        }
        for (const Syntax& operand : syntax.operands) {
            add(operand, reads);
        }
    }

    const Controls* controls_;
    std::map<std::string, Reads> known_;
};

Reads readsToLeave(const compiled::Character& character, const compiled::State& state,
                   ReadFinder& finder) {
    Reads reads;
    for (const compiled::Candidate each : state.candidates) {
        const compiled::Transition& way = character.transitions[each.transition];
        Reads own = finder.in(way.when);
        // Where it leads, it reads the same counters anew, but for its `do` and redirects.
        own |= finder.in(way.actions);
        for (const compiled::Choice& redirect : character.states[way.to].redirect) {
            own.parts |= finder.in(redirect.when).parts & (Reads::stateTicks | Reads::frame);
        }
        own.parts &= way.on ? ~Reads::event : ~0U;
        reads |= own;
    }
    return reads;
}

/// Of entering a state, and each that its redirects can lead to.
Reads readsOfLandings(const compiled::Character& character, Index state,
                      const std::vector<Reads>& toEnter, ReadFinder& finder) {
    Reads reads;
    std::vector<Index> landings{state};
    for (std::size_t next = 0; next < landings.size(); ++next) {
        reads |= toEnter[landings[next]];
        for (const compiled::Choice& redirect : character.states[landings[next]].redirect) {
            reads |= finder.in(redirect.when);
            if (std::ranges::count(landings, redirect.then) == 0) {
                landings.push_back(redirect.then);
            }
        }
    }
    return reads;
}

bool isAlikeOnAllFrames(const compiled::Skill& skill) {
    using namespace compiled;
    return skill.loop && !skill.hasRootMotion &&
           std::ranges::all_of(skill.items, [&](const Item& item) {
               const bool isSeenOnly = item.is<Animation>() || item.is<Effect>() ||
                                       item.is<Sound>() || item.is<Camera>() ||
                                       item.is<CustomClip>() || item.is<CustomKeyframe>();
               const auto* hurt = item.find<HurtBox>();
               const bool isLevel =
                   item.is<HeldStatus>() || item.is<Window>() || (hurt && !hurt->shape.keyed);
               return isSeenOnly ||
                      (isLevel && item.start == 0 && item.end == skill.length && item.when == none);
           });
}

constexpr Range everyValue{-Fixed::max(), Fixed::max()};

/// Reads one value for every name.
struct OneValue {
    Fixed value;
    Fixed read(const expr::Node& /*node*/) const { return value; }
    static Fixed level() { return 1; }
};

/// Finds the largest parts of an expression that read only one name, and tries them on rising
/// values of it.
class LimitFinder {
public:
    LimitFinder(const compiled::Project& project, const compiled::Character& character,
                std::map<Name, Range>& limits)
        : project_(&project), character_(&character), limits_(&limits) {}

    void look(const std::string& text) {
        const std::optional<Syntax> syntax =
            seen_.insert(text).second ? syntaxOf(text) : std::nullopt;
        if (syntax && syntax->kind == Syntax::Kind::Assignment) {
            // What a variable adds to itself only matters if something else reads it.
            look(text, syntax->operands[1], syntax->operands[0].name);
        } else if (syntax) {
            look(text, *syntax, {});
        }
    }

    void note(Name name, Range range) {
        Range& known = limits_->try_emplace(name, range).first->second;
        known = {std::min(known.least, range.least), std::max(known.most, range.most)};
    }

private:
    /// False where it calls more than arithmetic.
    static bool listNames(const Syntax& syntax, std::vector<const Syntax*>& names) {
        if (syntax.kind == Syntax::Kind::Name && syntax.qualifier != "const") {
            names.push_back(&syntax);
        }
        const expr::BuiltIn* call =
            syntax.kind == Syntax::Kind::Call ? expr::findBuiltIn(syntax.name, true) : nullptr;
        const bool isPure = syntax.kind == Syntax::Kind::Call
                                ? call != nullptr && !expr::isRead(call->op)
                                : syntax.kind != Syntax::Kind::Levels;
        return isPure && std::ranges::all_of(syntax.operands, [&](const Syntax& operand) {
                   return listNames(operand, names);
               });
    }

    void look(const std::string& text, const Syntax& syntax, const std::string& assigned) {
        std::vector<const Syntax*> names;
        const auto isFirst = [&](const Syntax* each) { return each->name == names[0]->name; };
        if (!listNames(syntax, names) || !std::ranges::all_of(names, isFirst)) {
            for (const Syntax& operand : syntax.operands) {
                look(text, operand, assigned);
            }
        } else if (!names.empty() && names[0]->name != assigned) {
            const auto known = limits_->find(names[0]->name);
            if (known == limits_->end() || known->second != everyValue) {
                note(names[0]->name,
                     &syntax == names[0] ? everyValue : rangeOf(text, syntax, names));
            }
        }
    }

    Range rangeOf(std::string text, const Syntax& part, const std::vector<const Syntax*>& names) {
        text.resize(part.span.end());
        for (const Syntax* name : std::views::reverse(names)) {
            text.replace(name->span.start, name->span.length, "waza.juggle");
        }
        const Result<expr::Program> program =
            compiled::compileWatch(*project_, *character_, text.substr(part.span.start));
        if (!program) {
            return everyValue;
        }
        const auto at = [&](Fixed value) {
            const OneValue reader{value};
            return expr::evaluate(*program, program->root(), expr::Probe<OneValue>{reader});
        };
        // Every whole number up to 256, then steps of a thirteenth, and all round each constant.
        constexpr std::int64_t largest = 10'000'000;
        std::set<Fixed> sizes;
        for (std::int64_t size = 1; size < largest; size += size < 256 ? 1 : size / 13) {
            sizes.insert(size);
        }
        for (const expr::Node& node : program->nodes()) {
            if (node.op == expr::Op::Constant && abs(node.value) > 1) {
                sizes.insert({abs(node.value) - 1, abs(node.value), abs(node.value) + 1});
            }
        }
        const auto limitOn = [&](int side) {
            Fixed limit = 0;
            Fixed before = at(0);
            for (const Fixed size : sizes) {
                if (const Fixed now = at(size * side); now != std::exchange(before, now)) {
                    limit = size;
                }
            }
            return limit > largest / 10 ? Fixed::max() : limit;
        };
        return {-limitOn(-1), limitOn(1)};
    }

    const compiled::Project* project_;
    const compiled::Character* character_;
    std::map<Name, Range>* limits_;
    std::set<std::string> seen_;
};

} // namespace

CharacterReads::CharacterReads(const compiled::Project& project, const Controls& controls) {
    const compiled::Character& character = *controls.character;
    const model::Character& source = *character.source;
    ReadFinder finder(controls);
    for (const View part : {viewOf(source.handlers), viewOf(project.source.statuses),
                            viewOf(project.source.hitPresets)}) {
        always |= finder.in(part);
    }
    // A handler reads its own event, and not the one that the state was entered on.
    always.parts &= ~Reads::event;
    (always |= finder.in(character.gravity)) |= finder.in(character.turnRate);
    anywhere = always;

    std::map<Name, const model::Skill*> written;
    for (const auto& skill : character.sourceSkills) {
        written[skill->name] = skill.get();
    }
    const bool hearsLaps = listensTo(character, "loop");
    for (const compiled::Skill& skill : character.skills) {
        Reads& reads = inSkill.emplace_back();
        for (auto each = written.find(skill.name); each != written.end();
             each = written.find(each->second->base)) {
            reads |= finder.in(viewOf(*each->second));
        }
        anywhere |= reads;
        isSteady.push_back(!hearsLaps && isAlikeOnAllFrames(skill));
    }

    std::vector<Reads> toEnter;
    for (const compiled::State& state : character.states) {
        Reads& staying = inState.emplace_back();
        Reads& entering = toEnter.emplace_back();
        Reads& leaving = onExit.emplace_back();
        for (const Index index : state.path) {
            const compiled::State& around = character.states[index];
            leaving |= finder.in(around.exit);
            ((staying |= leaving) |= finder.in(around.update)) |= finder.in(around.refresh);
            for (const compiled::Handler& handler : around.handlers) {
                (staying |= finder.in(handler.when)) |= finder.in(handler.actions);
            }
            entering |= finder.in(around.enter);
        }
        entering |= staying;
        for (const compiled::Choice& play : state.play) {
            (entering |= finder.in(play.when)) |= play.then == none ? Reads() : inSkill[play.then];
        }
        anywhere |= entering;
    }
    for (const compiled::Transition& way : character.transitions) {
        Reads& reads = arrivals.emplace_back(finder.in(way.actions));
        reads |= way.skill == none ? Reads() : inSkill[way.skill];
        reads |= readsOfLandings(character, way.to, toEnter, finder);
        (anywhere |= reads) |= conditions.emplace_back(finder.in(way.when));
    }
    for (const compiled::State& state : character.states) {
        toLeave.push_back(readsToLeave(character, state, finder));
    }
}

Reads CharacterReads::now(const runtime::Layer& layer) const {
    Reads reads = always;
    reads |= layer.state == none ? anywhere : inState[layer.state];
    return reads |= layer.isRunning ? inSkill[layer.skill] : Reads();
}

Saturation::Saturation(const compiled::Project& project,
                       const std::vector<const compiled::Character*>& cast, bool countsDamage) {
    const model::Project& source = project.source;
    LimitFinder finder(project, *cast.front(), limits_);
    const auto look = [&](const std::string& text, const Field& field) {
        if (countsDamage || (field.key != "damage" && field.key != "chip")) {
            finder.look(text);
        }
    };
    if (countsDamage) {
        finder.look(source.comboScaling.text);
    }
    forEachExpression(viewOf(source.statuses), look);
    forEachExpression(viewOf(source.hitPresets), look);
    for (const compiled::Character* character : cast) {
        forEachExpression(viewOf(*character->source), look);
        forEachExpression(viewOf(character->sourceSkills), look);
        for (const compiled::Skill& skill : character->skills) {
            for (const compiled::Cost& cost : skill.cost) {
                const auto nodes = cost.amount.nodes();
                const bool isConstant = nodes.size() == 1 && nodes[0].op == expr::Op::Constant;
                finder.note(character->variables[cost.variable].name,
                            isConstant ? Range{0, abs(nodes[0].value)} : everyValue);
            }
        }
    }
}

std::optional<Range> Saturation::of(Name name) const {
    const auto found = limits_.find(name);
    return found == limits_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<const compiled::Character*> castOf(const compiled::Project& project,
                                               std::vector<const compiled::Character*> leads) {
    for (std::size_t next = 0; next < leads.size(); ++next) {
        for (const compiled::Skill& skill : leads[next]->skills) {
            for (const compiled::Item& item : skill.items) {
                const auto* spawn = item.find<compiled::Spawn>();
                const Index index = spawn ? project.characterIndex(spawn->character) : none;
                if (index != none &&
                    std::ranges::count(leads, project.characters[index].get()) == 0) {
                    leads.push_back(project.characters[index].get());
                }
            }
        }
    }
    return leads;
}

} // namespace waza::search
