#pragma once

#include "shared/core/Result.h"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace weaver {

/// What a page holds.
enum class PageKind : std::uint8_t {
    Game,    ///< The shipped packs, each in the folder of its name: "campaign/pack.json".
    Pack,    ///< One pack, in `kPagePackFolder`. A level alone is a pack of one.
    Preview, ///< The same, for a designer's trial. It begins in the level, and nothing is kept for the
             ///< player.
};

constexpr std::string_view kPagePackFolder = "pack";

/// The levels inside an exported page.
struct PageBundle {
    PageKind kind = PageKind::Game;
    /// The name of the pack or level, which may be empty.
    std::string name;
    /// A digest of each level. With the name, they let a browser know the pack again after a revision.
    std::vector<std::string> marks;
    /// The text of each file, as an exported pack's folder holds it, by a relative path with `/`.
    std::map<std::string, std::string> files;

    bool operator==(const PageBundle&) const = default;
};

std::string formatPageBundle(const PageBundle& bundle);
Result<PageBundle> parsePageBundle(std::string_view text);

} // namespace weaver
