#include "editor/ui/RunEditor.h"

#include "editor/ui/MainWindow.h"
#include "editor/ui/actions/FileActions.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"
#include "shared/play/Startup.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

namespace weaver {

int runEditor(int argc, char** argv)
{
    constexpr int kBadInput = 2;

    prepareApplication("weaver-editor");
    QCommandLineParser parser;
    parser.setApplicationDescription("The level editor of Weaver Shadow.");
    parser.addPositionalArgument("LEVEL", "A level or a diagram to open. Each gets a tab.", "[LEVEL...]");
    addOptions(parser, argc, argv);

    QApplication application{argc, argv};
    const std::optional<Capture> capture = parseArguments(parser, argc);

    theme::apply(application);
    MainWindow window;
    std::vector<Error> errors;
    for (const QString& path : parser.positionalArguments()) {
        if (const Result<> opened = window.files().open(path); !opened) {
            complain(opened.error().describe());
            errors.push_back(opened.error());
        }
    }
    window.show();
    if (capture)
        scheduleCapture(window, *capture);
    QTimer::singleShot(0, &window, [&] {
        // A capture runs unattended, so nothing may wait for an answer.
        if (capture) {
            if (!errors.empty())
                emit window.workspace().announced(QString::fromStdString(errors.front().describe()));
            return;
        }
        for (const Error& error : errors)
            showError(&window, "Cannot open", error);
        window.files().offerLostWork();
    });
    const int status = QApplication::exec();
    return capture && !errors.empty() ? kBadInput : status;
}

} // namespace weaver
