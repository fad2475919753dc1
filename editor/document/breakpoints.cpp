#include "editor/document/breakpoints.h"

#include "core/debug/stops.h"
#include "editor/document/playback.h"
#include "editor/document/text.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

#include <algorithm>

namespace waza::editor {
namespace {

using debug::Breakpoint;

/// By Breakpoint::Kind.
QStringList kindWords() {
    return {"enter", "leave", "transition", "frame", "hit", "change", "expression"};
}

/// The user's file, opened at the section of one project.
struct BreakpointFile : QSettings {
    explicit BreakpointFile(const std::filesystem::path& project)
        : QSettings(IniFormat, UserScope, "waza", "breakpoints") {
        const QFileInfo file(fromPath(project));
        const QString path = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
        beginGroup(QString::fromLatin1(
            QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex()));
    }
};

} // namespace

Breakpoints::Breakpoints(Document& document, Playback& playback)
    : document_(&document), playback_(&playback) {
    connect(&document, &Document::replaced, this, &Breakpoints::load);
    connect(&document, &Document::changed, this, &Breakpoints::followEdit);
    // The names in the user's file are to be those in the project's.
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, [this](bool isClean) {
        if (isClean && document_->undoStack().count() > 0 && !(all_.empty() && watches_.empty())) {
            save();
        }
    });
    connect(&playback, &Playback::played, this, &Breakpoints::checkPlayed);
    connect(&playback, &Playback::rewritten, this, [this](int tick) {
        if (finder_ && (tick == 0 || tick < finder_->searched())) {
            finder_.reset();
        }
    });
    connect(&playback, &Playback::moved, this,
            [this] { stoppedAt_ = stoppedAt_ == playback_->tick() ? stoppedAt_ : -1; });
}

Breakpoints::~Breakpoints() = default;

std::size_t Breakpoints::add(Breakpoint breakpoint) {
    reanchor(breakpoint, document_->project());
    const auto index = static_cast<std::size_t>(std::ranges::find(all_, breakpoint) - all_.begin());
    if (index == all_.size()) {
        all_.push_back(std::move(breakpoint));
        commit();
    }
    return index;
}

void Breakpoints::replace(std::size_t index, Breakpoint breakpoint) {
    reanchor(breakpoint, document_->project());
    all_.at(index) = std::move(breakpoint);
    commit();
}

void Breakpoints::remove(std::size_t index) {
    all_.erase(all_.begin() + static_cast<std::ptrdiff_t>(index));
    commit();
}

void Breakpoints::clear() {
    all_.clear();
    commit();
}

std::set<ObjectId> Breakpoints::marked() const {
    std::set<ObjectId> objects;
    for (const Breakpoint& each : all_) {
        if (each.isEnabled && each.anchor != 0) {
            objects.insert(each.anchor);
        }
    }
    return objects;
}

void Breakpoints::toggle(ObjectId object) {
    const std::optional<Breakpoint> on = debug::breakpointOn(document_->project(), object);
    if (!on) {
        return;
    }
    const auto isOnIt = [&](const Breakpoint& each) {
        return on->kind == Breakpoint::Kind::Frame
                   ? each.kind == on->kind && each.name == on->name && each.number == on->number
                   : each.anchor == object;
    };
    const bool wasMarked = std::ranges::any_of(
        all_, [&](const Breakpoint& each) { return each.isEnabled && isOnIt(each); });
    if (wasMarked) {
        std::erase_if(all_, isOnIt);
    } else if (const auto disabled = std::ranges::find_if(all_, isOnIt); disabled != all_.end()) {
        disabled->isEnabled = true;
    } else {
        all_.push_back(*on);
    }
    commit();
}

bool Breakpoints::has(ObjectId object, Breakpoint::Kind kind) const {
    return std::ranges::any_of(
        all_, [&](const Breakpoint& each) { return each.anchor == object && each.kind == kind; });
}

void Breakpoints::toggle(ObjectId object, Breakpoint::Kind kind) {
    if (std::erase_if(all_, [&](const Breakpoint& each) {
            return each.anchor == object && each.kind == kind;
        }) > 0) {
        commit();
    } else if (std::optional<Breakpoint> on = debug::breakpointOn(document_->project(), object)) {
        on->kind = kind;
        add(*on);
    }
}

std::set<int> Breakpoints::frames(const model::Skill& skill) const {
    std::set<int> found;
    for (const Breakpoint& each : all_) {
        if (each.isEnabled && each.kind == Breakpoint::Kind::Frame && each.name == skill.name) {
            found.insert(each.number);
        }
    }
    return found;
}

