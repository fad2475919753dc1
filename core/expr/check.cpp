#include "core/expr/check.h"

#include "core/base/random.h"
#include "core/base/translation.h"
#include "core/base/underflow.h"
#include "core/expr/messages.h"
#include "core/expr/probe.h"
#include "core/expr/syntax.h"

#include <algorithm>
#include <array>

namespace waza::expr {
namespace {

template <class Table> std::vector<std::string> namesInTable(const Table& table) {
    std::vector<std::string> names;
    for (const auto& row : table) {
        names.emplace_back(row.name);
    }
    return names;
}

Op readOf(Space space) {
    switch (space) {
    case Space::SkillData:
        return Op::SkillData;
    case Space::EventField:
        return Op::EventField;
    case Space::TargetValue:
        return Op::TargetValue;
    case Space::OtherValue:
        return Op::OtherValue;
    case Space::OwnerValue:
        return Op::OwnerValue;
    case Space::Constant:
        return Op::Constant;
    default:
        return Op::SourceValue;
    }
}

/// The unit that a name or a call asks about: Variable for the expression's own.
Space partyOf(const Syntax& syntax) {
    const Keyword* qualifier = findKeyword(qualifiers(), syntax.qualifier);
    const Space space = qualifier == nullptr ? Space::Variable : qualifier->space;
    return space == Space::TargetValue || space == Space::OtherValue || space == Space::OwnerValue
               ? space
               : Space::Variable;
}

bool isAboutStatuses(Op read) {
    return read == Op::Has || read == Op::HasTag || read == Op::Stacks;
}

/// For nodes that read nothing of a unit.
struct NoUnit {
    static Fixed read(const Node& /*node*/) { return 0; }
    static Fixed level() { return 1; }
};

struct UnboundScope : Scope {
    bool hasVariable(const std::string& /*name*/) const override { return false; }
    std::optional<Binding> bind(Space space, const std::string& /*name*/,
                                const Place& /*place*/) override {
        return Binding{.type = ValueType::Any,
                       .read =
                           space == Space::Constant ? std::optional(Op::Variable) : std::nullopt};
    }
    bool allows(Op /*read*/) const override { return true; }
    std::uint64_t salt(std::uint64_t text) override { return text; }
    void report(Diagnostic /*diagnostic*/) override {}
};

/// Goes on after an error, with a value of any type in its place, to find the rest.
class Checker {
public:
    Checker(const std::string& text, const Place& place, Scope& scope)
        : text_(text), place_(place), scope_(scope) {}

    bool accept(const Result<Syntax>& parsed) {
        for (Diagnostic diagnostic : parsed.diagnostics) {
            diagnostic.place = at({diagnostic.place.spanStart, diagnostic.place.spanLength});
            scope_.report(std::move(diagnostic));
        }
        return parsed.value.has_value();
    }

    Program program(const Syntax& syntax, ValueType wanted) {
        const std::uint32_t root = typed(syntax, wanted);
        if (wanted == ValueType::Truth && typeOf(root) == ValueType::Any) {
            add({Op::NotEqual, ValueType::Truth, root, add({}), 0, 0, syntax.span});
        }
        return failed_ ? Program()
                       : Program(std::move(nodes_), text_, place_.object, scope_.codePool());
    }

    std::optional<Action> action(const Syntax& syntax) {
        Action action = syntax.kind == Syntax::Kind::Call ? command(syntax) : assignment(syntax);
        if (failed_) {
            return std::nullopt;
        }
        scope_.admit(action, at(syntax.span));
        return action;
    }

private:
    Place at(Span span) const {
        Place place = place_;
        place.spanStart = span.start;
        place.spanLength = span.length;
        return place;
    }

    std::string textOf(Span span) const { return std::string(span.in(text_)); }
    ValueType typeOf(std::uint32_t node) const { return nodes_[node].type; }

    std::uint32_t add(const Node& node) {
        nodes_.push_back(node);
        const bool isNumber = node.op == Op::Constant && node.type == ValueType::Number;
        constants_.push_back(isNumber ? std::optional(node.value) : std::nullopt);
        return static_cast<std::uint32_t>(nodes_.size() - 1);
    }

