#pragma once

#include "editor/exchange/Import.h"
#include "editor/exchange/ReadSource.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/format/EntityJson.h"
#include "tests/support/Scratch.h"

#include <fmt/core.h>

namespace weaver::test {

/// The first level's size and its pieces in reading order, "8x4: door 1,2 1x3 channel="a"; ...", or else
/// the error.
inline std::string shownImport(const Result<exchange::Imported>& imported)
{
    if (!imported)
        return imported.error().describe();
    const Level& first = imported->levels.front().level;
    std::vector<Entity> pieces{first.entities().begin(), first.entities().end()};
    std::ranges::stable_sort(pieces, {}, [](const Entity& one) { return std::pair{one.rect.y, one.rect.x}; });
    std::string text = fmt::format("{}x{}:", first.properties().width, first.properties().height);
    for (const Entity& piece : pieces) {
        const auto& [x, y, w, h] = piece.rect;
        text += fmt::format(" {} {},{}", specOf(piece.type).name, formatNumber(x), formatNumber(y));
        if (w != 1 || h != 1)
            text += fmt::format(" {}x{}", formatNumber(w), formatNumber(h));
        for (const auto& [field, value] : piece.stated)
            if (field != Field::Note)
                text += fmt::format(" {}={}", specOf(field).name,
                                    std::holds_alternative<std::string>(value) ? piece.text(field)
                                                                               : fieldJson(value));
        text += ';';
    }
    return text;
}

inline std::string remarksOn(const Result<exchange::Imported>& imported)
{
    std::string text;
    for (const std::vector<std::string>* lines : {&imported.value().warnings, &imported.value().notes})
        for (const std::string& line : *lines)
            text += line + '\n';
    return text;
}

/// Files in memory, and their import. The first is the one to import.
struct Importing {
    std::vector<std::pair<std::string, std::string>> files;
    std::vector<std::string> settings;
    std::string level;

    Result<exchange::Imported> run() const
    {
        const auto readFile = [&](const std::filesystem::path& path) -> Result<std::string> {
            for (const auto& [name, text] : files)
                if (name == pathText(path))
                    return text;
            return fail({"no such file", pathText(path)});
        };
        const auto readFolder = [&](const std::filesystem::path& folder) {
            std::vector<std::filesystem::path> found;
            for (const auto& [name, text] : files)
                if ((pathFromText(name) / "..").lexically_normal() == (folder / ".").lexically_normal())
                    found.push_back(pathFromText(name));
            return found;
        };
        exchange::Mapping mapping;
        for (const std::string& setting : settings)
            if (const Result<> added = mapping.add(setting); !added)
                return fail(added.error());
        const auto source =
            exchange::parseSource(files[0].second, pathFromText(files[0].first), readFile, level, readFolder);
        if (!source)
            return fail(source.error());
        return exchange::importSource(*source, mapping);
    }

    std::string shown() const { return shownImport(run()); }

    /// Its warnings and its notes, a line each.
    std::string remarks() const { return remarksOn(run()); }

    /// Each doubt as "about name;".
    std::string doubts() const
    {
        std::string text;
        for (const auto imported = run(); const exchange::Doubt& doubt : imported.value().doubts)
            text += fmt::format("{} {};", doubt.about, doubt.name);
        return text;
    }

    /// Each loss as "name: reason", a line each.
    std::string losses() const
    {
        std::string text;
        for (const auto imported = run(); const auto& [what, count] : imported.value().losses)
            text += fmt::format("{}: {}\n", what.first, what.second);
        return text;
    }
};

} // namespace weaver::test
