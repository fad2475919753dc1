#include "editor/preview/game_keys.h"

#include "core/compile/tables.h"
#include "editor/document/text.h"

#include <QKeyEvent>

#include <algorithm>

namespace waza::editor::preview {
namespace {

int keyNamed(const std::string& name) {
    const QKeySequence sequence =
        QKeySequence::fromString(fromUtf8(name), QKeySequence::PortableText);
    if (fromUtf8(name).compare(u"Shift", Qt::CaseInsensitive) == 0) {
        return Qt::Key_Shift;
    }
    return sequence.isEmpty() || sequence[0].key() == Qt::Key_unknown ? 0 : sequence[0].key();
}

Fixed amountOf(const Scalar& value) {
    return compiled::datumOf({}, value).value;
}

} // namespace

GameKeys::GameKeys(const Document& document, Playback& playback)
    : document_(&document), playback_(&playback) {}

bool GameKeys::isBound(const QKeyEvent& event) const {
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                           Qt::MetaModifier) &&
           event.key() != 0 &&
           std::ranges::any_of(document_->project().controls, [&](const model::Control& each) {
               return keyOf(each) == event.key();
           });
}

void GameKeys::press(int key) {
    if (down_.insert(key).second) {
        give(key, true);
        if (!playback_->isPlaying()) {
            playback_->setPlaying(true);
        }
    }
}

void GameKeys::release(int key) {
    if (down_.erase(key) > 0) {
        give(key, false);
    }
}

void GameKeys::releaseAll() {
    while (!down_.empty()) {
        release(*down_.begin());
    }
}

void GameKeys::carryOver() {
    for (const int key : down_) {
        give(key, false);
    }
}

std::vector<GameKeys::Hint> GameKeys::hints() const {
    std::vector<Hint> hints;
    for (const model::Control& control : document_->project().controls) {
        const int key = keyOf(control);
        const QString does = fromUtf8(control.send.empty() ? control.variable : control.send);
        auto hint = std::ranges::find_if(hints, [&](const Hint& each) {
            return each.player == control.player && each.does == does;
        });
        if (key != 0 && hint == hints.end()) {
            hints.push_back({control.player, does, {key}});
        } else if (key != 0) {
            hint->keys.push_back(key);
        }
    }
    std::ranges::stable_sort(hints, {}, &Hint::player);
    return hints;
}

int GameKeys::keyOf(const model::Control& control) const {
    const model::Scenario* scenario = playback_->scenario();
    if (scenario == nullptr || std::ranges::find(scenario->units, control.player,
                                                 &model::Unit::player) == scenario->units.end()) {
        return 0;
    }
    const auto [place, isNew] = parsed_.try_emplace(control.key);
    return isNew ? place->second = keyNamed(control.key) : place->second;
}

Map<Scalar> GameKeys::heldValues(const model::Unit& unit, int changedKey) const {
    struct Held {
        Fixed sum;
        bool isTouched = false;
    };
    std::map<std::string, Held> held;
    for (const model::Control& control : document_->project().controls) {
        if (control.player == unit.player && !control.variable.empty()) {
            Held& variable = held[control.variable];
            variable.sum += isDown(keyOf(control)) ? amountOf(control.value) : Fixed();
            variable.isTouched |= keyOf(control) == changedKey;
        }
    }
    const World& world = *playback_->world();
    const model::Character& character =
        *findNamed(world.bundle().tables().source.characters, unit.character);
    Map<Scalar> values;
    for (const auto& [name, variable] : held) {
        const Scalar* usual = findEntry(character.variables, name);
        usual = usual == nullptr ? findEntry(model::builtInVariables(), name) : usual;
        if (usual == nullptr) {
            continue;
        }
        const Scalar value =
            std::holds_alternative<bool>(*usual) ? Scalar(variable.sum != 0) : Scalar(variable.sum);
        // After a rewind, the run may hold a key whose release is about to be dropped.
        if (variable.isTouched || world.get(world.find(unit.name), name) != amountOf(value)) {
            values.push_back({name, value});
        }
    }
    return values;
}

void GameKeys::give(int changedKey, bool isPress) {
    if (playback_->scenario() == nullptr) {
        return;
    }
    // Gathered first: an input can replace the run.
    std::vector<model::Step> steps;
    for (const model::Unit& unit : playback_->scenario()->units) {
        bool isSteered = false;
        for (const model::Control& control : document_->project().controls) {
            if (control.player == unit.player && keyOf(control) == changedKey) {
                isSteered = true;
                if (isPress && !control.send.empty()) {
                    steps.push_back({.unit = unit.name, .send = control.send});
                }
            }
        }
        if (Map<Scalar> values = isSteered ? heldValues(unit, changedKey) : Map<Scalar>();
            !values.empty()) {
            steps.push_back({.unit = unit.name, .set = std::move(values)});
        }
    }
    for (model::Step& step : steps) {
        playback_->input(std::move(step));
    }
}

} // namespace waza::editor::preview
