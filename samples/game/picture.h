#pragma once

#include <SDL.h>
#include <waza/art.h>
#include <waza/world.h>

#include <map>

/// Draws a world: its units from their poses, its projectiles, and effects and camera shakes from
/// its events.
class Picture {
public:
    static constexpr int width = 480;
    static constexpr int height = 270;

    Picture(SDL_Renderer* renderer, const waza::Art& art, const std::filesystem::path& folder);

    void hear(const waza::World& world, const waza::Event& event);
    void draw(const waza::World& world);

private:
    struct Spark {
        waza::Name effect;
        int firstTick = 0;
        waza::Point at;
        bool facesLeft = false;
        waza::UnitId carrier; ///< `at` is from this unit, if there is one.
    };

    void drawSprite(waza::Name sheet, waza::Name sprite, waza::Point at, bool facesLeft,
                    double turn = 0) const;
    void drawProjectile(const waza::LiveProjectile& projectile) const;
    /// False once it has played out.
    bool drawSpark(const waza::World& world, const Spark& spark) const;
    void fill(SDL_Color color, int x, int y, int w, int h) const;

    SDL_Renderer* renderer_;
    std::map<std::string, std::shared_ptr<SDL_Texture>> textures_;
    std::map<std::pair<waza::Name, waza::Name>, waza::Art::Sprite> sprites_;
    std::map<waza::Name, waza::Art::Effect> effects_;
    std::vector<Spark> sparks_;
    std::vector<waza::LiveProjectile> projectiles_;
    SDL_Point centre_{};
    int shake_ = 0;
    int shakeEnd_ = 0;
};
