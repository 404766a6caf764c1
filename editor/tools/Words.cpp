#include "editor/tools/Words.h"

#include "shared/core/Text.h"

namespace weaver {

QString nameOfRows(const Document& document, std::span<const Row> rows)
{
    return rows.size() == 1 ? qtText(specOf(document.entity(rows.front()).type).label)
                            : counted(rows.size(), "piece");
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

} // namespace weaver
