#pragma once

#include "editor/exchange/tiled/Element.h"
#include "shared/io/Files.h"

#include <functional>

namespace weaver::exchange {

/// Decodes the cells of one map's layers, which share the limit on what a file may unpack to.
class CellDecoder {
public:
    /// Takes a tile's number with its flip flags, and how many cells in a row have it.
    using Sink = std::function<void(std::uint32_t gid, std::uint32_t length)>;

    /// `holder` is the layer's data, or a chunk of it. It must hold exactly `width` by `height` cells.
    void decode(const Element& layer, const Element& holder, std::int64_t width, std::int64_t height,
                const Sink& sink);

private:
    std::size_t m_bytesLeft = kMostFileBytes;
};

} // namespace weaver::exchange
