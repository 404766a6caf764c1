#include "editor/tools/Words.h"

#include "shared/core/Text.h"
#include "shared/format/Messages.h"
#include "shared/level/PatternCatalogue.h"
#include "shared/level/PieceNames.h"

namespace weaver {
namespace {

/// Puts the designer's name for it first, if there is one. `usual` is the name of its type.
QString withName(const QString& caption, const std::string& id, std::string_view usual)
{
    constexpr int kMostLetters = 40;
    return id.empty() || id == usual || isGeneratedId(id)
               ? caption
               : qtText(id).left(kMostLetters) + " (" + caption + ')';
}

} // namespace

QString nameOfSelection(const Document& document)
{
    const std::span<const Row> rows = document.selection();
    const std::span<const std::string> patterns = document.selectedPatterns();
    if (document.selectionSize() == 1)
        return rows.empty() ? labelOf(findPattern(document.level(), patterns.front())->kind)
                            : qtText(specOf(document.entity(rows.front()).type).label);
    if (patterns.empty())
        return counted(rows.size(), "piece");
    return (rows.empty() ? "" : counted(rows.size(), "piece") + " and ") +
           counted(patterns.size(), "pattern");
}

QString labelOf(PatternKind kind)
{
    return qtText(specOf(kind).label);
}

QString captionOf(const Pattern& pattern)
{
    QString caption = labelOf(pattern.kind);
    if (!pattern.items.empty())
        caption += ": " + qtText(specOf(pattern.items.front().type).label) +
                   (pattern.items.size() > 1 ? " and more" : "");
    return withName(caption, pattern.id, specOf(pattern.kind).name);
}

QString summaryOf(const Pattern& pattern, const PatternYield& yield)
{
    if (yield.fallsShort())
        return qtText("Only " + withThousands(yield.entities.size()) + " of " + withThousands(yield.wanted) +
                      " fit");
    if (pattern.kind == PatternKind::Mirror && yield.wanted == 0)
        return "Nothing to mirror";
    return qtText(withThousands(yield.wanted)) + (yield.wanted == 1 ? " instance" : " instances");
}

QString captionOf(const Entity& entity)
{
    constexpr int kMostLetters = 40;
    QString caption = qtText(specOf(entity.type).label);
    if (const auto name = linkNameOf(entity))
        caption += ' ' + qtText(name->second).left(kMostLetters);
    if (const std::string& text = entity.text(Field::Text); !text.empty())
        caption += " \"" + qtText(text).left(kMostLetters).simplified() + '"';
    return withName(caption, entity.id, specOf(entity.type).name);
}

QString captionOfId(const Level& level, const std::string& id)
{
    const bool isKnown =
        level.find(id) != nullptr || findPattern(level, id) != nullptr || patternBehind(level, id) != nullptr;
    if (!isKnown && std::ranges::count(level.properties().rooms, id, &Room::name) > 0)
        return "room " + qtText(id);
    if (!isGeneratedId(id))
        return qtText(id) + (isKnown ? "" : " (missing)");
    QString caption = qtText(describeId(level, id));
    return caption.replace(0, 1, caption.front().toUpper());
}

QString numberPair(double first, double second, const QString& separator)
{
    return qtText(formatNumber(first)) + separator + qtText(formatNumber(second));
}

QString counted(std::size_t count, const QString& noun)
{
    return QString::fromStdString(countOf(count, noun.toStdString()));
}

QString secondsOf(Tick ticks)
{
    return QString::number(static_cast<double>(ticks) / kTicksPerSecond, 'f', 1) + " s";
}

QString mergeKeyFor(const Document& document, QString name)
{
    for (const std::string& id : document.selectedPatterns())
        name += '#' + qtText(id);
    return name;
}

} // namespace weaver
