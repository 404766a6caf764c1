#include "shared/format/DiagramRows.h"

#include "shared/core/Text.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

namespace weaver {
namespace {

constexpr std::string_view kBlanks = " \t";

std::string_view withoutEndBlanks(std::string_view text)
{
    return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::string_view trimmed(std::string_view text)
{
    return withoutEndBlanks(text.substr(std::min(text.find_first_not_of(kBlanks), text.size())));
}

constexpr bool isSmallLetter(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

constexpr bool isWordLetter(char letter)
{
    return isSmallLetter(letter) || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           static_cast<unsigned char>(letter) >= 0x80;
}

/// Whether `matches(run, before)` for any run of letters and digits. `before` is the character before the
/// run.
template <class Matches>
bool anyRun(std::string_view line, Matches matches)
{
    for (std::size_t start = 0; start < line.size(); ++start) {
        std::size_t end = start;
        while (end < line.size() && isWordLetter(line[end]))
            ++end;
        if (end > start && matches(line.substr(start, end - start), start > 0 ? line[start - 1] : ' '))
            return true;
        start = end;
    }
    return false;
}

/// A line with a word that nobody would draw as doors and plates. A short one is enough where the line looks
/// like a comment of another language: `# top`.
bool holdsAWord(std::string_view line)
{
    const std::size_t shortest = line.starts_with("# ") && !withoutEndBlanks(line).ends_with('#') ? 3 : 4;
    return anyRun(line, [&](std::string_view run, char before) {
        const std::string_view tail = run.substr(isSmallLetter(run.front()) ? 0 : 1);
        return before == ' ' && run.size() >= shortest && std::ranges::all_of(tail, isSmallLetter) &&
               run.find_first_of("aeiouyAEIOU") != std::string_view::npos && !followsTheAlphabet(tail) &&
               std::set(run.begin(), run.end()).size() >= 3;
    });
}

/// The first line is held to more: it is a title if it is mostly letters, not just runs of one, and has no
/// wall at both ends.
bool isTitle(std::string_view line)
{
    if (line.starts_with('#') && withoutEndBlanks(line).ends_with('#'))
        return false;
    const auto letters = std::ranges::count_if(line, isWordLetter);
    const auto marks = std::ssize(line) - std::ranges::count(line, ' ');
    return 5 * letters > 3 * marks && anyRun(line, [](std::string_view run, char) {
               return run.find_first_not_of(run.front()) != std::string_view::npos;
           });
}

std::optional<std::string_view> nameIn(std::string_view line)
{
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos || !equalsIgnoringCase(trimmed(line.substr(0, colon)), "name"))
        return std::nullopt;
    return trimmed(line.substr(colon + 1));
}

/// Takes the next line off the text. Lines end in LF, CRLF or CR.
std::string_view takeLine(std::string_view& text)
{
    const auto end = static_cast<std::size_t>(
        std::ranges::find_if(text, [](char letter) { return letter == '\n' || letter == '\r'; }) -
        text.begin());
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    return line;
}

bool isBlank(const DiagramRow& row)
{
    return withoutEndBlanks(row.cells).empty();
}

/// Whether every second line is blank, and no other, as after a copy between systems.
bool isDoubleSpaced(std::span<const DiagramRow> rows)
{
    for (std::size_t index = 0; index < rows.size(); ++index)
        if (isBlank(rows[index]) != (index % 2 == 1))
            return false;
    return rows.size() >= 5;
}

/// Whether a wall runs down the left of all the drawn rows, so that a blank line would cut it.
bool hasLeftWall(std::span<const DiagramRow> rows)
{
    const std::size_t column = rows.back().cells.find_first_not_of(kBlanks);
    return std::ranges::all_of(rows, [&](const DiagramRow& row) {
        return isBlank(row) || (row.cells.find_first_not_of(kBlanks) == column && row.cells[column] == '#');
    });
}

/// Where empty cells are drawn as dots, spaces at the end of a row and rows of spaces at the top and bottom
/// are slips of the editor. Where they are drawn as spaces, a full row of them is sky.
void settleBlanks(DiagramRows& diagram, std::string_view fileName)
{
    std::vector<DiagramRow>& rows = diagram.rows;
    const bool dotted = std::ranges::any_of(
        rows, [](const DiagramRow& row) { return row.cells.find('.') != std::string_view::npos; });
    for (DiagramRow& row : rows) {
        if (dotted || row.cells.ends_with('\t'))
            row.cells = withoutEndBlanks(row.cells);
        if (!isBlank(row))
            diagram.width = std::max(diagram.width, row.cells.size());
    }
    const auto isSpare = [&](const DiagramRow& row) {
        return isBlank(row) && row.cells.size() != diagram.width;
    };
    while (!rows.empty() && isSpare(rows.back()))
        rows.pop_back();
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, isSpare));
    if (isDoubleSpaced(rows) && (dotted || (std::ranges::any_of(rows, isSpare) && hasLeftWall(rows))))
        std::erase_if(rows, isBlank);

