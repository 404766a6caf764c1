#include "tests/support/Shipped.h"

#include "shared/format/PathText.h"
#include "tests/support/Paths.h"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace weaver::test {
namespace {

namespace fs = std::filesystem;

template <class Parse>
auto parseShipped(const fs::path& relative, Parse parse)
{
    const std::string path = pathText(sourcePath(pathText(relative)));
    auto read = parse(bytesOf(path), path);
    if (!read)
        throw std::runtime_error{read.error().describe()};
    return std::move(*read);
}

} // namespace

std::string bytesOf(const fs::path& path)
{
    std::ostringstream bytes;
    bytes << std::ifstream{path, std::ios::binary}.rdbuf();
    return bytes.str();
}

Level shippedLevel(const fs::path& path)
{
    return parseShipped(path, parseLevel).level;
}

Replay shippedReplay(const fs::path& path)
{
    return parseShipped(path, [](const auto& text, const auto& file) { return parseReplay(text, file); });
}

Pack shippedPack(const fs::path& folder)
{
    return parseShipped(folder / "pack.json",
                        [](const auto& text, const auto& file) { return parsePack(text, file); });
}

std::vector<fs::path> shippedReplaysOf(const fs::path& level)
{
    std::error_code missing;
    const fs::directory_iterator folder{levelStemOf(sourcePath(pathText(level))) += ".replays", missing};
    std::vector<fs::path> paths{begin(folder), end(folder)};
    std::ranges::sort(paths);
    return paths;
}

} // namespace weaver::test
