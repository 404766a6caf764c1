#pragma once

#include "editor/cli/Console.h"

#include <QGuiApplication>

#include <array>
#include <optional>

namespace weaver {

/// Text needs Qt's fonts, and those need an application. This one never looks for a display.
class OffscreenApplication {
public:
    OffscreenApplication()
    {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QPA_OFFSCREEN_NO_GLX", "1");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        // Nor is it a desktop session, so Qt's remarks on what such a session lacks are noise.
        qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
                if (type == QtCriticalMsg || type == QtFatalMsg)
                    printError(message.toStdString());
            });
        m_application.emplace(m_count, m_words.data());
    }

private:
    std::string m_name = "weaver";
    std::array<char*, 2> m_words{m_name.data()};
    int m_count = 1;
    std::optional<QGuiApplication> m_application;
};

} // namespace weaver
