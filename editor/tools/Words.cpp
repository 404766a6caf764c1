#include "editor/tools/Words.h"

#include "shared/core/Text.h"

#include <QStringList>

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

} // namespace weaver
