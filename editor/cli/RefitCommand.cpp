#include "editor/cli/Console.h"
#include "editor/cli/EditedFiles.h"
#include "editor/cli/LevelList.h"
#include "editor/cli/Searching.h"
#include "editor/proof/Parallel.h"
#include "editor/refit/Refit.h"
#include "shared/core/Text.h"
#include "shared/disk/FileSet.h"
#include "shared/disk/Files.h"
#include "shared/disk/ReplayFile.h"

#include <fmt/core.h>

#include <map>
#include <set>

namespace weaver {
namespace {

namespace fs = std::filesystem;

/// A level, with those of its replays that were asked for.
struct Suite {
    explicit Suite(EditedFiles read) : files(std::move(read)), world(files.level) {}

    EditedFiles files;
    World world;
};

struct RefitJob {
    const Suite* suite = nullptr;
    const EditedFiles::StoredRun* run = nullptr;
    Refit refit;
};

fs::path resolvedPath(const fs::path& path)
{
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

/// The level that keeps its replays in that folder, or nothing.
fs::path levelBeside(const fs::path& folder)
{
    std::error_code ignored;
    if (hasEnding(folder, ".replays"))
        for (const char* ending : {".level.json", ".json", ".txt"})
            if (fs::path level = fs::path{folder}.replace_extension() += ending;
                fs::is_regular_file(level, ignored))
                return level;
    return {};
}

class RefitCommand final : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.texts("PATH", "", "Levels, packs, folders, or replays that are stored beside a level",
                        m_paths);
        arguments.flag("--write", "Replace each replay that can be refitted; without it nothing is changed",
                       m_write);
        arguments.path("--from", "OLD", "The level before the edit, for replays that have no tracks", m_from);
        arguments.count("--budget", "TICKS", "How many ticks may be simulated for each minute of a replay",
                        m_budget, 0, 1'000'000'000'000);
        arguments.jobs();
    }

    Result<Report> run() override
    {
        if (const Result<> read = readSuites(); !read)
            return fail(read.error());
        std::optional<World> before;
        if (!m_from.empty()) {
            if (m_suites.size() > 1)
                return fail({fmt::format("--from is the old version of one level, but the paths name {}",
                                         m_suites.size())});
            Result<Level> old = openLevel(m_from);
            if (!old)
                return fail(old.error());
            before.emplace(std::move(*old));
        }
        refitAll(before ? &*before : nullptr);
        if (stopRequested())
            return fail(stoppedError());

        std::vector<FileUpdate> updates;
        for (const RefitJob& job : m_jobs)
            if (m_write && job.refit.replay)
                updates.push_back({job.run->path, formatReplay(*job.refit.replay), job.run->text});
        if (const Result<> written = writeFilesTogether(updates); !written)
            return fail(written.error());
        return report();
    }

private:
    Result<> readSuites()
    {
        // A replay stands for its level, with only that replay chosen.
        std::vector<std::string> whole;
        std::map<fs::path, std::set<fs::path>> chosen;
        for (const std::string& text : m_paths) {
            const fs::path path = pathFromText(text);
            const fs::path real = resolvedPath(path);
            if (const fs::path level = levelBeside(path.has_filename() ? path : path.parent_path());
                !level.empty())
                whole.push_back(pathText(level));
            else if (const fs::path owner = levelBeside(
                         hasEnding(path.parent_path(), ".replays") ? path.parent_path() : real.parent_path());
                     !owner.empty())
                chosen[owner].insert(real);
            else if (hasEnding(path, kReplayEnding))
                return fail({"no level keeps this replay; put it in NAME.replays beside its level", text});
            else
                whole.push_back(text);
        }
        const LevelList list = whole.empty() ? LevelList{} : listLevels(whole);
        for (const CheckedFile& other : list.others)
            if (other.report.grade() == Grade::Unreadable)
                for (const Finding& finding : other.report.findings)
                    m_unreadable.push_back(
                        {finding.message, other.fileOf(finding), finding.line, finding.column});
        for (const fs::path& level : list.levels)
            readSuite(level, nullptr);
        for (const auto& [level, replays] : chosen)
            readSuite(level, &replays);
        if (m_suites.empty() && !m_unreadable.empty())
            return fail(m_unreadable.front());
        return {};
    }

