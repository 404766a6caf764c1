#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace weaver::exchange {

/// The kinds of single file that the commands write.
enum class FileKind : std::uint8_t {
    Level,
    Diagram,
    TiledMap,
    Replay,
    Report,
    Picture,
    Clip,
    JUnit,
    Diff,
    Page
};

/// Our pictures hold this as their PNG text `Software`, and our clips end with it as a comment.
constexpr auto kPictureMaker = "Weaver Shadow";

/// The Markdown of `weaver diff` begins with this line.
constexpr std::string_view kDiffMark = "<!-- weaver diff -->";

/// For messages: "a replay".
std::string_view nounOf(FileKind kind);

/// Whether the file is of that kind, judged by its content alone. Where other programs write the same format,
/// only our own files count, and a Tiled map only while nothing but its pieces has been edited.
bool isOfKind(const std::filesystem::path& path, FileKind kind);

} // namespace weaver::exchange