    // With no dots a blank line may be sky, and is in doubt only if there is one after every drawn row.
    const auto bothDrawn = [](const DiagramRow& one, const DiagramRow& next) {
        return !isBlank(one) && !isBlank(next);
    };
    const auto blank = std::ranges::find_if(rows, isSpare);
    if (blank != rows.end() && (dotted || std::ranges::adjacent_find(rows, bothDrawn) == rows.end()))
        diagram.warnings.push_back(
            {"blank-row",
             dotted ? "a blank line inside a diagram is a row of empty tiles; remove it, or fill it with dots"
                    : "the blank lines between all the rows are read as rows of empty tiles; remove them if "
                      "they are double spacing, or else fill them with dots",
             std::string{fileName}, blank->line, 1});
}

} // namespace

bool followsTheAlphabet(std::string_view letters)
{
    const auto leaps = [](char one, char next) { return std::abs((one | ' ') - (next | ' ')) > 1; };
    return std::ranges::adjacent_find(letters, leaps) == letters.end();
}

std::string_view withoutEndComment(std::string_view row)
{
    const std::size_t slashes = std::min(row.find(" //"), row.find("\t//"));
    if (slashes == std::string_view::npos || trimmed(row.substr(0, slashes)).empty())
        return row;
    const std::string_view rest = withoutEndBlanks(row.substr(slashes + 3));
    const bool isComment = !rest.ends_with('#') && (isTitle(rest) || holdsAWord(rest));
    return isComment ? withoutEndBlanks(row.substr(0, slashes)) : row;
}

Result<DiagramRows> splitDiagram(std::string_view text, std::string_view fileName)
{
    DiagramRows diagram;
    bool named = false;
    bool drawn = false;
    int number = 0;
    constexpr auto kMostRows = static_cast<std::size_t>(kMostTilesPerSide);
    const auto refuse = [&](std::string message) {
        return fail({std::move(message), std::string{fileName}, number, 1});
    };
    const auto pastTheLimit = [&](std::string_view what) {
        return refuse(fmt::format("{} past the limit of {} tiles a side", what, withThousands(kMostRows)));
    };

    while (!text.empty()) {
        DiagramRow row{takeLine(text), ++number};
        if (trimmed(row.cells).starts_with("//") &&
            (isTitle(trimmed(row.cells).substr(2)) || holdsAWord(row.cells))) {
            diagram.comments.emplace_back(trimmed(row.cells), number);
            continue;
        }
        if (const auto name = nameIn(row.cells)) {
            if (std::exchange(named, true))
                return refuse("`name:` is repeated; keep one");
            diagram.name = *name;
            continue;
        }
        const std::string_view whole = std::exchange(row.cells, withoutEndComment(row.cells));
        if (row.cells.size() < whole.size())
            diagram.comments.emplace_back(trimmed(whole.substr(row.cells.size())), number);
        if (isBlank(row)) {
            if ((drawn || !row.cells.empty()) && diagram.rows.size() <= kMostRows)
                diagram.rows.push_back(row);
            continue;
        }
        if (withoutEndBlanks(row.cells).size() > kMostRows)
            return pastTheLimit("this row is");
        if (!drawn && !named && (isTitle(row.cells) || holdsAWord(row.cells)))
            return refuse(fmt::format("this line looks like words, not tiles; for a title write {}",
                                      mention(fmt::format("name: {}", trimmed(row.cells)))));
        if (holdsAWord(row.cells))
            return refuse(
                "this line looks like words, not tiles; begin a comment with `//`, or a title with `name:`");
        if (diagram.rows.size() >= kMostRows)
            return pastTheLimit("the rows go");
        drawn = true;
        diagram.rows.push_back(row);
    }
    if (!drawn)
        return fail({named ? "the diagram has no rows of tiles" : "the file is empty; it should hold a level",
                     std::string{fileName}});
    settleBlanks(diagram, fileName);
    if (std::max(diagram.width, diagram.rows.size()) > kMostRows)
        return pastTheLimit("the blank cells go");
    return diagram;
}

} // namespace weaver
