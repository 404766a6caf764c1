#pragma once

#include "shared/core/Geometry.h"
#include "shared/core/Result.h"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace weaver::exchange {

/// A designer's text on one line, such that no part of it is read as Markdown or HTML.
std::string escaped(std::string_view text);
/// Our own words, which have names in backticks, with quotation marks for those.
std::string inQuotes(std::string words);
/// The same, as a sentence.
std::string asSentence(std::string_view message);

/// "a, b and c"
std::string listed(const std::vector<std::string>& items);
/// "4.2 s"
std::string inSeconds(std::size_t ticks);
/// "12.5, 8", in tiles.
std::string placeText(Point place);

/// Markdown that shows a picture. `file` is its path from the document.
std::string pictureLink(std::string_view caption, std::string_view file);

/// Refuses a path that does not end in .md, or plainly cannot be written.
Result<> checkReportPath(const std::filesystem::path& path);

/// Gathers a document. What it is given is Markdown already.
class Markdown {
public:
    void heading(int depth, std::string_view text);
    void paragraph(std::string_view text);
    /// A designer's text: each of its lines is a paragraph.
    void prose(std::string_view text);
    void bullets(const std::vector<std::string>& items);
    /// The first row is the heading.
    void table(const std::vector<std::vector<std::string>>& rows);
    /// It must hold no backtick.
    void preformatted(std::string_view text);
    void picture(std::string_view caption, std::string_view file) { paragraph(pictureLink(caption, file)); }

    const std::string& text() const { return m_text; }

private:
    std::string m_text;
};

} // namespace weaver::exchange
