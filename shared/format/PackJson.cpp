#include "shared/format/PackJson.h"

#include "shared/core/Decimal.h"
#include "shared/core/Text.h"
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
constexpr int kLastPackOrder = 1'000'000;

/// The first release kept these keys as the designer's own, so a value that is not of the `form` stays so.
std::optional<JsonValue> findInForm(JsonObject& object, std::string_view key, JsonKind kind,
                                    std::string_view form, double least = 0, double most = 0,
                                    bool isWhole = false)
{
    const std::optional<JsonValue> found = JsonObject{object}.find(key);
    if (!found)
        return std::nullopt;
    const auto inRange = [&] {
        double number = 0;
        return readDecimal(found->json(), number).ec == std::errc{} && number >= least && number <= most &&
               (!isWhole || number == std::floor(number));
    };
    if (found->kind() == kind && (kind != JsonKind::Number || inRange()))
        return object.find(key);
    found->warn("unknown-field", fmt::format("{} does nothing unless it is {}", found->name(), form));
    return std::nullopt;
}

/// Renames any unknown field that has this key, which is about to be written, and returns the key.
std::string_view claimKey(std::vector<UnknownField>& unknown, std::string_view key)
{
    for (UnknownField& field : unknown)
        if (equalsIgnoringCase(field.name, key))
            field.name += " (unknown)";
    return key;
}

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
        if (const auto par = findInForm(fields, "par", JsonKind::Number, "seconds from 0.1 to 3600", 0.1,
                                        kLongestParSeconds))
            level.par =
                static_cast<Tick>(std::lround(par->number(0.1, kLongestParSeconds) * kTicksPerSecond));
        level.unknown = fields.keepRest();
        return level;
    };
    Pack pack;
    const auto readRoot = [&](JsonObject& root) {
        if (const auto name = root.find("name"))
            pack.name = name->text();
        if (const auto ending = findInForm(root, "ending", JsonKind::Text, "a text"))
            pack.ending = ending->text();
        if (const auto listed = findInForm(root, "listed", JsonKind::Flag, "true or false"))
            pack.listed = listed->flag();
        if (const auto order = findInForm(root, "order", JsonKind::Number, "a whole number from 0 to 1000000",
                                          0, kLastPackOrder, true))
            pack.order = static_cast<int>(order->number(0, kLastPackOrder));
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
        std::vector<UnknownField> unknown = level.unknown;
        if (level.par)
            entry.number(claimKey(unknown, "par"), std::round(100.0 * *level.par / kTicksPerSecond) / 100);
        const bool bare = level.act.empty() && !level.par && level.unknown.empty();
        levels.json(bare ? jsonText(pathText(level.path)) : entry.unknown(unknown).finish());
    }
    JsonWriter root{JsonLayout::Lines};
    root.header(kPackFormat.name, kPackFormat.version).text("name", pack.name);
    std::vector<UnknownField> unknown = pack.unknown;
    if (pack.order)
        root.whole(claimKey(unknown, "order"), *pack.order);
    if (!pack.listed)
        root.flag(claimKey(unknown, "listed"), false);
    if (!pack.ending.empty())
        root.text(claimKey(unknown, "ending"), pack.ending);
    writeHintsSwitch(root, pack.hints, unknown);
    root.unknown(unknown);
    std::vector<Comment> comments = pack.comments;
    gatherComments(comments, {"levels"}, pack.levels);
    return withComments(root.json("levels", levels.finish()).finish() + '\n', comments);
}

} // namespace weaver