    std::uint32_t placeholder() {
        failed_ = true;
        return add({.type = ValueType::Any});
    }

    std::uint32_t fail(const Message& message, Span span, std::vector<std::string> arguments,
                       std::string suggestion = {}) {
        scope_.report(message.at(at(span), std::move(arguments), std::move(suggestion)));
        return placeholder();
    }

    std::optional<Binding> bind(Space space, const Syntax& name) {
        std::optional<Binding> binding = scope_.bind(space, name.name, at(name.nameSpan));
        failed_ = failed_ || !binding;
        return binding;
    }

    std::uint32_t addRead(const Node& node) {
        return scope_.allows(node.op)
                   ? add(node)
                   : fail(messages::notAllowedHere, node.span, {textOf(node.span)});
    }

    static Node nodeOf(Op read, const Binding& bound, const std::string& name, Span span) {
        return {bound.read.value_or(read),
                bound.type,
                bound.index,
                0,
                0,
                bound.value.value_or(textValue(name)),
                span};
    }

    std::uint32_t addText(const Syntax& name) {
        return add({.type = ValueType::Text, .value = textValue(name.name), .span = name.span});
    }

    std::uint32_t typed(const Syntax& syntax, ValueType wanted) {
        const bool mayBeText =
            wanted == ValueType::Text ||
            (wanted == ValueType::Any && syntax.isQuoted && !scope_.hasVariable(syntax.name));
        if (mayBeText && syntax.isPlainName() && !syntax.isStateRead()) {
            return addText(syntax);
        }
        const std::uint32_t node = value(syntax);
        const ValueType type = typeOf(node);
        if (wanted != ValueType::Any && type != ValueType::Any && type != wanted) {
            return fail(messages::wrongType, syntax.span,
                        {textOf(syntax.span), describeType(type), describeType(wanted)});
        }
        return node;
    }

    std::uint32_t value(const Syntax& syntax) {
        switch (syntax.kind) {
        case Syntax::Kind::Name:
            return name(syntax);
        case Syntax::Kind::Call:
            return call(syntax);
        case Syntax::Kind::Operator:
            return operation(syntax);
        case Syntax::Kind::Levels:
            return levels(syntax, 0, ValueType::Any);
        default:
            return add(
                {.type = syntax.kind == Syntax::Kind::Truth ? ValueType::Truth : ValueType::Number,
                 .value = syntax.value,
                 .span = syntax.span});
        }
    }

    std::uint32_t name(const Syntax& syntax) {
        if (const Keyword* qualifier = findKeyword(qualifiers(), syntax.qualifier)) {
            const std::optional<Binding> part = bind(qualifier->space, syntax);
            return part ? addRead(nodeOf(readOf(qualifier->space), *part, syntax.name, syntax.span))
                        : placeholder();
        }
        if (!syntax.qualifier.empty() && syntax.qualifier != "waza") {
            return fail(messages::unknownQualifier, syntax.span, {syntax.qualifier},
                        nearestName(syntax.qualifier, namesInTable(qualifiers())));
        }
        const bool isVariable = scope_.hasVariable(syntax.name);
        const BuiltIn* builtIn = findBuiltIn(syntax.name, false);
        if (builtIn != nullptr && (!isVariable || !syntax.qualifier.empty())) {
            return builtInName(*builtIn, syntax);
        }
        if (!isVariable && !syntax.qualifier.empty()) {
            if (const BuiltIn* function = findBuiltIn(syntax.name, true)) {
                return fail(messages::wrongArguments, syntax.span, {std::string(function->usage)});
            }
            return fail(messages::unknownBuiltIn, syntax.nameSpan, {syntax.name},
                        nearestName(syntax.name, namesInTable(builtIns())));
        }
        const std::optional<Binding> variable = bind(Space::Variable, syntax);
        if (!variable) {
            return placeholder();
        }
        const bool modified = variable->isModified && scope_.allows(Op::ModifiedVariable);
        return add(nodeOf(modified ? Op::ModifiedVariable : Op::Variable, *variable, syntax.name,
                          syntax.span));
    }

