#include "core/base/limits.h"
#include "core/import/json_formats.h"
#include "core/import/messages.h"
#include "core/io/unicode.h"

#include <algorithm>
#include <cmath>

namespace waza::imports {
namespace {

constexpr double mostMilliseconds = 1e9;
constexpr double mostIndex = 1e9;

struct Tag {
    std::string name;
    std::size_t from = 0;
    std::size_t count = 0;
    bool isReversed = false;
    bool isPingPong = false;
    std::size_t repeat = 0;
    Place place;

    bool bounces() const { return isPingPong && count > 1; }
    std::size_t lapFrames() const { return bounces() ? 2 * count - 2 : count; }
    /// A ping-pong counts one-way passes, which share their end frames.
    std::size_t repeatedFrames() const {
        return bounces() && repeat > 0 ? 1 + repeat * (count - 1) : repeat * count;
    }
    std::size_t frameAt(std::size_t step) const {
        step %= lapFrames();
        step = step < count ? step : lapFrames() - step;
        return from + (isReversed ? count - 1 - step : step);
    }
};

model::SliceRole guessRole(const std::string& name, bool hasHurtSlice) {
    if (hasWord(name, {"hurt", "hurtbox", "body"})) {
        return model::SliceRole::Hurt;
    }
    const bool isHit = hasWord(name, {"attack", "attackbox", "strike", "damage"}) ||
                       (hasHurtSlice && hasWord(name, {"hit", "hitbox"}));
    return isHit ? model::SliceRole::Hit : model::SliceRole::Neither;
}

class AsepriteReader {
public:
    explicit AsepriteReader(Builder& builder) : builder_(&builder) {}

    void read(const Node& root) {
        const Node meta = root["meta"];
        const std::string image = readAtlasImage(meta, *builder_);
        root["frames"].forEach([&](const Node& entry) {
            cels_.push_back({readAtlasFrame(entry, image, *builder_),
                             entry["duration"].number(0, mostMilliseconds, 100)});
            builder_->allows(cels_.size(), most::sprites, messages::tooManySprites, entry.place());
        });
        if (cels_.empty()) {
            return;
        }
        meta["frameTags"].forEach([&](const Node& tag) { readTag(tag); });
        meta["slices"].forEach([&](const Node& slice) { readSlice(slice); });
        chooseRoles();
        if (tags_.empty()) {
            tags_.push_back({.name = builder_->art.name, .count = cels_.size()});
            tags_.back().place = root.place();
        }
        addSprites(root.place());
        for (const Tag& tag : tags_) {
            builder_->addAnimation({.name = tag.name,
                                    .frames = framesOf(tag, tag.lapFrames()),
                                    .repeated = framesOf(tag, tag.repeatedFrames()),
                                    .loops = tag.repeat == 0 && soundsLikeLoop(tag.name)},
                                   tag.place);
        }
    }

private:
    struct Cel {
        AtlasFrame frame;
        double milliseconds = 0;
    };
    struct KeyedSlice {
        std::map<double, Box> keys;
        Place place;
    };

    void readTag(const Node& node) {
        Tag tag{.name = node["name"].text(""), .place = node.place()};
        const double from = node["from"].number(-mostIndex, mostIndex);
        const double to = node["to"].number(-mostIndex, mostIndex);
        const std::string direction = io::lowerCase(node["direction"].text("forward"));
        tag.isPingPong = hasWord(direction, {"pingpong", "ping"});
        tag.isReversed = hasWord(direction, {"reverse"});
        if (!tag.isPingPong && !tag.isReversed && !hasWord(direction, {"forward"})) {
            builder_->report(io::messages::unknownChoice.at(
                node["direction"].place(),
                {"direction", "forward, reverse, pingpong, pingpong_reverse", direction}));
        }
        tag.repeat = static_cast<std::size_t>(node["repeat"].number(0, 65535, 0));
        const auto last = static_cast<double>(cels_.size() - 1);
        const bool isOutside = to < 0 || from > last || from > to;
        if (isOutside || from < 0 || to > last) {
            builder_->report((isOutside ? messages::tagOutside : messages::tagCut)
                                 .at(tag.place, {tag.name, std::to_string(cels_.size() - 1)}));
        }
        if (!isOutside && builder_->allows(tags_.size() + 1, most::animations,
                                           messages::tooManyAnimations, tag.place)) {
            tag.from = static_cast<std::size_t>(std::max(from, 0.0));
            tag.count = static_cast<std::size_t>(std::min(to, last)) + 1 - tag.from;
            builder_->spend(tag.lapFrames() + tag.repeatedFrames(), tag.place);
            tags_.push_back(std::move(tag));
        }
    }

