#pragma once

#include "editor/common/assets.h"
#include "editor/preview/render/renderer.h"

namespace waza::editor::preview {

/// Draws a side or top-down scene with QPainter.
class SpriteRenderer : public Renderer {
public:
    explicit SpriteRenderer(Assets& assets) : assets_(&assets) {}

    void render(QPainter& painter, const RenderInput& input) override;

private:
    Assets* assets_;
};

} // namespace waza::editor::preview
