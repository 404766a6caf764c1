#include "shared/format/PackJson.h"

#include "shared/format/HintsJson.h"
#include "shared/format/JsonComments.h"
#include "shared/format/JsonWriter.h"
#include "shared/format/PathText.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace weaver {
namespace {

constexpr JsonFormat kPackFormat{"weaver-pack", "pack", kPackFormatVersion};

} // namespace

Result<Pack> parsePack(std::string_view text, const std::filesystem::path& file,
                       std::vector<Warning>* warnings,
                       const std::function<PackEntry(const std::filesystem::path&)>& lookUp)
{
    const auto readPath = [&](const JsonValue& value) {
        // A pack that was typed on Windows plays anywhere.
        std::string typed{value.text()};
        std::ranges::replace(typed, '\\', '/');
        const std::filesystem::path stated = pathFromText(typed).lexically_normal();
        std::filesystem::path path = file.parent_path() / stated;
        const bool leavesFolder = stated.empty() || stated.has_root_path() || *stated.begin() == ".." ||
                                  stated == "." || typed.find('\0') != std::string::npos;
        const PackEntry entry = leavesFolder ? PackEntry::Outside
                                : lookUp     ? lookUp(path)
                                             : PackEntry::Present;
        if (entry == PackEntry::Outside)
            value.refuse(
                fmt::format("{} is not a file inside the pack's folder; copy the level there, and name it "
                            "from there",
                            mention(value.text())));
        if (entry == PackEntry::Missing)
            value.warn("missing-level", fmt::format("the pack's folder has no {}", mention(value.text())));
        return path;
    };
    const auto readLevel = [&](const JsonValue& value) {
        if (value.kind() != JsonKind::Object)
            return PackLevel{readPath(value)};
        JsonObject fields = value.object();
        PackLevel level{readPath(fields.get("file"))};
        if (const auto act = fields.find("act"))
            level.act = act->text();
        if (const auto par = fields.find("par"))
            level.par =
                static_cast<Tick>(std::lround(par->number(0.1, kLongestParSeconds) * kTicksPerSecond));
        level.unknown = fields.keepRest();
        return level;
    };
    Pack pack;
    const auto readRoot = [&](JsonObject& root) {
        if (const auto name = root.find("name"))
            pack.name = name->text();
        if (const auto ending = root.find("ending"))
            pack.ending = ending->text();
        if (const auto listed = root.find("listed"))
            pack.listed = listed->flag();
        if (const auto order = root.find("order"))
            pack.order = order->whole(0, 1'000'000);
        pack.hints = readHintsSwitch(root);
        const JsonValue levels = root.get("levels");
        for (const JsonValue& level : levels.items())
            pack.levels.push_back(readLevel(level));
        if (pack.levels.empty())
            levels.refuse("`levels` is empty; list at least one level's file");
        pack.unknown = root.keepRest();
        pack.comments = commentsOf(text);
        handOutComments(pack.comments, {"levels"}, pack.levels);
    };
    if (const Result<> read = readJson(text, pathText(file), kPackFormat, readRoot, warnings); !read)
        return fail(read.error());
    return pack;
}

std::string formatPack(const Pack& pack)
{
    JsonListWriter levels{JsonLayout::Lines};
    for (const PackLevel& level : pack.levels) {
        JsonWriter entry;
        entry.text("file", pathText(level.path));
        if (!level.act.empty())
            entry.text("act", level.act);
        if (level.par)
            entry.number("par", std::round(100.0 * *level.par / kTicksPerSecond) / 100);
        const bool bare = level.act.empty() && !level.par && level.unknown.empty();
        levels.json(bare ? jsonText(pathText(level.path)) : entry.unknown(level.unknown).finish());
    }
    JsonWriter root{JsonLayout::Lines};
    root.header(kPackFormat.name, kPackFormat.version).text("name", pack.name);
    if (pack.order)
        root.whole("order", *pack.order);
    if (!pack.listed)
        root.flag("listed", false);
    if (!pack.ending.empty())
        root.text("ending", pack.ending);
    std::vector<UnknownField> unknown = pack.unknown;
    writeHintsSwitch(root, pack.hints, unknown);
    root.unknown(unknown);
    std::vector<Comment> comments = pack.comments;
    gatherComments(comments, {"levels"}, pack.levels);
    return withComments(root.json("levels", levels.finish()).finish() + '\n', comments);
}

} // namespace weaver
