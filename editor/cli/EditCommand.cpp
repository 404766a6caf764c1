#include "editor/cli/Command.h"
#include "editor/cli/Console.h"
#include "editor/cli/EditSteps.h"
#include "editor/cli/EditedFiles.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/sim/ReplayComparison.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// Plays each replay before and after the edits, and adds what differs to the report.
Result<> reportOnReplays(const EditedFiles& files, Report& report)
{
    JsonListWriter replays;
    JsonListWriter broken;
    if (!files.replays.empty()) {
        const World before{files.original};
        const World after{files.level};
        for (const EditedFiles::StoredRun& run : files.replays) {
            if (stopRequested())
                return fail(stoppedError());
            const ReplayResult was = playToEnd(before, run.original);
            const ReplayResult now = playToEnd(after, run.replay);
            const std::string name = pathText(run.path.filename());
            if (const std::string change = describeChange(was, now); !change.empty())
                report.lines.push_back(fmt::format("replay {} {}", mention(name), change));
            if (was.passed() && !now.passed())
                broken.text(name);
            replays.json(JsonWriter{}
                             .text("name", name)
                             .flag("changed", run.changed())
                             .flag("passedBefore", was.passed())
                             .flag("passes", now.passed())
                             .flag("drifted", now.drift.has_value())
                             .text("message", now.describe())
                             .finish());
        }
    }
    JsonListWriter unreadable;
    for (const Error& error : files.unreadable) {
        report.lines.push_back("left alone, as it cannot be read: " + error.describe());
        unreadable.text(error.file);
    }
    report.json.json("replays", replays.finish())
        .json("broken", broken.finish())
        .json("unreadable", unreadable.finish());
    return {};
}

class EditCommand final : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.level(m_level);
        for (const EditOption& option : allEditOptions())
            arguments.each(option.name, option.form, option.help, [this, &option](const std::string& value) {
                m_steps.push_back({&option, value});
            });
        arguments.text("--world", "WORLD", "Where to paint and erase: both (the default), normal or mirror",
                       m_world);
        arguments.path("--out", "FILE",
                       "Write NAME.level.json, with the replays beside it, and leave LEVEL as it is", m_out);
        arguments.force(m_rule);
    }

    Result<Report> run() override
    {
        const std::optional<Worlds> worlds = worldsNamed(m_world);
        if (!worlds)
            return fail({"--world takes `both`, `normal` or `mirror`, not " + mention(m_world)});
        if (m_steps.empty())
            return fail({"an edit is needed, such as --paint or --rename (see `weaver edit --help`)"});
        Result<EditedFiles> files = EditedFiles::read(m_level);
        if (!files)
            return fail(files.error());
        m_rule.addLevel(m_level);
        if (const Result<> allowed = files->allows(m_out, m_rule); !allowed)
            return fail(allowed.error());

        Report report;
        JsonListWriter edits;
        for (const GivenStep& step : m_steps)
            if (const Result<> made = make(step, *worlds, *files, report, edits); !made)
                return fail(
                    {fmt::format("{} {}: {}", step.option->name, mention(step.value), made.error().message)});
        report.json.json("edits", edits.finish());
        Result<> done = reportOnReplays(*files, report);
        if (done)
            done = stopRequested() ? Result<>{fail(stoppedError())} : write(*files, report);
        if (!done)
            return fail(done.error());
        return report;
    }

private:
    struct GivenStep {
        const EditOption* option = nullptr;
        std::string value;
    };

    static Result<> make(const GivenStep& given, Worlds worlds, EditedFiles& files, Report& report,
                         JsonListWriter& edits)
    {
        if (stopRequested())
            return fail(stoppedError());
        if (!decodeText(given.value, {}))
            return fail({"this is not UTF-8 text"});
        Result<EditStep> step = given.option->make(files.level, given.value, worlds);
        if (!step)
            return fail(step.error());

        std::optional<World> before;
        if (step->follow && !files.replays.empty())
            before.emplace(files.level);
        const LevelEdit inverse = applyEdit(files.level, std::move(step->edit));
        const bool changed = changesAnything(inverse, files.level);
        if (before) {
            const World after{files.level};
            for (EditedFiles::StoredRun& stored : files.replays)
                stored.replay = step->follow(stored.replay, *before, after);
        }

        report.lines.push_back(
            changed ? step->summary
                    : fmt::format("{} {} changes nothing", given.option->name, mention(given.value)));
        for (const std::string& note : step->notes)
            report.lines.push_back("  " + note);
        edits.json(JsonWriter{}
                       .text("option", given.option->name)
                       .text("value", given.value)
                       .flag("changed", changed)
                       .text("message", step->summary)
                       .json("notes", jsonTexts(step->notes))
                       .json("added", jsonTexts(inverse.remove))
                       .json("removed", jsonTexts(idsGone(inverse, files.level)))
                       .finish());
        return {};
    }

    static bool changesAnything(const LevelEdit& inverse, const Level& level)
    {
        const auto differs = [&](const Entity& old) {
            const Entity* now = level.find(old.id);
            return now == nullptr || *now != old;
        };
        return !inverse.remove.empty() || std::ranges::any_of(inverse.put, differs) ||
               (inverse.properties && *inverse.properties != level.properties());
    }

    static std::vector<std::string> idsGone(const LevelEdit& inverse, const Level& level)
    {
        std::vector<std::string> ids;
        for (const Entity& old : inverse.put)
            if (level.find(old.id) == nullptr)
                ids.push_back(old.id);
        return ids;
    }

    Result<> write(const EditedFiles& files, Report& report) const
    {
        const auto written = files.write(m_out, m_rule);
        if (!written)
            return fail(written.error());
        const std::string out = pathText(m_out.empty() ? m_level : m_out);
        std::vector<std::string> paths;
        std::ranges::transform(*written, std::back_inserter(paths), pathText);
        const std::size_t replays = paths.empty() ? 0 : paths.size() - 1;
        for (const std::filesystem::path& stranger : files.strangersAt(m_out))
            report.lines.push_back(pathText(stranger) +
                                   " was there already, and now counts among the level's replays");
        report.lines.push_back(paths.empty() ? "nothing has changed, so nothing is written"
                               : replays == 0
                                   ? "wrote " + out
                                   : fmt::format("wrote {} and {}", out, countOf(replays, "replay")));
        report.json.text("out", out).json("written", jsonTexts(paths));
        return {};
    }

    std::filesystem::path m_level;
    std::filesystem::path m_out;
    std::vector<GivenStep> m_steps;
    std::string m_world = "both";
    exchange::OutputRule m_rule;
};

} // namespace

std::unique_ptr<Command> makeEditCommand()
{
    return std::make_unique<EditCommand>();
}

} // namespace weaver
