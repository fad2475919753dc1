#include "core/import/merge/renames.h"

#include "core/import/timelines.h"

#include <map>
#include <set>

namespace waza::imports {
namespace {

using RectsByName = std::map<std::string, Box>;

/// Equal for two timelines that differ in no more than the names of their sprites.
std::string likenessOf(const model::ImportedSkill& timeline, const RectsByName& rects) {
    std::string text;
    for (const model::ImportedItem& item : timeline.items) {
        const bool isPicture = item.type == model::ImportedType::Picture;
        const auto rect = isPicture ? rects.find(item.of) : rects.end();
        const Box box = rect == rects.end() ? item.box : rect->second;
        text += isPicture ? "" : item.of;
        for (const Fixed number :
             {Fixed(item.start), Fixed(item.end), box.x, box.y, box.width, box.height}) {
            text += ' ' + number.toString();
        }
        text += isPicture ? '\n' : ';';
    }
    return text;
}

RectsByName rectsOf(const std::vector<model::Sprite>& sprites) {
    RectsByName rects;
    for (const model::Sprite& sprite : sprites) {
        rects[sprite.name] = sprite.rect;
    }
    return rects;
}

} // namespace

void renameSprites(model::SheetSource& record, const std::map<std::string, std::string>& names) {
    for (Entry<model::ImportedSprite>& entry : record.sprites) {
        if (const auto found = names.find(entry.value.sprite); found != names.end()) {
            entry.value.sprite = found->second;
        }
    }
    for (Entry<model::ImportedSkill>& entry : record.skills) {
        for (model::ImportedItem& item : entry.value.items) {
            if (item.type == model::ImportedType::Picture && names.contains(item.of)) {
                item.of = names.at(item.of);
            }
        }
    }
}

Map<std::string> followRenames(model::Sheet& sheet, const Art& art) {
    model::SheetSource& record = *sheet.source;
    RectsByName ownRects = rectsOf(sheet.sprites);
    RectsByName oldRects;
    for (const Entry<model::ImportedSprite>& entry : record.sprites) {
        oldRects[entry.value.sprite] = ownRects[entry.name];
    }
    const RectsByName newRects = rectsOf(art.sprites);
    std::map<std::string, model::ImportedSkill*> gone;
    for (Entry<model::ImportedSkill>& entry : record.skills) {
        gone[entry.value.animation] = &entry.value;
    }
    const std::set skipped(record.settings.skipped.begin(), record.settings.skipped.end());
    std::map<std::string, std::vector<model::ImportedSkill>> arrivals;
    for (const Animation& animation : art.animations) {
        for (model::ImportedSkill& fresh : timelinesOf(animation, art.slices)) {
            if (gone.erase(fresh.animation) == 0 && !skipped.contains(fresh.animation)) {
                arrivals[likenessOf(fresh, newRects)].push_back(std::move(fresh));
            }
        }
    }
    Map<std::string> renamed;
    std::map<std::string, std::string> spriteNames;
    for (const auto& [name, old] : gone) {
        const auto alike = arrivals.extract(likenessOf(*old, oldRects));
        if (!alike || alike.mapped().size() != 1 ||
            alike.mapped().front().items.size() != old->items.size()) {
            continue;
        }
        const model::ImportedSkill& fresh = alike.mapped().front();
        for (std::size_t i = 0; i < fresh.items.size(); ++i) {
            const std::string& before = old->items[i].of;
            const std::string& after = fresh.items[i].of;
            if (fresh.items[i].type == model::ImportedType::Picture && !newRects.contains(before) &&
                !oldRects.contains(after)) {
                spriteNames[before] = after;
            }
        }
        old->animation = fresh.animation;
        renamed.push_back({name, fresh.animation});
    }
    renameSprites(record, spriteNames);
    return renamed;
}

} // namespace waza::imports
