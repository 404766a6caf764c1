#include "editor/tools/Words.h"

#include "shared/core/Text.h"
#include "shared/format/Messages.h"
#include "shared/level/PatternCatalogue.h"

#include <QStringList>

namespace weaver {
namespace {

/// The pattern with a generated id that this is the id of, or of one of whose instances it is.
const Pattern* patternNamedBy(const Level& level, const QString& id)
{
    const Pattern* pattern = findPattern(level, id.section('#', 0, 0).toStdString());
    const bool generated =
        pattern != nullptr && pattern->id.starts_with(std::string{specOf(pattern->kind).name} + '-');
    return generated ? pattern : nullptr;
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
    if (pattern.items.empty())
        return labelOf(pattern.kind);
    return labelOf(pattern.kind) + ": " + qtText(specOf(pattern.items.front().type).label) +
           (pattern.items.size() > 1 ? " and more" : "");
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
    return caption;
}

QString withPlacesForIds(const Level& level, std::string_view message)
{
    // Between backticks are the odd parts.
    const QStringList parts = qtText(message).split('`');
    QString text = parts.first();
    for (qsizetype part = 1; part < parts.size(); part += 2) {
        const bool closed = part + 1 < parts.size();
        const Entity* entity = closed ? level.find(parts[part].toStdString()) : nullptr;
        if (entity != nullptr && entity->id.starts_with(std::string{specOf(entity->type).name} + '-')) {
            const QString label = qtText(specOf(entity->type).label).toLower() + ' ';
            if (!text.endsWith(label, Qt::CaseInsensitive))
                text += (text.isEmpty() ? "The " : "the ") + label;
            text += "at " + numberPair(entity->rect.x, entity->rect.y);
        } else if (const Pattern* pattern = closed ? patternNamedBy(level, parts[part]) : nullptr) {
            const QString name = "the " + qtText(specOf(pattern->kind).name);
            const QString placed = name + " at " + numberPair(pattern->origin.first, pattern->origin.second);
            if (text.endsWith("pattern "))
                text.chop(qsizetype{sizeof "pattern"});
            text += (parts[part].contains('#') ? "of " : "") + (text.contains(placed) ? name : placed);
        } else {
            text += '`' + parts[part] + (closed ? "`" : "");
        }
        text += parts.value(part + 1);
    }
    return text;
}

QString numberPair(double first, double second, const QString& separator)
{
    return qtText(formatNumber(first)) + separator + qtText(formatNumber(second));
}

QString counted(std::size_t count, const QString& noun)
{
    return QString::number(count) + ' ' + noun + (count == 1 ? "" : "s");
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