    std::uint32_t builtInName(const BuiltIn& builtIn, const Syntax& syntax) {
        Node node{.op = builtIn.op, .type = builtIn.type, .span = syntax.span};
        if (builtIn.op == Op::Random) {
            node.value = textValue(Name::fromHash(scope_.salt(Name(text_).hash()) >> 1U));
        } else if (builtIn.op == Op::Distance) {
            node.a =
                scope_.bind(Space::TargetValue, "x", at(syntax.span)).value_or(Binding()).index;
            node.b =
                scope_.bind(Space::TargetValue, "y", at(syntax.span)).value_or(Binding()).index;
        }
        return addRead(node);
    }

    std::uint32_t call(const Syntax& syntax) {
        const BuiltIn* function = findBuiltIn(syntax.name, true);
        const Space whose = partyOf(syntax);
        const bool asksOther = whose != Space::Variable;
        if (function != nullptr && !syntax.qualifier.empty() && syntax.qualifier != "waza" &&
            !(asksOther && isAboutStatuses(function->op))) {
            return fail(messages::notOfOthers, syntax.span, {textOf(syntax.span)});
        }
        if (function == nullptr) {
            if (const BuiltIn* plain = findBuiltIn(syntax.name, false)) {
                return fail(messages::wrongArguments, syntax.span, {std::string(plain->usage)});
            }
            return fail(messages::unknownFunction, syntax.nameSpan, {syntax.name},
                        nearestName(syntax.name, namesInTable(builtIns())));
        }
        if (std::ssize(syntax.operands) != function->arguments ||
            (function->argument && !syntax.operands[0].isPlainName())) {
            return fail(messages::wrongArguments, syntax.span, {std::string(function->usage)});
        }
        if (!function->argument) {
            return applied(function->op, ValueType::Number, syntax, ValueType::Number);
        }
        std::optional<Binding> named = bind(*function->argument, syntax.operands[0]);
        if (!named) {
            return placeholder();
        }
        const std::string& subject = syntax.operands[0].name;
        if (asksOther) {
            named = scope_.bindQuery(whose, function->op, subject, at(syntax.span));
        }
        const Op read = asksOther ? readOf(whose) : function->op;
        Node node = named ? nodeOf(read, *named, subject, syntax.span)
                          : Node{.op = read, .value = textValue(subject), .span = syntax.span};
        node.type = function->type;
        if (!asksOther && (read == Op::Charges || read == Op::Recharge)) {
            // These need the skill itself, and not the timer that it shares.
            node.value = textValue(subject);
        }
        return addRead(node);
    }

    std::uint32_t applied(Op op, ValueType result, const Syntax& syntax, ValueType operands) {
        const auto operand = [&](std::size_t i) {
            return i < syntax.operands.size() ? typed(syntax.operands[i], operands) : 0;
        };
        const Node node{op, result, operand(0), operand(1), operand(2), 0, syntax.span};
        const std::uint32_t index = add(node);
        if (result == ValueType::Number) {
            constants_[index] = fold(node, syntax.operands.size());
        }
        return index;
    }

    /// The value of arithmetic on constants, whose problems can be reported before play.
    std::optional<Fixed> fold(Node node, std::size_t operandCount) {
        if ((node.op == Op::Divide || node.op == Op::Remainder) && constants_[node.b] == Fixed()) {
            scope_.report(messages::dividesByZero.at(at(node.span)));
            return std::nullopt;
        }
        std::vector<Node> alone;
        const std::array operands{&node.a, &node.b, &node.c};
        for (std::uint32_t* operand : std::span(operands).first(operandCount)) {
            const std::optional<Fixed> constant = constants_[*operand];
            if (!constant) {
                return std::nullopt;
            }
            *operand = static_cast<std::uint32_t>(alone.size());
            alone.push_back({.value = *constant});
        }
        alone.push_back(node);
        const NoUnit nobody;
        const Probe<NoUnit> probe{nobody};
        const Fixed value = Program(alone, {}).run(probe, false);
        if (probe.hasOverflowed) {
            scope_.report(messages::overflows.at(at(node.span), {value.toString()}));
            return std::nullopt;
        }
        if ((node.op == Op::Multiply || node.op == Op::Divide) && value == 0 &&
            alone[node.a].value != 0 && alone[node.b].value != 0) {
            scope_.report(constantUnderflows.at(at(node.span), {textOf(node.span)}));
            return std::nullopt;
        }
        return value;
    }