void Breakpoints::toggleFrame(const model::Skill& skill, int frame) {
    const bool wasMarked = frames(skill).contains(frame);
    std::erase_if(all_, [&](const Breakpoint& each) {
        return each.kind == Breakpoint::Kind::Frame && each.name == skill.name &&
               each.number == frame;
    });
    if (!wasMarked) {
        all_.push_back({.kind = Breakpoint::Kind::Frame,
                        .name = skill.name,
                        .number = frame,
                        .anchor = skill.id});
    }
    commit();
}

bool Breakpoints::continueTo(bool forward) {
    if (finder() == nullptr) {
        return false;
    }
    const int tick = playback_->tick();
    const std::optional<debug::Stop> stop =
        forward ? finder_->next(tick + 1, playback_->lastTick() + 1) : finder_->previous(tick);
    if (stop) {
        halt(*stop);
    }
    return stop.has_value();
}

int Breakpoints::count(std::size_t index) {
    return finder() == nullptr ? 0 : finder_->count(index, playback_->tick() + 1);
}

void Breakpoints::setWatches(QStringList watches) {
    watches_ = std::move(watches);
    save();
    Q_EMIT changed();
}

void Breakpoints::load() {
    all_.clear();
    watches_.clear();
    stoppedAt_ = -1;
    finder_.reset();
    if (!document_->path().empty()) {
        BreakpointFile file(document_->path());
        watches_ = file.value("watches").toStringList();
        const int size = file.beginReadArray("breakpoints");
        for (int i = 0; i < size; ++i) {
            file.setArrayIndex(i);
            const auto text = [&](const char* key) {
                return file.value(key).toString().toStdString();
            };
            const qsizetype kind = kindWords().indexOf(file.value("on").toString());
            if (kind < 0) {
                break;
            }
            all_.push_back({static_cast<Breakpoint::Kind>(kind), text("character"), text("name"),
                            file.value("number").toInt(), text("unit"), text("condition"),
                            file.value("fromHit", 1).toInt(),
                            file.value("enabled", true).toBool()});
            reanchor(all_.back(), document_->project());
        }
    }
    Q_EMIT changed();
}

void Breakpoints::save() const {
    if (document_->path().empty()) {
        return;
    }
    BreakpointFile file(document_->path());
    file.remove(QString());
    if (all_.empty() && watches_.empty()) {
        return;
    }
    file.setValue("project", fromPath(document_->path()));
    file.setValue("watches", watches_);
    file.beginWriteArray("breakpoints");
    for (int i = 0; const Breakpoint& each : all_) {
        file.setArrayIndex(i++);
        file.setValue("on", kindWords()[static_cast<int>(each.kind)]);
        file.setValue("character", fromUtf8(each.character));
        file.setValue("name", fromUtf8(each.name));
        file.setValue("number", each.number);
        file.setValue("unit", fromUtf8(each.unit));
        file.setValue("condition", fromUtf8(each.condition));
        file.setValue("fromHit", each.fromHit);
        file.setValue("enabled", each.isEnabled);
    }
    file.endArray();
}

void Breakpoints::commit() {
    finder_.reset();
    save();
    Q_EMIT changed();
}

void Breakpoints::followEdit() {
    const std::vector<Breakpoint> before = all_;
    for (Breakpoint& each : all_) {
        reanchor(each, document_->project());
    }
    if (all_ != before) {
        finder_.reset();
        Q_EMIT changed();
    }
}

void Breakpoints::checkPlayed(int first, int end) {
    // Play from tick 0 announces that tick again.
    if (std::exchange(stoppedAt_, -1) == first || !playback_->isPlaying() || finder() == nullptr) {
        return;
    }
    if (const std::optional<debug::Stop> stop = finder_->next(first, end)) {
        halt(*stop);
    }
}

void Breakpoints::halt(const debug::Stop& stop) {
    playback_->setPlaying(false);
    playback_->seek(stop.tick);
    stoppedAt_ = stop.tick;
    Q_EMIT stopped(stop.breakpoint, stop.unit);
}

debug::StopFinder* Breakpoints::finder() {
    if (!finder_ && playback_->run() != nullptr && !all_.empty()) {
        finder_ = std::make_unique<debug::StopFinder>(*playback_->run(), all_);
    }
    return finder_.get();
}

} // namespace waza::editor
