#include "picture.h"

#include "physics.h"

#include <SDL_image.h>

namespace {

int pixels(waza::Fixed length) {
    return static_cast<int>(length.toInt());
}

waza::Point positionOf(const waza::World& world, waza::UnitId unit) {
    return {world.get(unit, "x"), world.get(unit, "y")};
}

} // namespace

Picture::Picture(SDL_Renderer* renderer, const waza::Art& art, const std::filesystem::path& folder)
    : renderer_(renderer) {
    for (const waza::Art::Sprite& sprite : art.sprites) {
        sprites_[{sprite.sheet, sprite.name}] = sprite;
        if (!textures_.contains(sprite.image)) {
            SDL_Texture* image =
                IMG_LoadTexture(renderer, (folder / sprite.image).string().c_str());
            textures_[sprite.image] = {image, SDL_DestroyTexture};
            if (image == nullptr) {
                SDL_Log("%s: %s", sprite.image.c_str(), SDL_GetError());
            }
        }
    }
    for (const waza::Art::Effect& effect : art.effects) {
        effects_[effect.name] = effect;
    }
}

void Picture::hear(const waza::World& world, const waza::Event& event) {
    const auto field = [&](waza::Name name) { return world.field(event, name); };
    if (event.type == waza::EventType::Effect) {
        const waza::UnitId carrier = field("attached") != 0 ? event.unit : waza::UnitId();
        const waza::Point from = positionOf(world, carrier);
        sparks_.push_back({event.name,
                           event.tick,
                           {field("x") - from.x, field("y") - from.y},
                           field("facing") < 0,
                           carrier});
    } else if (event.type == waza::EventType::Camera) {
        shake_ = pixels(field("shake"));
        shakeEnd_ = event.tick + pixels(field("frames"));
    }
}

void Picture::draw(const waza::World& world) {
    const int jolt = world.tick() < shakeEnd_ ? shake_ * (world.tick() % 3 - 1) : 0;
    centre_ = {width / 2, height - 50 + jolt};
    SDL_SetRenderDrawColor(renderer_, 52, 50, 82, 255);
    SDL_RenderClear(renderer_);
    fill({32, 33, 52, 255}, -width / 2, 0, width, height);
    for (const waza::Platform& ledge : ledges) {
        fill({118, 124, 160, 255}, pixels(ledge.x), pixels(ledge.y), pixels(ledge.width), 4);
    }
    int row = 0;
    for (const waza::UnitId unit : world.units()) {
        const waza::Pose pose = world.pose(unit);
        const waza::Point at = positionOf(world, unit);
        const waza::Fixed facing = world.get(unit, "facing");
        drawSprite(pose.sheet, pose.sprite, {at.x + pose.offset.x * facing, at.y + pose.offset.y},
                   facing < 0);
        fill({96, 208, 132, 255}, -halfWidth, 14 + 10 * row++,
             std::max(pixels(world.get(unit, "hp")), 0), 5);
    }
    world.listProjectiles(projectiles_);
    for (const waza::LiveProjectile& projectile : projectiles_) {
        drawProjectile(projectile);
    }
    std::erase_if(sparks_, [&](const Spark& spark) { return !drawSpark(world, spark); });
    SDL_RenderPresent(renderer_);
}

void Picture::drawSprite(waza::Name sheet, waza::Name sprite, waza::Point at, bool facesLeft,
                         double turn) const {
    const auto found = sprites_.find({sheet, sprite});
    if (found == sprites_.end()) {
        return;
    }
    // None of the katana's sprites is rotated or flipped in its image.
    const waza::Box& rect = found->second.rect;
    const waza::Point origin = found->second.origin;
    const SDL_Rect from{pixels(rect.x), pixels(rect.y), pixels(rect.width), pixels(rect.height)};
    const SDL_Rect to{centre_.x + pixels(at.x - (facesLeft ? rect.width - origin.x : origin.x)),
                      centre_.y + pixels(at.y - origin.y), from.w, from.h};
    const SDL_Point pivot{centre_.x + pixels(at.x) - to.x, pixels(origin.y)};
    SDL_RenderCopyEx(renderer_, textures_.at(found->second.image).get(), &from, &to,
                     facesLeft ? -turn : turn, &pivot,
                     facesLeft ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void Picture::drawProjectile(const waza::LiveProjectile& projectile) const {
    const waza::Point at = projectile.position;
    const auto found = effects_.find(projectile.look);
    if (found == effects_.end() || found->second.sprites.empty()) {
        fill({255, 196, 96, 255}, pixels(at.x) - 3, pixels(at.y) - 3, 6, 6);
        return;
    }
    const waza::Art::Effect& look = found->second;
    const auto shown = static_cast<std::size_t>(projectile.age / look.hold);
    drawSprite(look.sheet,
               look.sprites[look.loop ? shown % look.sprites.size()
                                      : std::min(shown, look.sprites.size() - 1)],
               at, projectile.facing < 0, projectile.turn.toDouble());
}

bool Picture::drawSpark(const waza::World& world, const Spark& spark) const {
    const auto found = effects_.find(spark.effect);
    if (found == effects_.end()) {
        return false;
    }
    const waza::Art::Effect& effect = found->second;
    const int shown = (world.tick() - spark.firstTick) / effect.hold;
    if (shown >= std::ssize(effect.sprites)) {
        return false;
    }
    const waza::Point from = positionOf(world, spark.carrier);
    drawSprite(effect.sheet, effect.sprites[shown], {from.x + spark.at.x, from.y + spark.at.y},
               spark.facesLeft);
    return true;
}

void Picture::fill(SDL_Color color, int x, int y, int w, int h) const {
    const SDL_Rect rect{centre_.x + x, centre_.y + y, w, h};
    SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(renderer_, &rect);
}
