#include "editor/cli/EditSteps.h"

#include "shared/core/Text.h"
#include "shared/format/FigureSetting.h"
#include "shared/level/Cuts.h"
#include "shared/level/Limits.h"
#include "shared/level/Patterns.h"
#include "shared/level/PieceNames.h"
#include "shared/level/Retype.h"
#include "shared/sim/ReplayPainting.h"
#include "shared/sim/ReplayRename.h"
#include "shared/sim/ReplayStructure.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace weaver {
namespace {

std::string_view withoutSpaces(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// One number of a value.
struct NumberSpec {
    std::string_view name;
    double least = 0;
    double most = 0;
    bool whole = false;
};

/// Reads numbers that have commas between them.
Result<std::vector<double>> readNumbers(std::string_view text, std::initializer_list<NumberSpec> specs)
{
    if (std::ranges::count(text, ',') + 1 != std::ssize(specs)) {
        std::string form;
        for (const NumberSpec& spec : specs)
            form.append(form.empty() ? "" : ",").append(spec.name);
        return fail({fmt::format("it takes {} numbers with commas between them, {}", specs.size(), form)});
    }
    std::vector<double> numbers;
    for (const NumberSpec& spec : specs) {
        const std::string_view word = withoutSpaces(text.substr(0, text.find(',')));
        text.remove_prefix(text.find(',') + 1);
        double& number = numbers.emplace_back();
        const char* const end = std::to_address(word.end());
        const auto parsed = std::from_chars(std::to_address(word.begin()), end, number);
        const bool inRange = number >= spec.least && number <= spec.most;
        if (parsed.ec != std::errc{} || parsed.ptr != end || !inRange ||
            (spec.whole && number != std::floor(number)))
            return fail({fmt::format("{} must be a {}number from {} to {}, not {}", spec.name,
                                     spec.whole ? "whole " : "", formatNumber(spec.least),
                                     formatNumber(spec.most), mention(word))});
    }
    return numbers;
}

constexpr NumberSpec kEditX{"X", kLeastCoordinate, kMostCoordinate};
constexpr NumberSpec kEditY{"Y", kLeastCoordinate, kMostCoordinate};

Result<EntityType> readType(std::string_view word, bool terrainOnly)
{
    const std::optional<EntityType> type = typeNamed(withoutSpaces(word));
    if (type && (!terrainOnly || isTerrain(*type)))
        return *type;
    std::vector<std::string_view> names;
    for (const TypeSpec& spec : allTypes())
        if (!terrainOnly || isTerrain(spec.type))
            names.push_back(spec.name);
    return fail({type ? mention(word) + " cannot be painted" + suggestChoice("", names)
                      : "no type " + mention(word) + suggestChoice(word, names)});
}

Result<EditStep> strokeStep(const Level& level, std::optional<EntityType> ground, std::string_view area,
                            Worlds worlds)
{
    const auto numbers = readNumbers(
        area, {kEditX, kEditY, {"W", kLeastSize, kMostTilesPerSide}, {"H", kLeastSize, kMostTilesPerSide}});
    if (!numbers)
        return fail(numbers.error());
    const TileRect rect{(*numbers)[0], (*numbers)[1], (*numbers)[2], (*numbers)[3]};
    Result<Painted> painted = paintTerrain(level, {Region{rect.box()}, ground, worlds});
    if (!painted)
        return fail(painted.error());
    if (painted->edit.empty() && !rect.box().overlaps(level.properties().bounds()))
        return fail({fmt::format("it lies outside the level, which is {} x {} tiles",
                                 level.properties().width, level.properties().height)});
    ReplayFollower follow = followPainting(painted->crumbleBefore, painted->crumbleAfter);
    return EditStep{
        std::move(painted->edit),
        fmt::format("{} {} x {} tiles at {}, {}{}", ground ? "painted " + nounOf(*ground) + " on" : "erased",
                    formatNumber(rect.w), formatNumber(rect.h), formatNumber(rect.x), formatNumber(rect.y),
                    worlds == Worlds::Both     ? ""
                    : worlds == Worlds::Mirror ? " in the Mirror World"
                                               : " in the normal world"),
        std::move(painted->notes), std::move(follow)};
}

Result<EditStep> paintStep(const Level& level, std::string_view value, Worlds worlds)
{
    const std::size_t colon = value.find(':');
    if (colon == std::string_view::npos)
        return fail({"it takes a type, a colon and a rectangle, such as wall:10,0,1,7"});
    const Result<EntityType> type = readType(value.substr(0, colon), true);
    if (!type)
        return fail(type.error());
    return strokeStep(level, *type, value.substr(colon + 1), worlds);
}

Result<EditStep> eraseStep(const Level& level, std::string_view value, Worlds worlds)
{
    return strokeStep(level, std::nullopt, value, worlds);
}

template <CutAxis Axis, bool Inserts>
Result<EditStep> cutStep(const Level& level, std::string_view value, Worlds /*worlds*/)
{
    const bool columns = Axis == CutAxis::Columns;
    const auto numbers = readNumbers(
        value, {{columns ? "X" : "Y", 0, kMostTilesPerSide, true}, {"N", 1, kMostTilesPerSide, true}});
    if (!numbers)
        return fail(numbers.error());
    const int at = static_cast<int>((*numbers)[0]);
    const int count = static_cast<int>((*numbers)[1]);
    Result<Reshaping> cut = cutLevel(level, {Axis, at, Inserts ? count : -count});
    if (!cut)
        return fail(cut.error());
    std::vector<std::string> notes = notesOn(level, *cut);
    return EditStep{std::move(cut->edit),
                    fmt::format("{} {} at {}", Inserts ? "inserted" : "deleted",
                                countOf(count, columns ? "column" : "row"), at),
                    std::move(notes), followCuts(std::move(cut->cuts))};
}

bool isIdIn(const Level& level, std::string_view id)
{
    return level.find(id) != nullptr || findPattern(level, id) != nullptr;
}

/// The ids of the pieces and patterns that messages place at that point.
std::vector<std::string> idsPlacedAt(const Level& level, double x, double y)
{
    const auto isThere = [&](double itsX, double itsY) {
        return tidy(itsX) == tidy(x) && tidy(itsY) == tidy(y);
    };
    std::vector<std::string> ids;
    for (const Entity& entity : level.entities())
        if (isThere(entity.rect.x, entity.rect.y))
            ids.push_back(entity.id);
    for (const Pattern& pattern : level.properties().patterns)
        if (isThere(pattern.origin.first, pattern.origin.second))
            ids.push_back(pattern.id);
    return ids;
}

/// An id, or the place that messages give for a piece: "14,14". An instance's id is left for the edit to
/// refuse.
Result<std::string> readPiece(const Level& level, std::string_view word)
{
    if (isIdIn(level, word) || patternBehind(level, word) != nullptr)
        return std::string{word};
    if (const auto place = readNumbers(word, {kEditX, kEditY})) {
        const std::vector<std::string> ids = idsPlacedAt(level, (*place)[0], (*place)[1]);
        if (ids.size() == 1)
            return ids.front();
        if (ids.empty())
            return fail({fmt::format("no piece has its top left corner at {}", printable(word))});
        return fail({fmt::format("{} pieces are at {}; give one's id, such as {} or {}", ids.size(),
                                 printable(word), mention(ids[0]), mention(ids[1]))});
    }
    std::vector<std::string_view> ids;
    for (const Entity& entity : level.entities())
        ids.emplace_back(entity.id);
    for (const Pattern& pattern : level.properties().patterns)
        ids.emplace_back(pattern.id);
    return fail({"the level has no piece or pattern " + mention(word) + didYouMean(word, ids)});
}

/// Splits OLD=NEW. Either may hold `=`, so the split is after the longest OLD that `exists`, or else at the
/// first.
template <class Exists>
Result<std::pair<std::string, std::string>> readPair(std::string_view value, std::string_view form,
                                                     Exists exists)
{
    std::size_t split = value.find('=');
    if (split == std::string_view::npos)
        return fail({fmt::format("it has no `=`; write it as {}", form)});
    for (std::size_t at = split; at != std::string_view::npos; at = value.find('=', at + 1))
        if (exists(value.substr(0, at)))
            split = at;
    return std::pair{std::string{value.substr(0, split)},
                     std::string{withoutSpaces(value.substr(split + 1))}};
}

/// The id that ID=... gives, and what follows the sign.
Result<std::pair<std::string, std::string>> readPieceAndWord(const Level& level, std::string_view value,
                                                             std::string_view form)
{
    const auto pair = readPair(value, form, [&](std::string_view id) { return isIdIn(level, id); });
    if (!pair)
        return fail(pair.error());
    const Result<std::string> id = readPiece(level, pair->first);
    if (!id)
        return fail(id.error());
    return std::pair{*id, pair->second};
}

Result<EditStep> retypeStep(const Level& level, std::string_view value, Worlds /*worlds*/)
{
    const auto pair = readPieceAndWord(level, value, "ID=TYPE");
    if (!pair)
        return fail(pair.error());
    const Result<EntityType> type = readType(pair->second, false);
    if (!type)
        return fail(type.error());
    Result<LevelEdit> edit = retypePieces(level, {&pair->first, 1}, *type);
    if (!edit)
        return fail(edit.error());
    return EditStep{std::move(*edit),
                    fmt::format("changed {} to {}", describeId(level, pair->first), nounOf(*type))};
}

Result<EditStep> renameStep(const Level& level, std::string_view value, Worlds /*worlds*/)
{
    const auto pair = readPieceAndWord(level, value, "OLD=NEW");
    if (!pair)
        return fail(pair.error());
    Result<Renaming> renaming = renamePiece(level, pair->first, pair->second);
    if (!renaming)
        return fail(renaming.error());
    std::vector<std::string> notes = notesOnRenaming(level, *renaming);
    return EditStep{std::move(renaming->edit),
                    fmt::format("renamed {} to {}", describeId(level, pair->first), mention(pair->second)),
                    std::move(notes), followRename(std::move(renaming->ids))};
}

Result<EditStep> renameRoomStep(const Level& level, std::string_view value, Worlds /*worlds*/)
{
    std::vector<std::string_view> names;
    for (const Room& room : level.properties().rooms)
        names.emplace_back(room.name);
    const auto pair = readPair(value, "OLD=NEW",
                               [&](std::string_view name) { return std::ranges::count(names, name) > 0; });
    if (!pair)
        return fail(pair.error());
    const auto index = static_cast<std::size_t>(std::ranges::find(names, pair->first) - names.begin());
    if (names.empty())
        return fail({"the level lists no rooms"});
    if (index == names.size())
        return fail({"the level has no room " + mention(pair->first) + suggestChoice(pair->first, names)});
    Result<LevelEdit> edit = renameRoom(level, index, pair->second);
    if (!edit)
        return fail(edit.error());
    return EditStep{.edit = std::move(*edit),
                    .summary =
                        fmt::format("renamed room {} to {}", mention(pair->first), mention(pair->second)),
                    .follow = followRoomRename(index)};
}

Result<EditStep> figureStep(const Level& level, std::string_view value, Worlds /*worlds*/)
{
    const Result<FigureSetting> setting = parseFigureSetting(value);
    if (!setting)
        return fail(setting.error());
    LevelProperties properties = level.properties();
    setting->applyTo(properties.rules.actors);
    return EditStep{{.properties = std::move(properties)}, "set " + setting->text()};
}

} // namespace

std::span<const EditOption> allEditOptions()
{
    using enum CutAxis;
    static const std::vector<EditOption> options{
        {"--paint", "TYPE:X,Y,W,H",
         "Fill a rectangle with platform, wall, ledge, shadow_wall, crumble or spikes", paintStep},
        {"--erase", "X,Y,W,H", "Clear a rectangle of those", eraseStep},
        {"--insert-columns", "X,N", "Insert N columns before column X", cutStep<Columns, true>},
        {"--delete-columns", "X,N", "Delete N columns, from column X on", cutStep<Columns, false>},
        {"--insert-rows", "Y,N", "Insert N rows above row Y", cutStep<Rows, true>},
        {"--delete-rows", "Y,N", "Delete N rows, from row Y down", cutStep<Rows, false>},
        {"--retype", "ID=TYPE", "Change a piece's type, and keep its links; ID may be a place, X,Y",
         retypeStep},
        {"--rename", "OLD=NEW", "Rename a piece or a pattern; OLD may be a place, X,Y", renameStep},
        {"--rename-room", "OLD=NEW", "Rename a room", renameRoomStep},
        {"--set", "ACTOR.FIGURE=VALUE", "Write a figure into the level, such as aria.jumpHeight=4.2",
         figureStep},
    };
    return options;
}

} // namespace weaver
