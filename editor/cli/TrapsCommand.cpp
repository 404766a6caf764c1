#include "editor/cli/Searching.h"
#include "editor/proof/Traps.h"
#include "shared/disk/Files.h"
#include "shared/disk/ReplayFile.h"

#include <fmt/core.h>

namespace weaver {
namespace {

class TrapsCommand final : public SearchCommand {
public:
    TrapsCommand() : SearchCommand("looking for traps", kDefaultTrapsBudget) {}

private:
    void declareMore(Arguments& arguments) override
    {
        arguments.text("--room", "NAME", "Look in this room alone, from its start", m_room);
        arguments.path("--out", "FOLDER", "Where to save a replay of each trap", m_out);
        arguments.force(outputRule());
    }

    /// How many traps there will be is not known yet, so this asks for every name that one could get.
    Result<> allowsFolder()
    {
        if (!m_out.empty())
            if (Result<> allowed = setOption().allowsReplay(m_out / fmt::format("trap-1{}", kReplayEnding),
                                                            levelPath(), outputRule());
                !allowed)
                return allowed;
        if (std::error_code ignored; !std::filesystem::exists(m_out, ignored))
            return {};
        if (std::error_code ignored; !std::filesystem::is_directory(m_out, ignored))
            return fail({"this is a file, and even --force makes no folder of it; choose another name",
                         pathText(m_out)});
        for (const std::filesystem::path& path :
             listFolder(m_out).value_or(std::vector<std::filesystem::path>{}))
            if (pathText(path.filename()).starts_with("trap-") && hasEnding(path, kReplayEnding))
                if (Result<> allowed = outputRule().allows(path, exchange::FileKind::Replay); !allowed)
                    return allowed;
        return {};
    }

    Result<Report> search(const World& world, std::int64_t budget, const std::stop_token& stop) override
    {
        if (const Result<> allowed = allowsFolder(); !allowed)
            return fail(allowed.error());
        const Result<TrapReport> searched =
            m_room.empty() ? findTraps(world, budget, stop) : findTrapsIn(world, m_room, budget, stop);
        if (!searched)
            return fail(searched.error());
        const TrapReport& found = *searched;
        const bool saves = !m_out.empty() && !stop.stop_requested();
        if (std::error_code error; saves && !std::filesystem::create_directories(m_out, error) && error)
            return fail({"cannot make the folder: " + error.message(), pathText(m_out)});

        Report report{found.traps.empty() ? ExitStatus::Done : ExitStatus::Failed};
        JsonListWriter traps;
        int number = 0;
        for (const Trap& trap : found.traps) {
            const bool isInAnArea = !trap.room.empty() && trap.replay.room.empty();
            report.lines.push_back(fmt::format("trap {}: {}{}", ++number, trap.message,
                                               isInAnArea ? fmt::format(" (in room `{}`)", trap.room) : ""));
            JsonWriter json;
            json.text("message", trap.message).json("entities", jsonTexts(trap.entities));
            if (!trap.room.empty())
                json.text("room", trap.room);
            const Replay replay = setOption().recorded(trap.replay);
            traps.json(addPlace(json, trap.place).json("replay", replayJson(replay)).finish());
            if (!saves)
                continue;
            const std::filesystem::path path = m_out / fmt::format("trap-{}{}", number, kReplayEnding);
            if (const Result<> saved = saveReplay(replay, path); !saved)
                return fail(saved.error());
            report.lines.push_back("  saved to " + pathText(path));
        }
        if (found.traps.empty())
            report.lines.emplace_back("traps: none found");
        if (found.cutShort)
            report.lines.emplace_back("the budget cut short the search for traps");
        report.lines.push_back(fmt::format("{} ticks simulated", found.simulated));
        report.json.json("traps", traps.finish())
            .flag("complete", !found.cutShort)
            .whole("simulated", found.simulated);
        return report;
    }

    std::string m_room;
    std::filesystem::path m_out;
};

} // namespace

std::unique_ptr<Command> makeTrapsCommand()
{
    return std::make_unique<TrapsCommand>();
}

} // namespace weaver