    void readSlice(const Node& node) {
        KeyedSlice& slice = slices_.emplace_back(KeyedSlice{{}, node.place()});
        builder_->art.slices.push_back({sliceNames_.take(node["name"].text("slice"))});
        builder_->allows(slices_.size(), most::slices, messages::tooManySlices, slice.place);
        node["keys"].forEach([&](const Node& key) {
            slice.keys[key["frame"].number(-mostIndex, mostIndex, 0)] = key["bounds"].box();
        });
    }

    void chooseRoles() {
        std::vector<Slice>& slices = builder_->art.slices;
        const bool hasHurtSlice = std::ranges::any_of(slices, [](const Slice& slice) {
            return guessRole(slice.name, false) == model::SliceRole::Hurt;
        });
        for (std::size_t i = 0; i < slices.size(); ++i) {
            const auto* chosen = findEntry(builder_->context.settings.slices, slices[i].name);
            slices[i].role = chosen != nullptr ? *chosen : guessRole(slices[i].name, hasHurtSlice);
            if (chosen == nullptr && slices[i].role != guessRole(slices[i].name, true)) {
                builder_->report(messages::sliceUnclear.at(slices_[i].place, {slices[i].name}));
            }
            if (slices[i].role != model::SliceRole::Neither) {
                boxSlices_.push_back(i);
            }
        }
    }

    /// A sprite is named after its shortest tag and its place in that. The file's own names count
    /// all frames, so that one new frame would give every later name to another picture.
    void addSprites(const Place& place) {
        if (builder_->failed()) {
            return;
        }
        std::vector<const Tag*> owners(cels_.size());
        for (const Tag& tag : tags_) {
            for (std::size_t i = tag.from; i < tag.from + tag.count; ++i) {
                owners[i] = owners[i] == nullptr || tag.count < owners[i]->count ? &tag : owners[i];
            }
        }
        UniqueNames names;
        std::size_t untagged = 0;
        for (std::size_t i = 0; i < cels_.size(); ++i) {
            model::Sprite& sprite = cels_[i].frame.sprite;
            sprite.name = names.take(
                owners[i] == nullptr ? builder_->art.name + '_' + std::to_string(untagged++)
                                     : owners[i]->name + '_' + std::to_string(i - owners[i]->from));
            builder_->addSprite(sprite, place);
        }
    }

    std::vector<FrameBox> boxesOn(std::size_t cel) const {
        std::vector<FrameBox> boxes;
        const Point origin = cels_[cel].frame.canvasOrigin;
        for (const std::size_t slice : boxSlices_) {
            const auto after = slices_[slice].keys.upper_bound(static_cast<double>(cel));
            const Box box = after == slices_[slice].keys.begin() ? Box() : std::prev(after)->second;
            if (box.width > 0 && box.height > 0) {
                boxes.push_back(
                    {slice, {box.x - origin.x, box.y - origin.y, box.width, box.height}});
            }
        }
        return boxes;
    }

    std::vector<Frame> framesOf(const Tag& tag, std::size_t count) {
        std::vector<Frame> frames;
        double milliseconds = 0;
        double ticks = 0;
        // A hidden slice takes as long to look up as a shown one.
        builder_->spend(count * boxSlices_.size(), tag.place);
        for (std::size_t step = 0; step < count && !builder_->failed(); ++step) {
            const std::size_t cel = tag.frameAt(step);
            milliseconds += cels_[cel].milliseconds;
            const double end = std::round(milliseconds * builder_->context.fps / 1000);
            const double own = std::clamp(end - ticks, 1.0, limits::skillFrames + 1.0);
            frames.push_back(
                {cels_[cel].frame.sprite.name, static_cast<int>(own), {}, boxesOn(cel)});
            ticks += own;
        }
        return frames;
    }

    Builder* builder_;
    std::vector<Cel> cels_;
    std::vector<Tag> tags_;
    std::vector<KeyedSlice> slices_;
    std::vector<std::size_t> boxSlices_;
    UniqueNames sliceNames_;
};

} // namespace

void readAseprite(const Node& root, Builder& builder) {
    AsepriteReader(builder).read(root);
}

} // namespace waza::imports
