#pragma once

#include "shared/scene/DrawList.h"
#include "shared/scene/Viewport.h"

#include <functional>

class QWidget;

namespace weaver {

/// What draws a play widget's frames. Both give the same picture.
enum class Backend : std::uint8_t {
    OpenGl,  ///< Where there is none, QPainter stands in.
    Painter, ///< It has no driver to load and no shaders to compile, so its first frame comes at once.
};

/// Fills the list, and returns where it falls on the surface's device pixels.
using FrameSource = std::function<Viewport(DrawList& list)>;

/// A widget that draws a frame whenever it is painted: a QOpenGLWidget or a plain one. It takes no input.
QWidget* makeSurface(Backend backend, FrameSource source, QWidget* parent);

} // namespace weaver
