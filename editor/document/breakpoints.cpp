#include "editor/document/breakpoints.h"

#include "core/debug/breakpoints/breakpoint_file.h"
#include "core/debug/breakpoints/breakpoint_finder.h"
#include "core/io/files.h"
#include "editor/document/text.h"
#include "editor/document/transport.h"

#include <QCryptographicHash>
#include <QStandardPaths>

#include <algorithm>
#include <utility>

namespace waza::editor {

using debug::Breakpoint;

Breakpoints::Breakpoints(Document& document, Transport& transport)
    : document_(&document), transport_(&transport),
      searching_(document.jobs(), tr("Looking for breakpoints")) {
    connect(&document, &Document::replaced, this, &Breakpoints::load);
    connect(&document, &Document::changed, this, &Breakpoints::followEdit);
    connect(&searching_, &Job::cancelled, this,
            [this] { isCountCancelled_ = !document_->jobs().isWaiting(); });
    // The names in the user's file are to be those in the project's.
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, [this](bool isClean) {
        if (isClean && document_->undoStack().count() > 0 && !(all_.empty() && watches_.empty())) {
            save();
        }
    });
    // Queued, since the path of another project is announced before that project is.
    connect(
        &document, &Document::pathChanged, this,
        [this] {
            if (keptFor_ != document_->path()) {
                save();
            }
        },
        Qt::QueuedConnection);
    connect(&transport, &Transport::played, this, &Breakpoints::checkPlayed);
    connect(&transport, &Transport::rewritten, this, [this](int tick) {
        const int searched = searching_.isRunning() ? searchEnd_
                             : finder_              ? finder_->searched()
                                                    : 0;
        if (tick == 0 || tick < searched) {
            forgetSearch();
        }
    });
    connect(&transport, &Transport::moved, this,
            [this] { stoppedAt_ = stoppedAt_ == transport_->tick() ? stoppedAt_ : -1; });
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
    const int tick = transport_->tick();
    // The playhead starts on the first tick without having stopped there.
    const int first = tick == transport_->firstTick() && stoppedAt_ != tick ? tick : tick + 1;
    if (!(forward ? search(first, transport_->lastTick() + 1) : search(tick, tick))) {
        return true;
    }
    const std::optional<debug::Stop> stop =
        forward ? finder_->next(first, transport_->lastTick() + 1) : finder_->previous(tick);
    if (stop) {
        halt(*stop);
    }
    return stop.has_value();
}

std::optional<int> Breakpoints::count(std::size_t index, int end) {
    if (searching_.isRunning() || isCountCancelled_) {
        return std::nullopt;
    }
    if (finder() == nullptr) {
        return 0;
    }
    const int settled = settledEnd(end);
    if (!searchBriefly(settled, settled)) {
        searching_.startAside(searchAside(settled, settled));
        return std::nullopt;
    }
    // A rollback would throw away a finder that had gone further.
    return settled < end ? debug::BreakpointFinder(*finder_).count(index, end)
                         : finder_->count(index, end);
}

void Breakpoints::setWatches(QStringList watches) {
    watches_ = std::move(watches);
    save();
    Q_EMIT changed();
}

std::filesystem::path Breakpoints::file() const {
    if (document_->path().empty()) {
        return {};
    }
    const QByteArray project =
        QByteArray::fromStdString(io::utf8Of(io::resolved(document_->path())));
    const QByteArray hash = QCryptographicHash::hash(project, QCryptographicHash::Sha1).toHex();
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)) /
           "waza" / "breakpoints" / (hash.left(16).toStdString() + ".json");
}

void Breakpoints::load() {
    keptFor_ = document_->path();
    const Result<debug::BreakpointFile> read = debug::readBreakpoints(file());
    const debug::BreakpointFile kept = read.value.value_or(debug::BreakpointFile());
    fileProblems_ = read.diagnostics;
    all_ = kept.breakpoints;
    for (Breakpoint& each : all_) {
        reanchor(each, document_->project());
    }
    watches_.clear();
    for (const std::string& watch : kept.watches) {
        watches_.append(fromUtf8(watch));
    }
    stoppedAt_ = -1;
    forgetSearch();
    Q_EMIT changed();
    if (!fileProblems_.empty()) {
        Q_EMIT fileFailed();
    }
}

void Breakpoints::save() {
    keptFor_ = document_->path();
    if (keptFor_.empty()) {
        return;
    }
    debug::BreakpointFile kept{io::utf8Of(io::resolved(keptFor_)), all_, {}};
    for (const QString& watch : std::as_const(watches_)) {
        kept.watches.push_back(watch.toStdString());
    }
    fileProblems_ = debug::writeBreakpoints(file(), kept);
    if (!fileProblems_.empty()) {
        Q_EMIT fileFailed();
    }
}

void Breakpoints::commit() {
    forgetSearch();
    save();
    Q_EMIT changed();
}

void Breakpoints::followEdit() {
    const std::vector<Breakpoint> before = all_;
    for (Breakpoint& each : all_) {
        reanchor(each, document_->project());
    }
    if (all_ != before) {
        forgetSearch();
        Q_EMIT changed();
    }
}

void Breakpoints::checkPlayed(int first, int end) {
    // Play from tick 0 announces that tick again.
    if (std::exchange(stoppedAt_, -1) == first || !transport_->isPlaying() || finder() == nullptr) {
        return;
    }
    if (!search(first, end)) {
        transport_->setPlaying(false);
    } else if (const std::optional<debug::Stop> stop = finder_->next(first, end)) {
        halt(*stop);
    }
}

void Breakpoints::halt(const debug::Stop& stop) {
    transport_->setPlaying(false);
    transport_->seek(stop.tick, [this, stop, then = all_] {
        stoppedAt_ = stop.tick;
        // The list may have changed on the way there.
        if (then == all_) {
            Q_EMIT stopped(stop.breakpoint, stop.unit);
        }
    });
}

void Breakpoints::forgetSearch() {
    searching_.drop();
    finder_.reset();
    isCountCancelled_ = false;
}

int Breakpoints::settledEnd(int end) const {
    constexpr int ticksOpenToRollback = 60;
    const bool isLive = transport_->kind() == RunKind::LiveGame;
    return isLive ? std::min(end, transport_->lastTick() - ticksOpenToRollback) : end;
}

bool Breakpoints::search(int first, int end) {
    end = settledEnd(end);
    if (searchBriefly(first, end)) {
        return true;
    }
    searching_.startAside(searchAside(first, end));
    searching_.wait();
    return finder_ && finder_->hasSearched(first, end);
}

bool Breakpoints::searchBriefly(int first, int end) {
    ProgressToken progress(Job::allowance);
    return finder_->search(transport_->run()->script(), first, end, progress);
}

Job::Work Breakpoints::searchAside(int first, int end) {
    searchEnd_ = end;
    return [this, first, end, copy = std::make_shared<debug::BreakpointFinder>(*finder_),
            script = transport_->run()->script().detachedFrom(finder_->searched())](
               ProgressToken& progress) {
        copy->search(script, first, end, progress);
        return [this, copy] {
            *finder_ = std::move(*copy);
            Q_EMIT changed();
        };
    };
}

debug::BreakpointFinder* Breakpoints::finder() {
    if (!finder_ && transport_->run() != nullptr && !all_.empty()) {
        finder_ = std::make_unique<debug::BreakpointFinder>(*transport_->run(), all_);
    }
    return finder_.get();
}

} // namespace waza::editor
