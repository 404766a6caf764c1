#pragma once

#include <cstdint>

namespace weaver {

/// What draws a play widget's frames. Both give the same picture.
enum class Backend : std::uint8_t {
    OpenGl,  ///< Where there is none, QPainter stands in.
    Painter, ///< It has no driver to load and no shaders to compile, so its first frame comes at once.
};

} // namespace weaver
