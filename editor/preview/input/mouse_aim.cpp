#include "editor/preview/input/mouse_aim.h"

#include "core/debug/history/unit_view.h"
#include "core/expr/built_ins.h"
#include "core/expr/syntax.h"
#include "editor/preview/handles.h"

#include <algorithm>
#include <ranges>

namespace waza::editor::preview {
namespace {

constexpr int ticksBetweenAims = 4;

/// Whether a word of the language with `word` in it, as `aim_x` or `has_target`, is in the text.
bool usesBuiltIn(std::string_view text, std::string_view word) {
    return std::ranges::any_of(expr::tokenize(text), [&](const expr::Token& token) {
        const std::string_view name = token.span.in(text);
        return name.find(word) != std::string_view::npos &&
               (expr::findBuiltIn(name, false) != nullptr ||
                expr::findKeyword(expr::qualifiers(), name) != nullptr ||
                expr::findKeyword(expr::commands(), name) != nullptr);
    });
}

/// Whether a choice in it is `word`, or an expression uses that.
bool speaksOf(View value, std::string_view word) {
    if (value.kind() == Kind::Choice) {
        return value.type().choices[value.index()] == word;
    }
    if (value.kind() == Kind::Expression) {
        return usesBuiltIn(value.as<Expression>().text, word);
    }
    bool found = word == "target" && &value.type() == &typeOf<model::StrikeKey>();
    if (&value.type() == &typeOf<model::ProjectileKey>() && word == "target") {
        found = !value.as<model::ProjectileKey>().homing.empty();
    }
    for (std::size_t i = 0; i < value.size() && !found; ++i) {
        found = speaksOf(value[i], word);
    }
    return found;
}

bool usesWord(const compiled::Character& character, std::string_view word) {
    return speaksOf(viewOf(*character.source), word) ||
           std::ranges::any_of(character.sourceSkills,
                               [&](const auto& skill) { return speaksOf(viewOf(*skill), word); });
}

} // namespace

bool MouseAim::isLive() const {
    const debug::Branch& branch = branches().current();
    const int tick = transport().tick();
    return runSource().mode() == PreviewMode::Play && transport().isPlaying() &&
           tick >= branch.reached &&
           (branch.inputs.empty() ? transport().scenario()->script.empty()
                                  : branch.inputs.back().tick <= tick + 1);
}

std::vector<std::pair<std::string, MouseAim::Uses>> MouseAim::steered() {
    std::vector<std::pair<std::string, Uses>> all;
    const World* world = transport().world();
    if (world == nullptr || runSource().mode() != PreviewMode::Play) {
        return all;
    }
    if (const std::uint64_t now = world->bundle().tables().fingerprint;
        std::exchange(fingerprint_, now) != now) {
        uses_.clear();
    }
    for (const model::Unit& unit : transport().scenario()->units) {
        if (const UnitId id = world->find(unit.name); id && unit.player == 1) {
            const auto [known, isNew] = uses_.try_emplace(unit.character);
            if (isNew) {
                const compiled::Character& character = debug::UnitView(*world, id).character();
                known->second = {usesWord(character, "aim"), usesWord(character, "target")};
            }
            all.emplace_back(unit.name, known->second);
        }
    }
    return all;
}

bool MouseAim::aimsAt(const std::string& unit, Point point) const {
    for (const model::Step& step : branches().current().inputs | std::views::reverse) {
        if (step.aim && step.unit == unit && step.tick <= transport().tick() + 1) {
            return step.aim == point;
        }
    }
    return false;
}

void MouseAim::follow(QPointF point) {
    if (isLive() &&
        (lastTick_ < 0 || std::abs(transport().tick() - lastTick_) >= ticksBetweenAims)) {
        aimAt(point);
    }
}

void MouseAim::aimAt(QPointF point) {
    for (const auto& [unit, uses] : steered()) {
        if (uses.aim && !aimsAt(unit, wholePixels(point))) {
            lastTick_ = transport().tick();
            runSource().input({.unit = unit, .aim = wholePixels(point)});
        }
    }
}

void MouseAim::pick(QPointF pixel, const Scene& scene, const Camera& camera) {
    const Lens lens = camera.lens();
    std::optional<std::string> picked;
    for (const Figure& figure : scene.figures) {
        const double margin = 4 * lens.scaleAt(figure.placeIn(lens.kind()));
        if (figure.pixelsIn(lens).adjusted(-margin, -margin, margin, margin).contains(pixel)) {
            picked = figure.name.toStdString();
        }
    }
    aimAt(camera.toArena(pixel));
    for (const auto& [unit, uses] : steered()) {
        if (uses.target && picked) {
            runSource().input({.unit = unit, .target = picked == unit ? std::string() : *picked});
        }
    }
}

} // namespace waza::editor::preview
