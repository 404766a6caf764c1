#include "editor/report/pack/PackReport.h"

#include "editor/exchange/FileKind.h"
#include "editor/report/Markdown.h"
#include "editor/report/Render.h"
#include "editor/report/pack/DifficultyPlot.h"
#include "shared/core/StableSort.h"
#include "shared/disk/Files.h"

#include <fmt/format.h>

#include <cstdlib>
#include <set>

namespace weaver {
namespace {

using exchange::escaped;
using exchange::Markdown;
using Table = std::vector<std::vector<std::string>>;

std::string levelPictureName(std::string_view stem, std::size_t index)
{
    return fmt::format("{}-level-{}.png", stem, index + 1);
}

std::string plotPictureName(std::string_view stem)
{
    return fmt::format("{}-difficulty.png", stem);
}

struct MechanicUse {
    Mechanic mechanic;
    /// The indexes of the levels that use it.
    std::vector<std::size_t> levels;
};

/// The pack's mechanics, in the order in which it brings them in.
std::vector<MechanicUse> usesIn(const PackOverview& overview)
{
    std::vector<MechanicUse> uses;
    for (const Mechanic& mechanic : allMechanics())
        uses.push_back({mechanic});
    for (std::size_t index = 0; index < overview.levels.size(); ++index) {
        const Mechanics used = overview.levels[index].summary->mechanics();
        for (std::size_t bit = 0; bit < uses.size(); ++bit)
            if (used.test(bit))
                uses[bit].levels.push_back(index);
    }
    std::erase_if(uses, [](const MechanicUse& use) { return use.levels.empty(); });
    stableSort(uses, {}, [](const MechanicUse& use) { return use.levels.front(); });
    return uses;
}

std::vector<std::string> textsOf(const Mechanics& mechanics, std::string_view Mechanic::* text)
{
    std::vector<std::string> texts;
    for (const Mechanic& mechanic : listOf(mechanics))
        texts.emplace_back(mechanic.*text);
    return texts;
}

std::string headingOf(const PackOverview& overview, const PackOverview::Act& act)
{
    const std::string title = escaped(act.title);
    return !title.empty() ? title : overview.acts.size() > 1 ? "Untitled act" : "The whole pack";
}

std::string narrowestCell(const LevelSummary& level)
{
    const SlackWindow* decision = level.narrowest();
    if (decision == nullptr)
        return level.difficulty() ? "none" : "*unknown*";
    const std::string& room = level.measures->narrowestRoom;
    return fmt::format("{}: {} at {}{}",
                       decision->passes() ? windowText(*decision)
                                          : fmt::format("**{}, under the bar**", windowText(*decision)),
                       escaped(decision->action), exchange::placeText(decision->place),
                       room.empty() ? "" : ", in " + escaped(room));
}

std::vector<std::string> rowOfLevel(const PackOverview::Entry& entry, std::size_t index,
                                    std::string_view stem)
{
    const LevelSummary& level = *entry.summary;
    const Standing standing{level};
    std::vector<std::string> row{
        std::to_string(index + 1),
        escaped(level.title()),
        (standing.tone == Standing::Tone::Bad ? "**" + standing.word + "**" : standing.word) +
            (standing.detail.empty() ? "" : ": " + escaped(standing.detail)),
        level.time() ? exchange::inSeconds(static_cast<std::size_t>(*level.time())) : "*unknown*",
        narrowestCell(level),
        level.difficulty() ? fmt::format("{:.1f}", *level.difficulty()) : "*unknown*",
        fmt::format("{}", fmt::join(textsOf(entry.firstUses, &Mechanic::label), "; "))};
    if (!stem.empty())
        row.insert(row.begin() + 1, level.sketch.picture.isEmpty()
                                        ? ""
                                        : exchange::pictureLink(fmt::format("Level {}", index + 1),
                                                                levelPictureName(stem, index)));
    return row;
}

void addActs(Markdown& page, const PackOverview& overview)
{
    page.heading(2, "Difficulty");
    page.paragraph(fmt::format(
        "A level's difficulty is the sum, over the decisions of its solution, of the bar divided by the "
        "decision's window. So a decision at the bar adds 1, one with twice the room adds a half, and none "
        "adds "
        "more than {}. It measures what the hands must do, and not how hard the answer is to see.",
        kHardestDecision));
    Table rows{{"Act", "Levels", "Difficulty"}};
    for (const PackOverview::Act& act : overview.acts)
        rows.push_back(
            {headingOf(overview, act),
             act.end - act.begin > 1 ? fmt::format("{}–{}", act.begin + 1, act.end) : std::to_string(act.end),
             overview.trendOf(act)});
    page.table(rows);
}

void addLevels(Markdown& page, const PackOverview& overview, std::string_view stem)
{
    page.heading(2, "Levels");
    for (const PackOverview::Act& act : overview.acts) {
        if (overview.acts.size() > 1 || !act.title.empty())
            page.heading(3, headingOf(overview, act));
        Table rows{{"No.", "Level", "Verdict", "Time", "Narrowest decision", "Difficulty", "First uses"}};
        if (!stem.empty())
            rows[0].insert(rows[0].begin() + 1, "Picture");
        for (std::size_t index = act.begin; index < act.end; ++index)
            rows.push_back(rowOfLevel(overview.levels[index], index, stem));
        page.table(rows);
    }
}

void addMechanics(Markdown& page, const PackOverview& overview)
{
    constexpr std::size_t kMostRuns = 12;
    page.heading(2, "Mechanics");
    page.paragraph(
        "In the order in which the pack brings them in. A level uses the pieces that it holds, and "
        "what its measured solution does.");
    Table rows{{"Mechanic", "First in", "Again in"}};
    for (const auto& [mechanic, levels] : usesIn(overview))
        rows.push_back(
            {std::string{mechanic.label},
             fmt::format("{}, {}", levels[0] + 1, escaped(overview.levels[levels[0]].summary->title())),
             levels.size() > 1 ? levelNumbers(std::span{levels}.subspan(1), kMostRuns) : "no other"});
    page.table(rows);
}

std::string numbersJson(std::span<const std::size_t> indexes)
{
    JsonListWriter list;
    for (const std::size_t index : indexes)
        list.json(std::to_string(index + 1));
    return list.finish();
}

std::string narrowestJson(const LevelSummary& level)
{
    const SlackWindow* decision = level.narrowest();
    if (decision == nullptr)
        return "null";
    return JsonWriter{}
        .text("action", decision->action)
        .text("room", level.measures->narrowestRoom)
        .whole("window", decision->window)
        .text("unit", nameOf(decision->unit))
        .whole("bar", decision->bar)
        .flag("open", decision->open)
        .number("x", toTiles(decision->place.x))
        .number("y", toTiles(decision->place.y))
        .finish();
}

std::string levelJson(const PackOverview::Entry& entry, std::size_t index, const std::string& act)
{
    constexpr std::array kGrades{"passed", "unproved", "failed", "unreadable"};
    const LevelSummary& level = *entry.summary;
    const CheckReport& check = level.check;
    return JsonWriter{}
        .json("number", std::to_string(index + 1))
        .text("file", pathText(level.path))
        .text("name", level.sketch.name)
        .text("act", act)
        .text("verdict", nameOf(check.proof ? check.proof->verdict : Verdict::Unknown))
        .text("check", kGrades[static_cast<std::size_t>(check.grade())])
        .whole("errors", std::ranges::count(check.findings, Severity::Error, &Finding::severity))
        .whole("warnings", std::ranges::count(check.findings, Severity::Warning, &Finding::severity))
        .json("ticks", level.time() ? std::to_string(*level.time()) : "null")
        .json("narrowest", narrowestJson(level))
        .json("decisions", level.difficulty() ? std::to_string(level.measures->decisions) : "null")
        .json("difficulty", level.difficulty() ? formatNumber(*level.difficulty()) : "null")
        .json("mechanics", jsonTexts(textsOf(level.mechanics(), &Mechanic::name)))
        .json("firstUses", jsonTexts(textsOf(entry.firstUses, &Mechanic::name)))
        .finish();
}

/// The numbers of the levels whose pictures the pack report at that path shows, from 0.
std::set<std::size_t> levelsShownBy(const std::filesystem::path& report)
{
    constexpr std::string_view kLead = "| ![Level ";
    const std::string text = readTextFile(report).value_or("");
    std::set<std::size_t> shown;
    for (std::size_t at = text.find(kLead); at != std::string::npos; at = text.find(kLead, at + 1))
        shown.insert(std::strtoul(text.c_str() + at + kLead.size(), nullptr, 10) - 1);
    return shown;
}

} // namespace

std::vector<std::string> missingFrom(const PackOverview& overview)
{
    std::vector<std::string> missing;
    for (std::size_t index = 0; index < overview.levels.size(); ++index)
        if (const LevelSummary& level = *overview.levels[index].summary; !level.difficulty())
            missing.push_back(fmt::format("level {}, {}, has no difficulty, and may use more mechanics: {}",
                                          index + 1, mention(level.title()),
                                          !level.check.proof && !level.check.findings.empty()
                                              ? messageWithSource(level.check.findings[0])
                                          : level.measures ? level.measures->whyUnknown
                                                           : "it has not been measured yet"));
    return missing;
}

std::string formatPackReport(const PackOverview& overview, std::string_view stem)
{
    Markdown page;
    page.heading(1, escaped(overview.name).empty() ? "Untitled pack" : escaped(overview.name));
    page.paragraph(overview.describe());
    if (!stem.empty())
        page.picture("Difficulty along the pack", plotPictureName(stem));
    addActs(page, overview);
    addLevels(page, overview, stem);
    addMechanics(page, overview);

    page.heading(2, "Missing");
    std::vector<std::string> missing = missingFrom(overview);
    std::ranges::transform(missing, missing.begin(), exchange::asSentence);
    if (missing.empty())
        page.paragraph("Nothing: every level was measured.");
    else
        page.bullets(missing);
    return page.text();
}

Result<std::vector<std::filesystem::path>> writePackReport(const PackOverview& overview,
                                                           const std::filesystem::path& path)
{
    if (const Result<> writable = exchange::checkReportPath(path); !writable)
        return fail(writable.error());
    const std::string stem = pathText(path.stem());
    const auto beside = [&](const std::string& name) { return path.parent_path() / pathFromText(name); };
    std::set<std::size_t> stale = levelsShownBy(path);

    std::vector pictures{beside(plotPictureName(stem))};
    Result<> saved = exchange::savePng(DifficultyPlot::pictureOf(overview), pictures.front());
    for (std::size_t index = 0; saved && index < overview.levels.size(); ++index) {
        const QByteArray& png = overview.levels[index].summary->sketch.picture;
        if (png.isEmpty())
            continue;
        saved = writeFileAtomically(pictures.emplace_back(beside(levelPictureName(stem, index))),
                                    png.toStdString());
        stale.erase(index);
    }
    if (saved)
        saved = writeFileAtomically(path, formatPackReport(overview, stem));
    if (!saved)
        return fail(saved.error());
    for (std::error_code ignored; const std::size_t index : stale)
        if (const auto old = beside(levelPictureName(stem, index));
            exchange::isOfKind(old, exchange::FileKind::Picture))
            std::filesystem::remove(old, ignored);
    return pictures;
}

void addOverviewJson(JsonWriter& json, const PackOverview& overview)
{
    JsonListWriter levels;
    JsonListWriter acts;
    for (const PackOverview::Act& act : overview.acts) {
        for (std::size_t index = act.begin; index < act.end; ++index)
            levels.json(levelJson(overview.levels[index], index, act.title));
        JsonWriter one;
        one.text("title", act.title)
            .json("first", std::to_string(act.begin + 1))
            .json("last", std::to_string(act.end))
            .json("rises", !act.rises   ? "null"
                           : *act.rises ? "true"
                                        : "false")
            .json("falls", numbersJson(act.falls));
        acts.json(one.finish());
    }
    JsonListWriter mechanics;
    for (const auto& [mechanic, users] : usesIn(overview))
        mechanics.json(JsonWriter{}
                           .text("name", mechanic.name)
                           .text("label", mechanic.label)
                           .json("levels", numbersJson(users))
                           .finish());
    json.text("name", overview.name)
        .json("levels", levels.finish())
        .json("acts", acts.finish())
        .json("mechanics", mechanics.finish());
}

} // namespace weaver
