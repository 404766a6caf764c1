#pragma once

#include <QString>

#include <string_view>

namespace weaver {

/// The project's own text, which is always UTF-8, as Qt's.
inline QString qtText(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView{text});
}

} // namespace weaver
