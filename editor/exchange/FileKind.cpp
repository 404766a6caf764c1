#include "editor/exchange/FileKind.h"

#include "editor/exchange/Import.h"
#include "editor/exchange/PageTemplate.h"
#include "editor/exchange/Reading.h"
#include "editor/exchange/tiled/Element.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/format/Diagram.h"
#include "shared/format/JsonOutline.h"

#include <QXmlStreamReader>

#include <fstream>

namespace weaver::exchange {
namespace {

bool statesFormat(std::string_view text, std::string_view name)
{
    const JsonOutline outline = outlineJson(text);
    const JsonOutline::Member* format = outline.find("format");
    return text.substr(skipJsonSpace(text, 0)).starts_with('{') && format != nullptr &&
           equalsIgnoringCase(format->value, name);
}

/// A list of numbers also reads as a diagram, of switches. So it must have an actor, or be as we write it.
bool isOurDiagram(std::string_view text)
{
    const Result<LoadedLevel> loaded = parseDiagram(text, {});
    const auto isActor = [](const Entity& entity) { return specOf(entity.type).isActor; };
    return loaded && (std::ranges::any_of(loaded->level.entities(), isActor) ||
                      (text.find_first_of(".#") != std::string_view::npos &&
                       formatDiagram(loaded->level).text == text));
}

bool isOurTiledMap(std::string_view text, const std::filesystem::path& path)
{
    const auto isOurs = [](const Element& part) {
        if (part.tag != "objectgroup")
            return part.tag == "properties" || part.tag == "editorsettings";
        return part.child("properties") == nullptr &&
               std::ranges::count(allTypes(), part.word("name"), &TypeSpec::section) > 0;
    };
    try {
        const TiledText source{text, {}};
        return std::ranges::all_of(parseElement(source, "map").children, isOurs) && loadExport(path);
    } catch (const Refusal&) {
        return false;
    }
}

bool isOurPicture(const std::filesystem::path& path)
{
    std::string start(256, '\0');
    std::ifstream{path, std::ios::binary}.read(start.data(), std::ssize(start));
    return start.starts_with("\x89PNG") &&
           start.find(std::string{"tEXtSoftware"} + '\0' + kPictureMaker) != std::string::npos;
}

bool isOurClip(const std::filesystem::path& path)
{
    const std::string mark = std::string{kPictureMaker} + '\0' + ';';
    std::string end(mark.size(), ' ');
    std::ifstream{path, std::ios::binary}
        .seekg(-std::ssize(end), std::ios::end)
        .read(end.data(), std::ssize(end));
    return end == mark;
}

bool isOurJUnit(std::string_view text)
{
    QXmlStreamReader xml{QString::fromStdString(std::string{text})};
    return xml.readNextStartElement() && xml.name() == u"testsuites" &&
           xml.attributes().value("name") == u"weaver check";
}

/// Every report has a title, then the whole level's picture or a pack's plot, and ends with what is missing.
bool isOurReport(std::string_view text)
{
    const std::size_t picture =
        std::min(text.find("\n![The whole level]("), text.find("\n![Difficulty along the pack]("));
    const std::size_t lastPart = text.rfind("\n## ");
    return text.starts_with("# ") && picture < text.find("\n## ") && lastPart != std::string_view::npos &&
           text.substr(lastPart).starts_with("\n## Missing");
}

/// The mark must be in the head, so that a page which only quotes or frames one of ours does not count.
bool isOurPage(std::string_view text)
{
    return text.starts_with('<') && text.find(kPageMark) < std::min(text.find("<body"), std::size_t{2048});
}

} // namespace

std::string_view nounOf(FileKind kind)
{
    constexpr std::array kNouns{"a level file",
                                "a diagram",
                                "a plain Tiled export of a level",
                                "a replay",
                                "a design report",
                                "a picture drawn by Weaver Shadow",
                                "a clip drawn by Weaver Shadow",
                                "a JUnit file of `weaver check`",
                                "the Markdown of `weaver diff`",
                                "a page that Weaver Shadow exported"};
    return kNouns[static_cast<std::size_t>(kind)];
}

bool isOfKind(const std::filesystem::path& path, FileKind kind)
{
    const std::string text =
        kind == FileKind::Picture || kind == FileKind::Clip ? "" : readTextFile(path).value_or("");
    switch (kind) {
    case FileKind::Level:
        return statesFormat(text, kLevelFormatName);
    case FileKind::Diagram:
        return isOurDiagram(text);
    case FileKind::TiledMap:
        return !withoutBlanks(text).empty() && isOurTiledMap(text, path);
    case FileKind::Replay:
        return statesFormat(text, "weaver-replay");
    case FileKind::Report:
        return isOurReport(text);
    case FileKind::Picture:
        return isOurPicture(path);
    case FileKind::Clip:
        return isOurClip(path);
    case FileKind::JUnit:
        return isOurJUnit(text);
    case FileKind::Diff:
        return text.starts_with(kDiffMark);
    case FileKind::Page:
        return isOurPage(text);
    }
    return false;
}

} // namespace weaver::exchange
