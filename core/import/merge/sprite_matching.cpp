#include "core/import/merge/sprite_matching.h"

#include "core/import/builder.h"
#include "core/import/merge/renames.h"
#include "core/import/pixels.h"
#include "core/io/files.h"

#include <algorithm>
#include <set>
#include <span>

namespace waza::imports {
namespace {

struct Drawing {
    std::string name; ///< In the source.
    std::string fingerprint;
    int ticks = 0;
    Box rect;
    Drawing* twin = nullptr; ///< On the other side.
};

using Series = std::vector<Drawing*>;
using Stretch = std::span<Drawing* const>;

void join(Drawing& old, Drawing& fresh) {
    old.twin = &fresh;
    fresh.twin = &old;
}

bool lookAlike(const Drawing* a, const Drawing* b) {
    return !a->fingerprint.empty() && a->fingerprint == b->fingerprint;
}

/// Pairs in order the free drawings of each look that both sides have equally often, up to `most`.
void joinByLook(const Series& old, const Series& fresh, std::size_t most) {
    std::map<std::string_view, std::pair<Series, Series>> looks;
    for (const Series* side : {&old, &fresh}) {
        for (Drawing* drawing : *side) {
            if (drawing->twin == nullptr && !drawing->fingerprint.empty()) {
                auto& [before, after] = looks[drawing->fingerprint];
                (side == &old ? before : after).push_back(drawing);
            }
        }
    }
    for (const auto& [look, sides] : looks) {
        const auto& [before, after] = sides;
        for (std::size_t i = 0;
             before.size() == after.size() && before.size() <= most && i < before.size(); ++i) {
            join(*before[i], *after[i]);
        }
    }
}

/// The drawings of one series, before and now.
class SeriesMatcher {
public:
    Series old;
    Series fresh;

    void joinByContent() {
        for (std::size_t i = 0; i < fresh.size(); ++i) {
            places_[fresh[i]] = i;
        }
        joinByLook(old, fresh, 1);
        // A look that repeats is told apart by its neighbours.
        for (std::size_t i = 1; i < old.size(); ++i) {
            joinBeside(*old[i], *old[i - 1], true);
        }
        for (std::size_t i = old.size(); i-- > 1;) {
            joinBeside(*old[i - 1], *old[i], false);
        }
        joinByLook(old, fresh, old.size());
    }

    /// Matches each stretch of free drawings with the one that follows the same neighbour now.
    void joinByPlace() {
        for (std::size_t start = 0; start < old.size(); ++start) {
            const Stretch before = freeFrom(old, start);
            const Drawing* previous = start == 0 ? nullptr : old[start - 1];
            const auto place = previous == nullptr ? places_.end() : places_.find(previous->twin);
            if (!before.empty() && (previous == nullptr || place != places_.end())) {
                joinStretches(before, freeFrom(fresh, previous == nullptr ? 0 : place->second + 1),
                              previous != nullptr && previous->name != previous->twin->name);
            }
            start += before.size();
        }
    }

private:
    void joinBeside(Drawing& drawing, const Drawing& neighbour, bool follows) {
        const auto place = places_.find(neighbour.twin);
        if (drawing.twin != nullptr || place == places_.end()) {
            return;
        }
        const std::size_t index = follows ? place->second + 1 : place->second - 1;
        if (index < fresh.size() && fresh[index]->twin == nullptr &&
            lookAlike(&drawing, fresh[index])) {
            join(drawing, *fresh[index]);
        }
    }

    static Stretch freeFrom(const Series& series, std::size_t start) {
        const Stretch rest = Stretch(series).subspan(start);
        return {rest.begin(), std::ranges::find_if(rest, &Drawing::twin)};
    }

    /// Where one stretch is the other with a run put in, how many drawings come after that run.
    template <class Alike> static std::size_t tailOf(Stretch a, Stretch b, const Alike& alike) {
        const std::size_t count = std::min(a.size(), b.size());
        const auto head =
            static_cast<std::size_t>(std::ranges::mismatch(a, b, alike).in1 - a.begin());
        const std::size_t tail = count - head;
        // One equal drawing at the very end proves little.
        const bool isProved =
            (head == 0 || tail > 1) && std::ranges::equal(a.last(tail), b.last(tail), alike);
        return isProved ? tail : 0;
    }

    static void joinStretches(Stretch before, Stretch after, bool isShifted) {
        const auto sameTime = [](const Drawing* a, const Drawing* b) {
            return a->ticks == b->ticks;
        };
        const auto sameRect = [](const Drawing* a, const Drawing* b) { return a->rect == b->rect; };
        std::size_t tail = tailOf(before, after, lookAlike);
        tail = tail > 0 ? tail : tailOf(before, after, sameTime);
        tail = tail > 0 ? tail : tailOf(before, after, sameRect);
        // With no sign of a shift, the names decide, since a series may skip numbers.
        const std::size_t count = tail > 0 || isShifted ? std::min(before.size(), after.size()) : 0;
        for (std::size_t i = 0; i < count; ++i) {
            const bool isInTail = i >= count - tail;
            join(*before[isInTail ? before.size() - count + i : i],
                 *after[isInTail ? after.size() - count + i : i]);
        }
    }