    std::uint32_t operation(const Syntax& syntax) {
        using enum ValueType;
        switch (syntax.op) {
        case Op::Not:
        case Op::And:
        case Op::Or:
            return applied(syntax.op, Truth, syntax, Truth);
        case Op::Less:
        case Op::LessOrEqual:
        case Op::Greater:
        case Op::GreaterOrEqual:
            return applied(syntax.op, Truth, syntax, Number);
        case Op::Equal:
        case Op::NotEqual:
            return equality(syntax);
        case Op::Choose: {
            const std::uint32_t condition = typed(syntax.operands[0], Truth);
            const std::uint32_t yes = typed(syntax.operands[1], Any);
            const std::uint32_t no = typed(syntax.operands[2], typeOf(yes));
            return add({Op::Choose, typeOf(yes) == Any ? typeOf(no) : typeOf(yes), condition, yes,
                        no, 0, syntax.span});
        }
        default:
            return applied(syntax.op, Number, syntax, Number);
        }
    }

    /// A plain name takes its meaning from the other side, so that side is checked first.
    std::uint32_t equality(const Syntax& syntax) {
        const Syntax& left = syntax.operands[0];
        const Syntax& right = syntax.operands[1];
        const bool rightLeads = left.isPlainName() && !left.isStateRead() &&
                                (right.isStateRead() || !right.qualifier.empty());
        const Syntax& leader = rightLeads ? right : left;
        const Syntax& follower = rightLeads ? left : right;
        const std::uint32_t a = typed(leader, ValueType::Any);
        const bool namesState =
            leader.isStateRead() && follower.isPlainName() && !follower.isStateRead();
        const std::uint32_t b =
            namesState ? stateName(leader, follower) : typed(follower, typeOf(a));
        if (namesState && !failed_) {
            readLayerOf(follower, leader, nodes_[a]);
        }
        return add({syntax.op, ValueType::Truth, a, b, 0, 0, syntax.span});
    }

    /// Makes `node`, which is `read`, give the state of the layer that has the one in `name`.
    void readLayerOf(const Syntax& name, const Syntax& read, Node& node) {
        if (const std::optional<Binding> layer =
                scope_.bindQuery(partyOf(read), read.name == "last" ? Op::Last : Op::State,
                                 name.name, at(read.span))) {
            node = nodeOf(node.op, *layer, read.name, node.span);
            node.type = ValueType::Text;
        }
    }

    std::uint32_t stateName(const Syntax& read, const Syntax& name) {
        const std::optional<Binding> state = bind(read.spaceOfStates(), name);
        // The scope binds `none` as a number, unless a state has that name.
        return state && state->type == ValueType::Number
                   ? add({.type = ValueType::Text, .span = name.span})
                   : addText(name);
    }

    std::uint32_t levels(const Syntax& syntax, std::size_t first, ValueType wanted) {
        const std::uint32_t here = typed(syntax.operands[first], wanted);
        if (first + 1 == syntax.operands.size()) {
            return here;
        }
        const std::uint32_t higher = levels(syntax, first + 1, typeOf(here));
        return add({Op::ByLevel, typeOf(here), here, higher, 0, first + 1, syntax.span});
    }

    /// One of an action's expressions.
    Program operand(const Syntax& syntax, ValueType wanted) {
        Checker checker(text_, place_, scope_);
        Program checked = checker.program(syntax, wanted);
        failed_ = failed_ || !checked;
        return checked;
    }

