#pragma once

#include "editor/exchange/CellRuns.h"
#include "editor/exchange/tiled/Element.h"
#include "shared/disk/Files.h"

#include <functional>

namespace weaver::exchange {

/// Decodes the cells of one map's layers, which share the limit on what a file may unpack to.
class CellDecoder {
public:
    /// Gives the kind of a tile's number with its flip flags.
    using KindOf = std::function<std::uint32_t(std::uint32_t gid)>;

    /// `holder` is the layer's data, or a chunk of it. It must hold exactly `width` by `height` cells.
    CellRuns decode(const Element& layer, const Element& holder, std::int64_t width, std::int64_t height,
                    const KindOf& kindOf);

private:
    std::size_t m_bytesLeft = kMostFileBytes;
};

} // namespace weaver::exchange
