#pragma once

#include "shared/play/Backend.h"
#include "shared/scene/DrawList.h"
#include "shared/scene/Viewport.h"

#include <functional>

class QWidget;

namespace weaver {

/// Fills the list for a surface of so many device pixels, and returns where it falls on them.
using FrameSource = std::function<Viewport(DrawList& list, QSize pixels)>;

/// A widget that draws a frame whenever it is painted: a QOpenGLWidget or a plain one. It takes no input.
QWidget* makeSurface(Backend backend, FrameSource source, QWidget* parent);

} // namespace weaver
