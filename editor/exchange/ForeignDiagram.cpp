#include "editor/exchange/Legends.h"
#include "editor/exchange/Reading.h"
#include "shared/core/Text.h"
#include "shared/disk/LevelFile.h"
#include "shared/format/DiagramRows.h"
#include "shared/level/Limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <numeric>
#include <unordered_map>

namespace weaver::exchange {
namespace {

constexpr std::size_t kMostDiagrams = 10'000;
constexpr std::size_t kAsciiSize = 128;

constexpr bool isLetter(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// Letters that read as a word, and not as tiles that happen to be letters.
bool isWord(std::string_view run)
{
    std::bitset<kAsciiSize> seen;
    for (const char letter : run)
        seen.set(static_cast<std::size_t>(letter));
    return seen.count() >= 3 && 2 * seen.count() > run.size() &&
           run.find_first_of("aeiouyAEIOUY") != std::string_view::npos && !followsTheAlphabet(run);
}

/// A comment, a `key: value` line, or a title. `#` begins a wall, so it makes a comment only before words.
bool isRemark(std::string_view line)
{
    line = withoutBlanks(line);
    if (line.starts_with("META ") || line.starts_with("; ") || line.starts_with("// "))
        return true;
    if (line.starts_with('#') && line.ends_with('#'))
        return false;
    const std::string_view first{line.begin(), std::ranges::find_if_not(line, isLetter)};
    const std::string_view afterFirst = withoutBlanks(line.substr(first.size()));
    if (isWord(first) && (afterFirst.starts_with(':') || afterFirst.starts_with('=')))
        return true;

    constexpr int kShortestWord = 4;
    if (std::search_n(line.begin(), line.end(), kShortestWord, true,
                      [](char letter, bool /*wanted*/) { return isLetter(letter); }) == line.end())
        return false;
    std::size_t inWords = 0;
    std::size_t marks = 0;
    for (std::size_t at = 0; at < line.size();) {
        const auto length =
            static_cast<std::size_t>(std::ranges::find_if_not(line.substr(at), isLetter) - line.begin()) - at;
        const std::string_view run = line.substr(at, length);
        if (length >= kShortestWord && isWord(run))
            inWords += length;
        else if (length == 0 && line[at] != ' ' && (line[at] < '0' || line[at] > '9'))
            ++marks;
        at += std::max<std::size_t>(length, 1);
    }
    return inWords > marks && 3 * inWords > line.size();
}

/// Calls `visit(line, number)`, with any comment cut from the line's end. Lines end in LF, CRLF or CR.
template <class Visit>
void forEachLine(std::string_view text, Visit visit)
{
    std::size_t feed = text.find('\n');
    int number = 0;
    for (std::size_t at = 0; at < text.size();) {
        if (feed < at)
            feed = text.find('\n', at);
        const std::size_t end = std::min({text.substr(0, feed).find('\r', at), feed, text.size()});
        visit(withoutEndComment(text.substr(at, end - at)), ++number);
        at = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
    }
}

bool isOneCharacter(std::string_view line)
{
    return !line.empty() && line.find_first_not_of(line.front()) == std::string_view::npos;
}

std::size_t widthOf(std::string_view row)
{
    return row.size() - static_cast<std::size_t>(std::ranges::count_if(row, continuesCharacter));
}

/// Each character is a kind. Rows are cut or filled to the width.
CellRuns cellsOf(std::span<const std::string_view> rows, std::size_t width, KindTable kinds)
{
    CellRuns runs;
    runs.reserve(
        std::transform_reduce(rows.begin(), rows.end(), rows.size(), std::plus{}, std::ranges::size));
    std::unordered_map<std::string_view, std::uint32_t> known;
    const auto kindOf = [&](std::string_view letter) {
        const auto [entry, isNew] = known.try_emplace(letter);
        if (isNew)
            entry->second = kinds.indexOf({.name = std::string{letter}});
        return entry->second;
    };
    // A quicker way to the ASCII characters that have been met.
    std::vector<std::uint32_t> kindOfByte(256, kNoKind);
    for (std::string_view row : rows) {
        std::size_t cells = 0;
        for (; !row.empty() && cells < width; ++cells) {
            const auto byte = static_cast<unsigned char>(row.front());
            std::uint32_t kind = kindOfByte[byte];
            std::size_t length = 1;
            if (kind == kNoKind) {
                length = std::max<std::size_t>(characterLength(row), 1);
                kind = kindOf(row.substr(0, length));
                kindOfByte[byte] = byte < kAsciiSize ? kind : kNoKind;
            }
            runs.append(kind);
            row.remove_prefix(length);
        }
        runs.append(kNoKind, static_cast<std::uint32_t>(width - cells));
    }
    return runs;
}

/// Sorts a file's lines into diagrams.
class DiagramSplitter {
public:
    DiagramSplitter(std::string_view text, std::string fileName)
        : m_text(text), m_fileName(std::move(fileName))
    {
        forEachLine(text, [&](std::string_view line, int number) {
            line = line.substr(0, line.find_last_not_of(" \t") + 1);
            if (line.size() > kMostTilesPerSide && widthOf(line) > kMostTilesPerSide &&
                !line.starts_with("META "))
                refuse("this row is " + pastTheSideLimit(), number);
            if (line.empty() || (!isOneCharacter(line) && isRemark(line)))
                return;
            ++m_rowsByParity[static_cast<std::size_t>(number % 2)];
            if (!isOneCharacter(line))
                for (const char letter : line)
                    ++m_uses[static_cast<unsigned char>(letter)];
        });
        m_spaced = m_uses[' '] > std::max({m_uses['.'], m_uses['-'], m_uses['0']});
    }

    std::vector<SourceLevel> split()
    {
        // In a double-spaced file all the rows are on odd lines, or all on even ones.
        std::size_t spacing = 0;
        forEachLine(m_text, [&](std::string_view line, int number) {
            const auto parity = static_cast<std::size_t>(number % 2);
            if (line.empty() && m_rowsByParity[parity] == 0 && m_rowsByParity[1 - parity] >= 3)
                ++spacing;
            else
                add(line, number);
        });
        finishDiagram();
        if (m_levels.empty())
            refuse("the file holds no diagram, only lines of words", 1);
        if (m_levels.size() == 1 && m_levels.front().name.empty())
            m_levels.front().name = m_title;
        if (m_remarks > 0)
            m_levels.front().losses[{"lines of words", "they are not rows of tiles"}] = m_remarks;
        if (spacing > 0)
            m_levels.front().losses[{"blank lines", "one follows every row, so they are double spacing"}] =
                spacing;
        return std::move(m_levels);
    }

private:
    [[noreturn]] void refuse(std::string message, int line, int column = 1) const
    {
        throw Refusal{{std::move(message), m_fileName, line, column}};
    }

    /// A line of one character that no other row uses.
    bool isRule(std::string_view line) const
    {
        return isOneCharacter(line) &&
               std::string_view{"-=~*_"}.find(line.front()) != std::string_view::npos &&
               m_uses[static_cast<unsigned char>(line.front())] == 0 && line.size() >= 3 &&
               (line.size() < m_width || (line.size() == 3 && m_rows.empty()));
    }

    void add(std::string_view line, int number)
    {
        const std::string_view drawn = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (drawn.empty()) {
            // Where air is spaces, a row of them is sky, and an empty line may be sky that an editor trimmed.
            if (!m_spaced || (line.empty() && endsInFloor()))
                finishDiagram();
            else if ((!m_rows.empty() || !line.empty()) && m_rows.size() <= kMostTilesPerSide)
                m_rows.push_back(line.find('\t') == std::string_view::npos ? line : "");
        } else if (isRule(drawn)) {
            finishDiagram();
        } else if (isRemark(drawn) && !fitsTheRows(line, drawn)) {
            if (!drawn.starts_with("//") || m_rows.empty())
                finishDiagram();
            noteRemark(withoutBlanks(drawn));
        } else if (const std::size_t tab = drawn.find('\t'); tab != std::string_view::npos) {
            refuse("a tab has no width in tiles; use spaces or dots", number, static_cast<int>(tab + 1));
        } else if (m_rows.size() >= kMostTilesPerSide || m_levels.size() >= kMostDiagrams) {
            refuse(m_levels.size() < kMostDiagrams
                       ? "the diagram is " + pastTheSideLimit()
                       : fmt::format("past the limit of {} diagrams a file", withThousands(kMostDiagrams)),
                   number);
        } else {
            m_rows.push_back(drawn);
            m_width = std::max(m_width, widthOf(drawn));
        }
    }

    /// Tiles may happen to spell a word. Such a row is as wide as the one before it, or after it if it is the
    /// first, and has no space unless it ends as that one does.
    bool fitsTheRows(std::string_view line, std::string_view drawn) const
    {
        std::string_view other = m_rows.empty()
                                     ? m_text.substr(static_cast<std::size_t>(line.end() - m_text.begin()))
                                     : m_rows.back();
        if (m_rows.empty()) {
            other.remove_prefix(std::min<std::size_t>(other.size(), other.starts_with("\r\n") ? 2 : 1));
            other = other.substr(0, other.find_first_of("\r\n"));
        }
        if (other.empty() || widthOf(other) != widthOf(drawn) || drawn.find(": ") != std::string_view::npos)
            return false;
        const bool endsAlike = other.front() == drawn.front() && other.back() == drawn.back();
        return endsAlike || (!m_rows.empty() && drawn.find(' ') == std::string_view::npos);
    }

    bool endsInFloor() const
    {
        return m_rows.size() >= 3 && m_width > 0 && isOneCharacter(withoutBlanks(m_rows.back())) &&
               5 * widthOf(withoutBlanks(m_rows.back())) >= 4 * m_width;
    }

    void noteRemark(std::string_view line)
    {
        const std::size_t colon = line.find_first_of(":=");
        const std::string key = lowercase(withoutBlanks(line.substr(0, colon)));
        if (colon != std::string_view::npos && (key == "name" || key == "title"))
            m_title = shortName(withoutBlanks(line.substr(colon + 1)));
        else
            ++m_remarks;
    }

    void finishDiagram()
    {
        const auto isSpare = [&](std::string_view row) {
            return withoutBlanks(row).empty() && (m_width == 0 || row.size() < m_width);
        };
        while (!m_rows.empty() && (isSpare(m_rows.back()) || m_rows.size() > kMostTilesPerSide))
            m_rows.pop_back();
        m_rows.erase(m_rows.begin(), std::ranges::find_if_not(m_rows, isSpare));
        if (m_rows.empty())
            return;
        for (const std::string_view row : m_rows)
            if (widthOf(row) <= kMostTilesPerSide)
                m_width = std::max(m_width, widthOf(row));

        SourceLevel& level = m_levels.emplace_back(SourceLevel{.name = std::exchange(m_title, {}),
                                                               .width = static_cast<int>(m_width),
                                                               .height = static_cast<int>(m_rows.size()),
                                                               .layers = {{{""}, LayerForm::Characters}}});
        level.grids.push_back({.width = level.width, .runs = cellsOf(m_rows, m_width, KindTable{level})});
        recogniseLegend(m_rows, level);
        m_rows.clear();
        m_width = 0;
    }

    std::string_view m_text;
    std::string m_fileName;
    /// By byte: its uses in rows that hold more than one character.
    std::array<std::size_t, 256> m_uses{};
    /// How many rows of tiles are on even lines, and how many on odd ones.
    std::array<std::size_t, 2> m_rowsByParity{};
    bool m_spaced = false;
    std::vector<SourceLevel> m_levels;
    std::vector<std::string_view> m_rows;
    std::size_t m_width = 0;
    std::string m_title;
    std::size_t m_remarks = 0;
};

} // namespace

std::vector<SourceLevel> readForeignDiagrams(std::string_view text, const std::filesystem::path& path)
{
    if (hasEnding(path, ".csv"))
        throw Refusal{
            {"a table of numbers is no diagram; import the map that it was exported from", pathText(path)}};
    std::vector<SourceLevel> levels = DiagramSplitter{text, pathText(path)}.split();
    const std::string stem = pathText(levelStemOf(path).filename());
    for (std::size_t index = 0; index < levels.size(); ++index)
        if (levels[index].name.empty())
            levels[index].name = levels.size() == 1 ? stem : fmt::format("{}-{}", stem, index + 1);
    return levels;
}

} // namespace weaver::exchange
