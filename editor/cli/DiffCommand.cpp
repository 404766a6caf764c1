#include "editor/cli/Console.h"
#include "editor/cli/OffscreenApplication.h"
#include "editor/cli/Searching.h"
#include "editor/report/CheckFile.h"
#include "editor/report/Markdown.h"
#include "editor/report/Render.h"
#include "editor/report/diff/ReviewMarkdown.h"
#include "editor/report/diff/ReviewPicture.h"
#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"

#include <fmt/core.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace weaver {
namespace {

/// Git's name for the side that lacks a file.
constexpr std::string_view kNoFile = "/dev/null";

/// As `loadLevel`, but it also reads a pipe, such as a shell's `<(git show HEAD:FILE)`.
Result<LoadedLevel> loadVersion(const std::filesystem::path& path)
{
    if (std::error_code ignored; !std::filesystem::is_fifo(path, ignored))
        return loadLevel(path);
    std::ifstream pipe{path, std::ios::binary};
    std::string bytes;
    for (std::array<char, 65'536> block{}; pipe && bytes.size() <= kMostFileBytes;)
        bytes.append(block.data(), static_cast<std::size_t>(pipe.read(block.data(), block.size()).gcount()));
    if (bytes.size() > kMostFileBytes)
        return fail(
            {fmt::format("this is past the limit of {} MB a file", kMostFileMegabytes), pathText(path)});
    const Result<std::string> text = decodeText(bytes, pathText(path));
    return text ? parseLevel(*text, pathText(path)) : fail(text.error());
}

std::string assessmentJson(const LevelVersion& version)
{
    JsonWriter json;
    json.text("file", version.label);
    if (!version.assessment)
        return version.error ? json.text("error", version.error->describe()).finish() : "null";
    const Assessment& found = *version.assessment;
    json.text("verdict", nameOf(found.proof.verdict)).text("reason", found.proof.reason);
    if (const auto& route = found.proof.route)
        json.whole("ticks", route->length()).number("seconds", 1.0 * route->length() / kTicksPerSecond);
    if (const auto& slack = found.slack) {
        JsonWriter own;
        own.flag("passes", slack->passes())
            .text("verdict", nameOf(slack->verdict))
            .text("reason", slack->reason);
        if (slack->narrowest) {
            const SlackWindow& window = slack->decisions[*slack->narrowest];
            addPlace(
                own.whole("window", window.window).text("unit", nameOf(window.unit)).whole("bar", window.bar),
                window.place);
        }
        json.json("slack", own.finish());
    }
    const auto findingJson = [](const auto& one) {
        JsonWriter own;
        own.text("message", one.message).text("room", one.room).json("entities", jsonTexts(one.entities));
        return addPlace(own, one.place);
    };
    if (found.traps && found.cheese) {
        JsonListWriter traps;
        JsonListWriter cheese;
        for (const Trap& trap : found.traps->traps)
            traps.json(findingJson(trap).finish());
        for (const CheeseHit& hit : found.cheese->hits)
            cheese.json(findingJson(hit).flag("fair", hit.fair).finish());
        json.json("traps", traps.finish()).json("cheese", cheese.finish());
    }
    return json
        .json("replays",
              JsonWriter{}.whole("stored", found.replays).whole("passing", found.passingReplays()).finish())
        .finish();
}

void addReviewJson(JsonWriter& json, const Review& review)
{
    using enum Difference::Kind;
    for (const Difference::Kind kind : {Added, Removed, Changed})
        json.json(nameOf(kind), jsonTexts(review.diff.idsOf(kind)));
    JsonListWriter changes;
    for (const Difference& one : review.diff.differences) {
        JsonWriter own;
        own.text("change", nameOf(one.kind)).text("part", nameOf(one.part)).text("id", one.id);
        if (!one.oldId.empty())
            own.text("was", one.oldId);
        changes.json(own.text("message", one.describe()).finish());
    }
    json.json("changes", changes.finish())
        .text("summary", review.summary())
        .json("before", assessmentJson(review.before))
        .json("after", assessmentJson(review.after));
}

std::vector<std::string> reviewLines(const Review& review)
{
    const bool isOne =
        review.before.label == review.after.label || !review.before.world || !review.after.world;
    const std::string& label = review.after.label == kNoFile ? review.before.label : review.after.label;
    std::vector<std::string> lines{
        fmt::format("{}{}: {}", isOne ? "" : review.before.label + " -> ", label, review.summary())};
    for (const Difference& one : review.diff.differences)
        lines.push_back(fmt::format("  {:<8} {}", nameOf(one.kind), one.describe()));
    if (!review.before.world && !review.after.world)
        return lines;

    std::vector<Comparison> rows = review.comparisons();
    rows.insert(rows.begin(), {"", "before", "after"});
    std::size_t width = 0;
    for (const Comparison& row : rows)
        width = std::max(width, row.before.size());
    lines.emplace_back();
    for (const Comparison& row : rows)
        lines.push_back(fmt::format("  {:<8} {:<{}}   {}{}", lowercase(row.name), row.before, width,
                                    row.after,
                                    row.trend == Trend::Worse    ? "  (worse)"
                                    : row.trend == Trend::Better ? "  (better)"
                                                                 : ""));
    lines.emplace_back();
    for (const Consequence& one : review.consequences())
        lines.push_back(one.title + ": " + one.message);
    return lines;
}

class DiffCommand final : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.texts(
            "FILES", "",
            "OLD and NEW: level files or diagrams, or /dev/null for none. Or what git gives an external diff",
            m_files);
        arguments.path("--out", "FILE.png|FILE.md",
                       "Where to save a picture of both; or Markdown, with that picture beside it", m_out);
        arguments.flag("--markdown", "Print Markdown, for a pull request", m_markdown);
        arguments.path("--path", "LEVEL",
                       "Where the level and its replays are kept, if OLD and NEW are copies", m_home);
        arguments.force(m_rule);
        arguments.count("--budget", "TICKS", "What each search may spend", m_budget, 0,
                        1'000'000'000'000'000);
        arguments.jobs();
    }

    Result<Report> run() override
    {
        // Git sets this for an external diff and for a difftool. It gives the first only a path that is
        // unmerged.
        const bool underGit = std::getenv("GIT_DIFF_PATH_COUNTER") != nullptr;
        if (underGit && m_files.size() == 1)
            return Report{.lines = {m_files[0] + ": unmerged; resolve the conflict first"}};
        const bool isExternal = m_files.size() == 7 || m_files.size() == 9;
        if (!isExternal && m_files.size() != 2)
            return fail({"give two files, OLD and NEW (see `weaver diff --help`)"});
        // A difftool's command finds the level's own path in BASE.
        if (const char* base = std::getenv("BASE");
            m_home.empty() && underGit && !isExternal && base != nullptr)
            m_home = pathFromText(base);
        if (m_home.empty() && isExternal)
            m_home = pathFromText(m_files[m_files.size() == 9 ? 7 : 0]);
        const std::string home = pathText(m_home);

        LevelVersion before = read(m_files[isExternal ? 1 : 0], isExternal ? m_files[0] : home, "old");
        LevelVersion after = read(m_files[isExternal ? 4 : 1], home, "new");
        // A copy has no replays beside it, so it is given those that the level has now.
        const std::vector<KeptReplay> atHome =
            home.empty() ? std::vector<KeptReplay>{} : loadCheckSources(m_home, {}).replays;
        for (auto [own, other] : {std::pair{&before, &after}, std::pair{&after, &before}})
            if (own->replays.empty())
                own->replays = atHome.empty() ? other->replays : atHome;
        // Git gives up on the rest of the files if an external diff fails.
        if (const auto& error = before.error ? before.error : after.error; error && !isExternal && !underGit)
            return fail(*error);
        if (const Result<> allowed = allowsOut(); !allowed)
            return fail(allowed.error());

        Review review{std::move(before), std::move(after)};
        {
            const SearchWatch watch{"comparing"};
            const auto budget = m_budget >= 0 ? std::optional{m_budget} : std::nullopt;
            review.assessEach(budget, watch.token());
            review.crossCheck(budget, watch.token());
        }
        if (stopRequested())
            return fail(stoppedError());
        Result<Report> report = show(review);
        if (report && !isExternal && (review.before.error || review.after.error))
            report->status = ExitStatus::Unusable;
        return report;
    }

private:
    /// `name` is what to call it in place of its file, or empty.
    LevelVersion read(const std::string& file, const std::string& name, std::string_view age)
    {
        LevelVersion version{.label = name.empty() ? file : name};
        if (file == kNoFile)
            return version;
        const std::filesystem::path path = pathFromText(file);
        m_rule.addLevel(path);
        if (Result<LoadedLevel> loaded = loadVersion(path)) {
            version.setLevel(std::move(loaded->level));
            version.replays = loadCheckSources(path, {}).replays;
        } else {
            version.error = loaded.error();
            if (!name.empty())
                version.error->file = fmt::format("{} ({})", name, age);
        }
        return version;
    }

    bool writesMarkdown() const { return hasEnding(m_out, ".md"); }
    std::filesystem::path picturePath() const
    {
        return writesMarkdown() ? std::filesystem::path{m_out}.replace_extension(".png") : m_out;
    }

    Result<> allowsOut() const
    {
        if (m_out.empty())
            return {};
        if (!writesMarkdown() && !hasEnding(m_out, ".png"))
            return fail({"a diff is written as a picture or as Markdown; end the name in .png or .md",
                         pathText(m_out)});
        const Result<> allowed =
            writesMarkdown() ? m_rule.allows(m_out, exchange::FileKind::Diff) : Result<>{};
        return allowed ? m_rule.allows(picturePath(), exchange::FileKind::Picture) : allowed;
    }

    Result<Report> show(const Review& review) const
    {
        using namespace exchange;
        Report report;
        addReviewJson(report.json, review);
        if (!m_out.empty()) {
            const OffscreenApplication application;
            Result<> saved = savePng(renderReview(review), picturePath());
            if (saved && writesMarkdown())
                saved = writeFileAtomically(m_out, formatReview(review, picturePath().filename()));
            if (!saved)
                return fail(saved.error());
            report.json.text("out", pathText(m_out)).text("picture", pathText(picturePath()));
        }
        if (m_markdown) {
            const std::string text = formatReview(review, picturePath());
            report.json.text("markdown", text);
            std::istringstream lines{text};
            for (std::string line; std::getline(lines, line);)
                report.lines.push_back(line);
            return report;
        }
        report.lines = reviewLines(review);
        for (const LevelVersion* version : {&review.before, &review.after})
            if (version->error)
                report.lines.push_back(version->error->describe());
        if (!m_out.empty())
            report.lines.push_back("wrote " + pathText(m_out) +
                                   (writesMarkdown() ? " and " + pathText(picturePath()) : ""));
        return report;
    }

    std::vector<std::string> m_files;
    std::filesystem::path m_out;
    std::filesystem::path m_home;
    bool m_markdown = false;
    std::int64_t m_budget = -1;
    exchange::OutputRule m_rule;
};

} // namespace

std::unique_ptr<Command> makeDiffCommand()
{
    return std::make_unique<DiffCommand>();
}

} // namespace weaver