    Action command(const Syntax& syntax) {
        const Keyword& keyword = *findKeyword(commands(), syntax.name);
        const std::vector<Syntax>& given = syntax.operands;
        const bool takesName = keyword.space != Space::Variable && !given.empty();
        const auto party = takesName ? std::ranges::find(parties, given[0].name) : parties.end();
        if (std::ssize(given) < keyword.leastArguments ||
            std::ssize(given) > keyword.mostArguments || (takesName && !given[0].isPlainName()) ||
            (keyword.space == Space::Party && party == parties.end())) {
            fail(messages::wrongArguments, syntax.span, {std::string(keyword.usage)});
            return {};
        }
        Action action{keyword.does};
        if (keyword.space == Space::Party) {
            action.index = static_cast<std::uint32_t>(party - parties.begin());
        } else if (takesName) {
            action.index = bind(keyword.space, given[0]).value_or(Binding()).index;
            action.name = given[0].name;
        } else if (!given.empty()) {
            action.value = operand(given[0], ValueType::Number);
            action.second = given.size() > 1 ? operand(given[1], ValueType::Number) : Program();
        }
        return action;
    }

    /// The read that `left` stands for, if an action can change that.
    std::optional<Node> assignable(const Syntax& left) {
        if (left.kind == Syntax::Kind::Call ||
            (left.qualifier == "event" && left.name == "damage")) {
            const Node read = nodes_[value(left)];
            if (read.op == Op::Cooldown || read.op == Op::Charges || read.op == Op::EventField ||
                failed_) {
                return read;
            }
            return std::nullopt;
        }
        const bool isVariable = scope_.hasVariable(left.name);
        const bool isBuiltIn = findBuiltIn(left.name, false) != nullptr;
        const bool isOwn = left.qualifier.empty()
                               ? isVariable || !isBuiltIn
                               : left.qualifier == "waza" && isVariable && !isBuiltIn;
        if (!isOwn) {
            return std::nullopt;
        }
        return nodeOf(Op::Variable,
                      bind(Space::Variable, left).value_or(Binding{0, ValueType::Any}), left.name,
                      left.span);
    }

    Action assignment(const Syntax& syntax) {
        const Syntax& left = syntax.operands[0];
        const std::optional<Node> read = assignable(left);
        if (!read) {
            fail(messages::readOnly, left.span, {textOf(left.span)});
            return {};
        }
        Action action{.changes = read->op, .index = read->a, .name = nameIn(read->value)};
        const bool replaces = syntax.op == Op::Constant;
        if (!replaces) {
            action.kind = syntax.op == Op::Add ? Action::Kind::Increase : Action::Kind::Decrease;
            if (read->type == ValueType::Truth) {
                fail(messages::wrongType, left.span,
                     {left.name, describeType(read->type), describeType(ValueType::Number)});
            }
        }
        action.value =
            operand(syntax.operands[1],
                    replaces && read->op != Op::EventField ? read->type : ValueType::Number);
        return action;
    }

    const std::string& text_;
    const Place& place_;
    Scope& scope_;
    std::vector<Node> nodes_;
    std::vector<std::optional<Fixed>> constants_; ///< By node, where it is a constant number.
    bool failed_ = false;
};

} // namespace

Program compileExpression(const std::string& text, ValueType wanted, const Place& place,
                          Scope& scope) {
    if (text.empty()) {
        return {};
    }
    Checker checker(text, place, scope);
    const Result<Syntax> parsed = parseExpression(text);
    return checker.accept(parsed) ? checker.program(*parsed, wanted) : Program();
}

Program compileUnbound(const std::string& condition) {
    UnboundScope scope;
    return compileExpression(condition, ValueType::Truth, {}, scope);
}

std::optional<Action> compileAction(const std::string& text, const Place& place, Scope& scope) {
    Checker checker(text, place, scope);
    const Result<Syntax> parsed = parseAction(text);
    return checker.accept(parsed) ? checker.action(*parsed) : std::nullopt;
}

std::string describeType(ValueType type) {
    if (type == ValueType::Truth) {
        return translated("a boolean");
    }
    return type == ValueType::Text ? translated("a name") : translated("a number");
}

} // namespace waza::expr