    std::map<const Drawing*, std::size_t> places_; ///< In `fresh`.
};

/// A record from before there were fingerprints gets them from the project's own copy of the image.
std::vector<Drawing> oldDrawings(const model::Sheet& sheet, const std::filesystem::path& folder,
                                 const Source& source) {
    std::map<std::string_view, int> ticks;
    for (const auto& [name, skill] : sheet.source->skills) {
        for (const model::ImportedItem& item : skill.items) {
            if (item.type == model::ImportedType::Picture) {
                ticks.try_emplace(item.of, item.end - item.start);
            }
        }
    }
    std::map<std::string_view, const model::Sprite*> sprites;
    for (const model::Sprite& sprite : sheet.sprites) {
        sprites[sprite.name] = &sprite;
    }
    std::set<std::filesystem::path> inUse;
    for (const auto& [name, file] : source.images) {
        inUse.insert(io::resolved(file));
    }
    std::vector<Drawing> drawings;
    std::map<std::string, std::vector<model::Sprite>> unknown; // By image.
    for (const auto& [name, was] : sheet.source->sprites) {
        const model::Sprite* own = sprites[name];
        drawings.push_back(
            {was.sprite, was.fingerprint, ticks[was.sprite], own == nullptr ? Box() : own->rect});
        if (own != nullptr && was.fingerprint.empty()) {
            unknown[own->image.empty() ? sheet.image : own->image].emplace_back(*own).name =
                was.sprite;
        }
    }
    std::map<std::string, std::string> found;
    for (const auto& [image, onIt] : unknown) {
        const std::filesystem::path file = io::resolved(folder / io::pathFromUtf8(image));
        if (!inUse.contains(file)) {
            found.merge(fingerprintsOf(onIt, readBitmap(file).value_or(Bitmap())));
        }
    }
    for (Drawing& drawing : drawings) {
        drawing.fingerprint =
            drawing.fingerprint.empty() ? found[drawing.name] : drawing.fingerprint;
    }
    return drawings;
}

std::vector<Drawing> freshDrawings(const Source& source) {
    std::map<std::string_view, int> ticks;
    for (const Animation& animation : source.art.animations) {
        for (const Frame& frame : animation.played()) {
            ticks.try_emplace(frame.sprite, frame.ticks);
        }
    }
    std::vector<Drawing> drawings;
    drawings.reserve(source.art.sprites.size());
    for (const model::Sprite& sprite : source.art.sprites) {
        drawings.push_back(
            {sprite.name, source.fingerprintOf(sprite), ticks[sprite.name], sprite.rect});
    }
    return drawings;
}

/// Those whose names end in a number, in the order of the numbers.
Series numberedOf(std::vector<Drawing>& drawings) {
    std::multimap<std::pair<std::size_t, std::string_view>, Drawing*> sorted;
    for (Drawing& drawing : drawings) {
        if (const std::optional<Numbered> numbered = splitNumber(drawing.name)) {
            sorted.emplace(numbered->rank(), &drawing);
        }
    }
    Series series;
    for (const auto& [rank, drawing] : sorted) {
        series.push_back(drawing);
    }
    return series;
}

} // namespace

void followPictures(model::Sheet& sheet, const std::filesystem::path& folder,
                    const Source& source) {
    if (!source.art.namesByPlace()) {
        return;
    }
    std::vector<Drawing> old = oldDrawings(sheet, folder, source);
    std::vector<Drawing> fresh = freshDrawings(source);
    const Series allOld = numberedOf(old);
    const Series allFresh = numberedOf(fresh);
    std::map<std::string_view, SeriesMatcher> series;
    for (const Series* side : {&allOld, &allFresh}) {
        for (Drawing* drawing : *side) {
            SeriesMatcher& own = series[splitNumber(drawing->name).value_or(Numbered()).prefix];
            (side == &allOld ? own.old : own.fresh).push_back(drawing);
        }
    }
    for (auto& [prefix, matcher] : series) {
        matcher.joinByContent();
    }
    // A picture may have moved to another tag.
    joinByLook(allOld, allFresh, allOld.size());
    for (auto& [prefix, matcher] : series) {
        matcher.joinByPlace();
    }
    UniqueNames names;
    std::set<std::string_view> taken;
    for (const Drawing& drawing : fresh) {
        names.take(drawing.name);
        if (drawing.twin != nullptr) {
            taken.insert(drawing.name);
        }
    }
    std::map<std::string, std::string> renames;
    for (const Drawing& drawing : old) {
        if (drawing.twin != nullptr) {
            renames[drawing.name] = drawing.twin->name;
        } else if (taken.contains(drawing.name)) {
            renames[drawing.name] = names.take(drawing.name + " gone");
        }
    }
    renameSprites(*sheet.source, renames);
}

} // namespace waza::imports
