#pragma once

#include <QFont>
#include <QStringList>

#include <string_view>

// Text in the level. All of it needs a QGuiApplication; the offscreen platform will do.

namespace weaver {

QFont levelFont(int pixelSize);

struct WrappedText {
    QStringList lines;
    /// Of the longest line, as a multiple of the font's size.
    double width = 0;
};

/// A sign's text, broken into at most eight lines. The same at every zoom.
WrappedText wrapSignText(std::string_view text);

/// The one or two capitals that mark a channel's or a lock's pieces.
QString letterOf(std::string_view name);

} // namespace weaver
