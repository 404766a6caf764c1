#pragma once

#include "shared/scene/DrawList.h"
#include "shared/scene/Viewport.h"

#include <QSize>
#include <QSurfaceFormat>

#include <memory>

namespace weaver {

/// Draws a list with OpenGL 2.1 or ES 2. Shapes are computed for each pixel, so they are crisp at any scale.
/// Its context must be current whenever it is made, used or destroyed.
class GlRenderer {
public:
    /// The version to ask for when making a context.
    static QSurfaceFormat format();
    /// Whether the current context has that version and its shading language. A driver may give less than
    /// it was asked for.
    static bool isSupported();

    GlRenderer();
    ~GlRenderer();

    /// `viewport` and `size` are in the framebuffer's pixels.
    void render(const DrawList& list, const Viewport& viewport, QSize size);

private:
    class Implementation;
    std::unique_ptr<Implementation> m_implementation;
};

} // namespace weaver
