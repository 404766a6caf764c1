#pragma once

#include "shared/play/Backend.h"
#include "shared/scene/DrawList.h"
#include "shared/scene/Viewport.h"

#include <functional>

class QWidget;

namespace weaver {

/// Fills the list, and returns where it falls on the surface's device pixels.
using FrameSource = std::function<Viewport(DrawList& list)>;

/// A widget that draws a frame whenever it is painted: a QOpenGLWidget or a plain one. It takes no input.
QWidget* makeSurface(Backend backend, FrameSource source, QWidget* parent);

} // namespace weaver
