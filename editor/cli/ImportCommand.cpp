#include "editor/cli/Command.h"
#include "editor/cli/Console.h"
#include "editor/cli/JumpAdvice.h"
#include "editor/cli/SetOption.h"
#include "editor/exchange/Import.h"
#include "editor/exchange/ReadSource.h"
#include "shared/core/Text.h"
#include "shared/disk/LevelFile.h"

#include <fmt/core.h>

namespace weaver {
namespace {

using namespace exchange;

std::string rowJson(const MappingRow& row)
{
    JsonWriter json;
    json.text("name", row.name).text("type", nameOfTarget(row.target));
    json.whole("count", static_cast<std::int64_t>(row.cells + row.objects))
        .json("layers", jsonTexts(row.layers));
    return json.text("reason", row.reason).flag("weak", row.isWeak).finish();
}

/// These come before all else, since any verdict on the level is only as good as they are.
void listDoubts(const Imported& imported, Report& report)
{
    JsonListWriter doubts;
    for (const Doubt& doubt : imported.doubts) {
        JsonWriter json;
        json.text("about", doubt.about).text("name", doubt.name).text("type", nameOfTarget(doubt.target));
        doubts.json(json.text("message", doubt.text).finish());
        report.lines.push_back("unsure: " + doubt.text);
    }
    if (!imported.doubts.empty())
        report.lines.push_back(
            fmt::format("check {} before you trust a verdict; `--as NAME=TYPE` confirms or corrects a guess",
                        imported.doubts.size() == 1 ? "this" : "these"));
    report.json.json("doubts", doubts.finish());
}

void listMapping(const Imported& imported, Report& report)
{
    JsonListWriter guessed;
    JsonListWriter skipped;
    JsonListWriter mapped;
    std::vector<std::string> drops;
    for (const MappingRow& row : imported.rows) {
        if (row.cells + row.objects == 0)
            continue;
        (!row.target ? skipped : row.basis == Basis::Guessed ? guessed : mapped).json(rowJson(row));
        const std::string what = fmt::format("{} ({})", mention(row.name), row.amount());
        if (!row.target)
            drops.push_back(fmt::format("skipped {}: {}", what, row.reason));
        else if (row.basis == Basis::Guessed)
            report.lines.push_back(
                fmt::format("guessed {} as {}: {}", what, nameOfTarget(row.target), row.reason));
        else if (row.basis == Basis::Set)
            report.lines.push_back(fmt::format("mapped  {} to {}", what, nameOfTarget(row.target)));
    }
    for (const auto& [what, count] : imported.losses) {
        const auto& [name, reason] = what;
        skipped.json(JsonWriter{}
                         .text("name", name)
                         .whole("count", static_cast<std::int64_t>(count))
                         .text("reason", reason)
                         .finish());
        drops.push_back(fmt::format("dropped {} ({}): {}", mention(name), withThousands(count), reason));
    }
    report.lines.insert(report.lines.end(), drops.begin(), drops.end());
    for (const std::string& note : imported.notes)
        report.lines.push_back("note: " + note);
    report.json.json("guessed", guessed.finish())
        .json("skipped", skipped.finish())
        .json("mapped", mapped.finish());
    std::vector<std::string> warnings = imported.warnings;
    warnings.insert(warnings.end(), imported.strayNames.begin(), imported.strayNames.end());
    report.json.json("notes", jsonTexts(imported.notes)).json("warnings", jsonTexts(warnings));
}

class ImportCommand final : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.path("FILE", "", "A Tiled map or world, an LDtk project, or another game's diagram", m_file,
                       Arguments::Need::Required);
        arguments.path("--out", "LEVEL", "NAME.level.json for one level, or a folder for a pack of all",
                       m_out, Arguments::Need::Required);
        arguments.text("--level", "NAME", "Take only this level of a project", m_level);
        arguments.texts(
            "--as", "NAME=TYPE",
            "What a layer, class, value or character becomes, or `skip`; '*=skip' turns guessing off",
            m_settings);
        m_set.declare(arguments, SetOption::kWriteHelp);
        arguments.force(m_rule);
        arguments.jobs();
    }

