#include "editor/report/Markdown.h"

#include "editor/audit/Sentence.h"
#include "editor/exchange/Source.h"
#include "shared/core/Text.h"
#include "shared/disk/Files.h"

#include <QByteArray>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace weaver::exchange {

std::string escaped(std::string_view text)
{
    std::string line{withoutBlanks(text)};
    std::ranges::replace_if(
        line, [](char letter) { return letter == '\n' || letter == '\r' || letter == '\t'; }, ' ');
    line = printable(line);
    const auto isWordLetter = [&](std::size_t at) {
        return at < line.size() &&
               ((line[at] >= '0' && line[at] <= '9') || ((line[at] | ' ') >= 'a' && (line[at] | ' ') <= 'z'));
    };
    const std::size_t afterDigits = line.find_first_not_of("0123456789");
    std::string safe;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        const bool beginsABlock =
            (at == 0 && (letter == '-' || letter == '+' || letter == '=')) ||
            (at > 0 && at == afterDigits && (letter == '.' || letter == ')') && !isWordLetter(at + 1));
        const bool isInsideAWord = letter == '_' && isWordLetter(at - 1) && isWordLetter(at + 1);
        if (letter == '<' || letter == '>' || letter == '&')
            safe += letter == '<' ? "&lt;" : letter == '>' ? "&gt;" : "&amp;";
        else if (beginsABlock ||
                 (std::string_view{"\\`*_[]|#~$"}.find(letter) != std::string_view::npos && !isInsideAWord))
            safe.append({'\\', letter});
        else
            safe += letter;
    }
    return safe;
}

std::string inQuotes(std::string words)
{
    std::ranges::replace(words, '`', '"');
    return escaped(words);
}

std::string asSentence(std::string_view message)
{
    return inQuotes(sentenceOf(std::string{message}));
}

std::string listed(const std::vector<std::string>& items)
{
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index)
        text.append(index == 0 ? "" : index + 1 < items.size() ? ", " : " and ").append(items[index]);
    return text;
}

std::string inSeconds(std::size_t ticks)
{
    return fmt::format("{:.1f} s", static_cast<double>(ticks) / kTicksPerSecond);
}

std::string placeText(Point place)
{
    const auto shown = [](Unit length) { return formatNumber(std::round(toTiles(length) * 10) / 10); };
    return shown(place.x) + ", " + shown(place.y);
}

std::string pictureLink(std::string_view caption, std::string_view file)
{
    return fmt::format("![{}]({})", caption,
                       QByteArray::fromStdString(std::string{file}).toPercentEncoding("/").toStdString());
}

Result<> checkReportPath(const std::filesystem::path& path)
{
    if (!hasEnding(path, ".md"))
        return fail({"a report is written as Markdown; end the name in .md", pathText(path)});
    return checkWritable(path);
}

void Markdown::heading(int depth, std::string_view text)
{
    paragraph(fmt::format("{} {}", std::string(static_cast<std::size_t>(depth), '#'), text));
}

void Markdown::paragraph(std::string_view text)
{
    m_text.append(m_text.empty() ? "" : "\n").append(text).append("\n");
}

void Markdown::prose(std::string_view text)
{
    for (text = withoutBlanks(text); !text.empty();) {
        const std::string_view line = text.substr(0, text.find('\n'));
        paragraph(escaped(line));
        text = withoutBlanks(text.substr(line.size()));
    }
}

void Markdown::bullets(const std::vector<std::string>& items)
{
    paragraph(fmt::format("- {}", fmt::join(items, "\n- ")));
}

void Markdown::table(const std::vector<std::vector<std::string>>& rows)
{
    m_text += '\n';
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& cell : row)
            m_text.append("| ").append(cell).append(cell.empty() ? "" : " ");
        m_text += "|\n";
        if (&row != &rows.front())
            continue;
        for (std::size_t column = 0; column < row.size(); ++column)
            m_text += "|---";
        m_text += "|\n";
    }
}

void Markdown::preformatted(std::string_view text)
{
    paragraph(fmt::format("```text\n{}{}```", text, text.ends_with('\n') ? "" : "\n"));
}

} // namespace weaver::exchange
