#include "editor/report/diff/ReviewMarkdown.h"

#include "editor/exchange/FileKind.h"
#include "editor/report/Markdown.h"
#include "shared/core/Text.h"
#include "shared/format/Messages.h"

#include <QRegularExpression>

#include <fmt/core.h>

namespace weaver::exchange {
namespace {

/// Keeps the host of a pull request from making a mention, a reference, an emoji or a link of a level's
/// words. No backslash does that, so an empty comment is put inside each. The picture's line is skipped.
std::string withoutAutolinks(const std::string& markdown)
{
    static const QRegularExpression kInside{
        R"((?m)^!\[.*(*SKIP)(*F)|(?<=@)(?=\w)|(?<=#)(?=\d)|(?<=:)(?=//|[\w+-]+:)|(?<=www)(?=\.))",
        QRegularExpression::CaseInsensitiveOption};
    return QString::fromStdString(markdown).replace(kInside, "<!-- -->").toStdString();
}

} // namespace

std::string formatReview(const Review& review, const std::filesystem::path& picture)
{
    // The text of a pull request is limited to about 65,000 characters.
    constexpr std::size_t kMostListed = 200;
    const LevelVersion& shown = review.after.level || review.after.error ? review.after : review.before;
    const std::string name = shown.level ? escaped(shown.level->properties().name) : "";
    Markdown page;
    page.paragraph(kDiffMark);
    page.heading(3, name.empty() ? escaped(shown.label) : fmt::format("{} ({})", name, escaped(shown.label)));
    page.paragraph(asSentence(review.summary()));
    for (const LevelVersion* version : {&review.before, &review.after})
        if (version->error)
            page.paragraph(inQuotes(version->error->describe()));

    std::vector<std::vector<std::string>> rows{{"", "Before", "After"}};
    for (const Comparison& row : review.comparisons())
        rows.push_back({std::string{row.name}, escaped(row.before),
                        row.trend == Trend::Same ? escaped(row.after)
                                                 : fmt::format("**{}**{}", escaped(row.after),
                                                               row.trend == Trend::Worse    ? " (worse)"
                                                               : row.trend == Trend::Better ? " (better)"
                                                                                            : "")});
    page.table(rows);
    std::vector<std::string> consequences;
    for (const Consequence& one : review.consequences())
        consequences.push_back(asSentence(one.title + ": " + one.message));
    if (!consequences.empty())
        page.bullets(consequences);
    if (!picture.empty())
        page.picture("Before and after", pathText(picture));

    const std::vector<Difference>& all = review.diff.differences;
    rows = {{"", "Change", "What", "How"}};
    for (const Difference& one : std::span{all}.first(std::min(all.size(), kMostListed)))
        rows.push_back({std::to_string(rows.size()), std::string{nameOf(one.kind)}, inQuotes(one.subject),
                        inQuotes(one.describeDetails())});
    if (!all.empty())
        page.table(rows);
    if (all.size() > kMostListed)
        page.paragraph(
            fmt::format("And {} more, which `weaver diff` lists.", withThousands(all.size() - kMostListed)));
    return withoutAutolinks(page.text());
}

} // namespace weaver::exchange
