#include "editor/cli/Command.h"
#include "editor/cli/Console.h"
#include "shared/format/LevelSchema.h"

namespace weaver {
namespace {

class SchemaCommand final : public Command {
public:
    void declare(Arguments& /*arguments*/) override {}

    Result<Report> run() override
    {
        printOut(formatLevelSchema());
        return Report{.printed = true};
    }
};

} // namespace

std::unique_ptr<Command> makeSchemaCommand()
{
    return std::make_unique<SchemaCommand>();
}

} // namespace weaver