    void readSuite(const fs::path& level, const std::set<fs::path>* only)
    {
        Result<EditedFiles> files = EditedFiles::read(level);
        if (!files) {
            m_unreadable.push_back(files.error());
            return;
        }
        std::set<fs::path> missing = only != nullptr ? *only : std::set<fs::path>{};
        // Two levels can share one folder of replays, and each file is fitted to the first.
        const auto isLeftOut = [&](const fs::path& path) {
            missing.erase(resolvedPath(path));
            return (only != nullptr && !only->contains(resolvedPath(path))) ||
                   !m_taken.insert(resolvedPath(path)).second;
        };
        std::erase_if(files->replays, [&](const EditedFiles::StoredRun& run) { return isLeftOut(run.path); });
        for (const Error& error : files->unreadable)
            if (!isLeftOut(pathFromText(error.file)))
                m_brokenReplays.push_back(error);
        for (const fs::path& path : missing)
            m_unreadable.push_back({"its level has no such replay", pathText(path)});
        m_suites.push_back(std::make_unique<Suite>(std::move(*files)));
    }

    void refitAll(const World* before)
    {
        for (const auto& suite : m_suites)
            for (const EditedFiles::StoredRun& run : suite->files.replays)
                m_jobs.push_back({suite.get(), &run});
        ProgressLine progress;
        std::atomic<std::size_t> done = 0;
        const InterruptRelay interrupt{
            [&] { progress.show(fmt::format("{} of {} replays", done.load(), m_jobs.size())); }};
        forEachInParallel(m_jobs.size(), interrupt.token(), [&](std::size_t index) {
            RefitJob& job = m_jobs[index];
            job.refit = refitReplay(job.suite->world, job.run->replay, {before, m_budget, interrupt.token()});
            ++done;
        });
    }

    Report report() const
    {
        Report report;
        JsonListWriter replays;
        std::array<std::size_t, 3> counts{};
        const auto add = [&](const std::string& file, const Refit& refit) {
            ++counts[static_cast<std::size_t>(refit.result)];
            JsonWriter one;
            one.text("file", file).text("result", nameOf(refit.result));
            if (refit.result != RefitResult::Unchanged) {
                one.text("reason", refit.reason);
                report.lines.push_back(fmt::format("{}: {}: {}", file, nameOf(refit.result), refit.reason));
            }
            if (refit.replay)
                one.whole("ticks", refit.replay->length());
            if (refit.tick && refit.place)
                addPlace(one.whole("tick", *refit.tick), *refit.place);
            replays.json(one.finish());
        };
        for (const RefitJob& job : m_jobs)
            add(pathText(job.run->path), job.refit);
        for (const Error& error : m_brokenReplays)
            add(error.file,
                {.result = RefitResult::Failed, .reason = "it cannot be read: " + error.describe()});
        std::vector<std::string> unreadable;
        for (const Error& error : m_unreadable)
            printError(unreadable.emplace_back(error.describe()));

        const auto [unchanged, refitted, failed] = counts;
        report.lines.push_back(fmt::format("{} unchanged, {} refitted, {} failed{}", unchanged, refitted,
                                           failed,
                                           refitted == 0 ? ""
                                           : m_write     ? "; the refitted ones are written"
                                                         : "; nothing is written without --write"));
        report.json.json("replays", replays.finish())
            .flag("written", m_write && refitted > 0)
            .json("unreadable", jsonTexts(unreadable));
        report.status = !m_unreadable.empty() || !m_brokenReplays.empty() ? ExitStatus::Unusable
                        : failed > 0                                      ? ExitStatus::Failed
                                                                          : ExitStatus::Done;
        return report;
    }

    std::vector<std::string> m_paths;
    bool m_write = false;
    fs::path m_from;
    std::int64_t m_budget = kDefaultRefitBudget;

    std::vector<std::unique_ptr<Suite>> m_suites;
    std::vector<RefitJob> m_jobs;
    std::set<fs::path> m_taken;
    std::vector<Error> m_unreadable;
    std::vector<Error> m_brokenReplays;
};

} // namespace

std::unique_ptr<Command> makeRefitCommand()
{
    return std::make_unique<RefitCommand>();
}

} // namespace weaver
