#include "editor/cli/Command.h"

namespace weaver {

std::unique_ptr<Command> makeInfoCommand();
std::unique_ptr<Command> makeSchemaCommand();
std::unique_ptr<Command> makeConvertCommand();
std::unique_ptr<Command> makeEditCommand();
std::unique_ptr<Command> makeReplayCommand();
std::unique_ptr<Command> makeRefitCommand();
std::unique_ptr<Command> makeCheckCommand();
std::unique_ptr<Command> makeSolveCommand();
std::unique_ptr<Command> makeTrapsCommand();
std::unique_ptr<Command> makeSlackCommand();
std::unique_ptr<Command> makeCheeseCommand();
std::unique_ptr<Command> makeMendCommand();
std::unique_ptr<Command> makePlaytestCommand();
std::unique_ptr<Command> makeDiffCommand();
std::unique_ptr<Command> makeImportCommand();
std::unique_ptr<Command> makeReportCommand();
std::unique_ptr<Command> makeRenderCommand();
std::unique_ptr<Command> makeExportCommand();

std::span<const CommandRow> allCommands()
{
    static const std::vector<CommandRow> rows{
        {"info", "Summarise a level", makeInfoCommand},
        {"schema", "Print the JSON Schema of a level file", makeSchemaCommand},
        {"convert", "Rewrite a level as level JSON, a diagram or a Tiled map", makeConvertCommand},
        {"edit", "Paint, reshape, retype and rename, with the stored replays following", makeEditCommand},
        {"replay", "Play a replay and say how it ends", makeReplayCommand},
        {"refit", "Fit failing and drifted replays to their edited levels", makeRefitCommand},
        {"check", "Audit levels and play their stored replays", makeCheckCommand},
        {"solve", "Find a route that wins, or prove that there is none", makeSolveCommand},
        {"traps", "Look for ways to get stuck for good", makeTrapsCommand},
        {"slack", "Measure how much room for error each decision of a route has", makeSlackCommand},
        {"cheese", "Look for wins that break what the rooms need", makeCheeseCommand},
        {"mend", "Find small edits that cure a finding and keep the puzzle", makeMendCommand},
        {"playtest", "Show where players go, are hurt, stall and give up", makePlaytestCommand},
        {"diff", "Say what a change to a level did", makeDiffCommand},
        {"import", "Make a level of a Tiled map or world, an LDtk project or another game's diagram",
         makeImportCommand},
        {"report", "Write a design document of a level or a pack, with pictures", makeReportCommand},
        {"render", "Draw the whole of a level, what the player sees, or a clip of a replay",
         makeRenderCommand},
        {"export", "Check a pack or a level, and write it for players, as a web page or a folder",
         makeExportCommand},
    };
    return rows;
}

} // namespace weaver
