#include "core/import/formats/json_formats.h"
#include "core/import/messages.h"
#include "core/io/json/json.h"

#include <algorithm>

namespace waza::imports {
namespace {

/// Reads the parts of a multipack, or the one file that is all there is.
class PackReader {
public:
    explicit PackReader(Builder& builder) : builder_(&builder) {}

    void read(const Node& root) {
        const std::string& file = builder_->context.file;
        const std::string folder = file.substr(0, file.find_last_of('/') + 1);
        packs_.push_back({file.substr(folder.size())});
        readPack(root);
        // Reading one may add more.
        for (std::size_t i = 1; i < packs_.size() && !builder_->failed(); ++i) {
            readRelated(Image(packs_[i]), folder);
        }
        for (Listed& listed : animations_) {
            for (std::string& frame : listed.frames) {
                frame = spriteOf(frame, listed);
            }
            builder_->addEvenAnimation(listed.name, listed.frames, listed.place);
        }
        if (animations_.empty()) {
            builder_->groupByName();
        }
    }

private:
    struct Listed {
        std::string name;
        std::vector<std::string> frames;
        Place place;
    };

    std::string spriteOf(const std::string& frame, const Listed& listed) {
        const auto found = sprites_.find(frame);
        if (found == sprites_.end()) {
            builder_->report(messages::unknownFrame.at(listed.place, {listed.name, frame}));
            return {};
        }
        return found->second;
    }

    void readFrames(const Node& frames, const Node& imageOwner) {
        const std::string image = readAtlasImage(imageOwner, *builder_);
        frames.forEach([&](const Node& entry) {
            const AtlasFrame frame = readAtlasFrame(entry, image);
            model::Sprite sprite = frame.standingOn(builder_->originOn(frame.canvas, frame.pivot));
            const std::string written = sprite.name;
            sprite.name = withoutImageSuffix(written);
            sprites_.try_emplace(written, builder_->addSprite(std::move(sprite), entry.place()));
        });
    }

    void readPack(const Node& root) {
        const Node meta = root["meta"];
        if (root["textures"]) {
            root["textures"].forEach(
                [&](const Node& texture) { readFrames(texture["frames"], texture); });
        } else {
            readFrames(root["frames"], meta);
        }
        root["animations"].forEach([&](const Node& animation) { readListed(animation); });
        meta["related_multi_packs"].forEach([&](const Node& related) {
            const std::string name = related.text();
            if (std::ranges::find(packs_, name, &Image::name) == packs_.end() &&
                builder_->allows(packs_.size(), most::packs, messages::tooManyPacks,
                                 related.place())) {
                packs_.push_back({name, related.place()});
            }
        });
    }

    void readListed(const Node& animation) {
        Listed listed{animation.name(), {}, animation.place()};
        animation.forEach([&](const Node& frame) {
            listed.frames.push_back(frame.text());
            builder_->allows(++listedFrames_, most::items, messages::tooManyItems, listed.place);
        });
        // Every part of a multipack may list the same animation.
        if (!listedNames_.has(listed.name) &&
            builder_->allows(animations_.size() + 1, most::animations, messages::tooManyAnimations,
                             listed.place)) {
            listedNames_.take(listed.name);
            animations_.push_back(std::move(listed));
        }
    }

    void readRelated(const Image& pack, const std::string& folder) {
        const auto& readNeighbour = builder_->context.readNeighbour;
        const bool isNeighbour = pack.name.find_first_of("/\\") == std::string::npos;
        const Result<std::string> bytes =
            readNeighbour && isNeighbour ? readNeighbour(pack.name) : Result<std::string>();
        if (!bytes) {
            builder_->report(messages::missingPack.at(pack.place, {pack.name}));
            return;
        }
        const std::string file = folder + pack.name;
        const Result<io::JsonText> json =
            io::parseJson(*bytes, file, io::RepeatedKeys::AllowedIfEqual);
        for (const Diagnostic& diagnostic : json.diagnostics) {
            builder_->report(diagnostic);
        }
        if (json) {
            readPack(Node(json->root, *builder_, file));
        }
    }

    Builder* builder_;
    std::vector<Image> packs_; ///< Each file's name, and where it is named.
    std::map<std::string, std::string> sprites_;
    std::vector<Listed> animations_;
    UniqueNames listedNames_;
    std::size_t listedFrames_ = 0;
};

} // namespace

std::string readAtlasImage(const Node& owner, Builder& builder) {
    std::string name = owner["image"].text("");
    std::ranges::replace(name, '\\', '/');
    std::vector<Image>& images = builder.art.images;
    if (std::ranges::find(images, name, &Image::name) == images.end() &&
        builder.allows(images.size() + 1, most::packs, messages::tooManyPacks, owner.place())) {
        images.push_back({name, owner["image"].place()});
    }
    if (const Node scale = owner["scale"]; scale.number(0, most::pixels, 1) != 1) {
        builder.report(messages::scaled.at(scale.place(), {scale.text()}));
    }
    return name;
}

AtlasFrame readAtlasFrame(const Node& entry, const std::string& image) {
    AtlasFrame frame;
    model::Sprite& sprite = frame.sprite;
    sprite.name = entry.key().empty() ? entry["filename"].text("") : entry.name();
    sprite.image = image;
    sprite.rect = entry["frame"].box();
    frame.canvas = {sprite.rect.width, sprite.rect.height};
    // Some packers leave stale numbers beside `"trimmed": false`.
    const bool isTrimmed = !entry["trimmed"] || entry["trimmed"].flag();
    if (const Node size = entry["sourceSize"]; size && isTrimmed) {
        frame.canvas = {size["w"].length(), size["h"].length()};
    }
    if (const Node trim = entry["spriteSourceSize"]; trim && isTrimmed) {
        frame.corner = {trim["x"].coordinate(), trim["y"].coordinate()};
    }
    if (const Node given = entry[entry["anchor"] ? "anchor" : "pivot"]) {
        frame.pivot = {given["x"].coordinate(), given["y"].coordinate()};
    }
    sprite.rotated = entry["rotated"].flag();
    if (sprite.rotated) {
        std::swap(sprite.rect.width, sprite.rect.height);
    }
    return frame;
}

model::Sprite AtlasFrame::standingOn(Point origin) const {
    model::Sprite placed = sprite;
    placed.origin = {origin.x - corner.x, origin.y - corner.y};
    return placed;
}

void readTexturePacker(const Node& root, Builder& builder) {
    PackReader(builder).read(root);
}

} // namespace waza::imports
