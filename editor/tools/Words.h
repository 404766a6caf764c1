#pragma once

#include "editor/model/Document.h"

#include <QString>

// How the editor names things to the designer.

namespace weaver {

inline QString qtText(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// "Door", or "3 pieces".
QString nameOfRows(const Document& document, std::span<const Row> rows);

/// "Door a", "Sign "Jump"", or just "Platform".
QString captionOf(const Entity& entity);

/// The message with each generated id in backticks replaced by a place: "the door at 36, 11".
QString withPlacesForIds(const Level& level, std::string_view message);

/// "4, 2.5", with that separator.
QString numberPair(double first, double second, const QString& separator = ", ");

/// "1 piece", "2 pieces".
QString counted(std::size_t count, const QString& noun);

/// "12.5 s".
QString secondsOf(Tick ticks);

} // namespace weaver