    Result<Report> run() override
    {
        if (const Result<> parsed = m_set.parse(); !parsed)
            return fail(parsed.error());
        Mapping mapping;
        for (const std::string& setting : m_settings)
            if (const Result<> added = mapping.add(setting); !added)
                return fail({"--as " + added.error().message});
        const Result<Source> source = loadSource(m_file, m_level);
        if (!source)
            return fail(source.error());
        m_rule.inputs = source->files;
        if (const Result<> allowed = allowsOut(*source); !allowed)
            return fail(allowed.error());
        Result<Imported> imported = importSource(*source, mapping);
        if (!imported)
            return fail(imported.error());
        JumpAdvice advice;
        for (ImportedLevel& one : imported->levels) {
            one.level = m_set.applyTo(std::move(one.level));
            advice.consider(one.level, writesALevel() ? "" : one.level.properties().name);
        }
        if (stopRequested())
            return fail(stoppedError());
        if (const Result<> written = writesALevel()
                                         ? saveLevel(imported->levels.front().level, m_out)
                                         : saveAsPack(*imported, pathText(m_file.stem()), folder(), m_rule);
            !written)
            return fail(written.error());

        for (const std::string& line : imported->warnings)
            printError(line);
        for (const std::string& line : imported->strayNames)
            printError(fmt::format("{}: warning: {}", source->file, line));
        Report report;
        listDoubts(*imported, report);
        report.json.text("out", pathText(m_out));
        listMapping(*imported, report);
        const Level& first = imported->levels.front().level;
        report.lines.push_back(writesALevel()
                                   ? fmt::format("wrote {}: {} x {} tiles, {} {}", pathText(m_out),
                                                 first.properties().width, first.properties().height,
                                                 withThousands(first.entities().size()),
                                                 first.entities().size() == 1 ? "entity" : "entities")
                                   : fmt::format("wrote a pack of {} in {}",
                                                 countOf(imported->levels.size(), "level"), pathText(m_out)));
        m_set.addTo(report, report.lines.size());
        advice.addTo(report);
        return report;
    }

private:
    bool writesALevel() const
    {
        return hasEnding(m_out, ".txt") || (hasEnding(m_out, ".json") && m_out.filename() != "pack.json");
    }

    std::filesystem::path folder() const
    {
        return m_out.filename() == "pack.json" ? m_out.parent_path() / "." : m_out;
    }

    Result<> allowsOut(const Source& source) const
    {
        const auto refuse = [&](std::string message) { return fail({std::move(message), pathText(m_out)}); };
        // Another game's diagram may also read as one of ours, so no input counts as the same kind.
        if (Result<> spared = m_rule.sparesInputs(m_out); !spared)
            return spared;
        if (!writesALevel()) {
            if (isTiledPath(m_out) || (source.form == SourceForm::Tiled && m_out.has_extension() &&
                                       m_out.filename() != "pack.json"))
                return refuse("end the name in .level.json for a level, or give a folder for a pack");
            return m_rule.allowsNew(folder() / "pack.json");
        }
        if (source.levels.size() > 1)
            return refuse(
                fmt::format("{} holds {} levels; pick one, as with `--level {}`, or give --out a folder "
                            "for a pack of all",
                            mention(pathText(m_file.filename())), source.levels.size(),
                            printable(source.levels.front().path())));
        return m_rule.allows(m_out, hasEnding(m_out, ".txt") ? FileKind::Diagram : FileKind::Level);
    }

    std::filesystem::path m_file;
    std::filesystem::path m_out;
    OutputRule m_rule;
    SetOption m_set;
    std::string m_level;
    std::vector<std::string> m_settings;
};

} // namespace

std::unique_ptr<Command> makeImportCommand()
{
    return std::make_unique<ImportCommand>();
}

} // namespace weaver
