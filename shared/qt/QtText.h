#pragma once

#include <QString>

#include <string_view>

namespace weaver {

/// The project's own text, which is always UTF-8, as Qt's.
inline QString qtText(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView{text});
}

/// Text made safe for a window's title. Qt reads [*] there as a placeholder, and two of them as the text.
inline QString plainTitle(QString text)
{
    return text.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
}

} // namespace weaver
