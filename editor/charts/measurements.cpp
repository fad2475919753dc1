#include "editor/charts/measurements.h"

#include "core/compile/compile.h"
#include "editor/document/document.h"

#include <QElapsedTimer>

#include <utility>

namespace waza::editor {
namespace {

constexpr int millisecondsAfterEdit = 150;
constexpr int millisecondsMeasuring = 6;

} // namespace

Measurements::Measurements(const Document& document, Levels levels)
    : document_(&document), levels_(levels) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Measurements::work);
    connect(&document, &Document::changed, this, &Measurements::outdate);
    connect(&document, &Document::replaced, this, [this] {
        outdate();
        tables_.reset();
        rows_.clear();
        Q_EMIT changed();
    });
}

void Measurements::setWanted(bool wanted) {
    isWanted_ = wanted;
    if (!wanted) {
        timer_.stop();
    } else if (isOutdated_ && !timer_.isActive()) {
        timer_.start(0);
    }
}

void Measurements::outdate() {
    isOutdated_ = true;
    hasBegun_ = false;
    meter_.reset();
    if (isWanted_) {
        timer_.start(millisecondsAfterEdit);
    }
}

void Measurements::work() {
    if (!std::exchange(hasBegun_, true)) {
        const auto tables = compiled::compileProject(document_->project(), tables_.get());
        isStale_ = !tables;
        tables_ = tables.value.value_or(tables_);
        character_ = 0;
        growing_.clear();
    }
    if (!isStale_) {
        QElapsedTimer clock;
        clock.start();
        while (measureNext()) {
            if (clock.hasExpired(millisecondsMeasuring)) {
                timer_.start(0);
                return;
            }
        }
        rows_ = std::exchange(growing_, {});
    }
    isOutdated_ = false;
    Q_EMIT changed();
}

bool Measurements::measureNext() {
    if (character_ == tables_->characters.size()) {
        return false;
    }
    if (!meter_) {
        meter_.emplace(*tables_, *tables_->characters[character_]);
        skill_ = 0;
        level_ = 1;
    } else if (skill_ == meter_->skills().size()) {
        meter_.reset();
        ++character_;
    } else {
        const model::Skill& skill = *meter_->skills()[skill_];
        growing_.push_back(meter_->measure(skill, level_));
        if (levels_ == Levels::First || ++level_ > debug::levelCount(tables_->source, skill)) {
            ++skill_;
            level_ = 1;
        }
    }
    return true;
}

} // namespace waza::editor
