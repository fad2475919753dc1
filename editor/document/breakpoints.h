#pragma once

#include "core/debug/breakpoints/breakpoint.h"
#include "editor/document/jobs.h"

#include <QObject>
#include <QStringList>

#include <filesystem>
#include <set>

namespace waza::debug {
class BreakpointFinder;
struct Stop;
} // namespace waza::debug

namespace waza::editor {

class Document;
class Transport;

/// The breakpoints and watch expressions of the open project. They pause play, and are kept in a
/// file of the user's own, not in the project.
class Breakpoints : public QObject {
    Q_OBJECT

public:
    Breakpoints(Document& document, Transport& transport);
    ~Breakpoints() override;

    const std::vector<debug::Breakpoint>& all() const { return all_; }
    /// The place in all() of the new one, or of the same one that was there.
    std::size_t add(debug::Breakpoint breakpoint);
    void replace(std::size_t index, debug::Breakpoint breakpoint);
    void remove(std::size_t index);
    void clear();

    /// The objects that have an enabled one, for badges.
    std::set<ObjectId> marked() const;
    /// On entering a state, on a transition, or on the first frame of a keyframe or clip. Where the
    /// object has an enabled one, it removes all of its own instead. Other objects are left alone.
    void toggle(ObjectId object);
    /// Of that kind, on that object.
    bool has(ObjectId object, debug::Breakpoint::Kind kind) const;
    /// Only that kind: Leave for a state, say.
    void toggle(ObjectId object, debug::Breakpoint::Kind kind);
    /// The frames of the skill that have an enabled one.
    std::set<int> frames(const model::Skill& skill) const;
    void toggleFrame(const model::Skill& skill, int frame);

    /// Goes to the next stop in the run, or the one before. False where there is none.
    bool continueTo(bool forward);
    /// How often it was met before that tick. Nothing while another thread is counting, and then
    /// changed() follows; or from a Cancel of that until the next edit.
    std::optional<int> count(std::size_t index, int end);
    bool isCounting() const { return searching_.isRunning(); }
    /// Pauses there, and says so.
    void halt(const debug::Stop& stop);

    const QStringList& watches() const { return watches_; }
    void setWatches(QStringList watches);

    /// The user's file for the open project. Empty until the project is first saved.
    std::filesystem::path file() const;
    /// What was wrong when that file was last read or written.
    const Diagnostics& fileProblems() const { return fileProblems_; }

Q_SIGNALS:
    void changed();
    void fileFailed();
    /// The playhead stands paused at a breakpoint that `unit` met.
    void stopped(std::size_t index, const std::string& unit);

private:
    void load();
    void save();
    void commit();
    void followEdit();
    void checkPlayed(int first, int end);
    void forgetSearch();
    /// Where a search on another thread ends: a live game may yet roll its last ticks back.
    int settledEnd(int end) const;
    /// As BreakpointFinder::search(), with a wait where it is long. False if that was cancelled.
    bool search(int first, int end);
    /// Within the allowance of the interface thread.
    bool searchBriefly(int first, int end);
    Job::Work searchAside(int first, int end);
    /// Null without a run or a breakpoint.
    debug::BreakpointFinder* finder();

    Document* document_;
    Transport* transport_;
    std::vector<debug::Breakpoint> all_;
    QStringList watches_;
    std::filesystem::path keptFor_; ///< The project's path at the last load or save.
    Diagnostics fileProblems_;
    std::unique_ptr<debug::BreakpointFinder> finder_;
    int stoppedAt_ = -1;
    Job searching_;
    int searchEnd_ = 0; ///< Where that ends.
    bool isCountCancelled_ = false;
};

} // namespace waza::editor
