#include "game/desktop/RunGame.h"

#include "game/desktop/GameWindow.h"
#include "shared/disk/Files.h"
#include "shared/play/Startup.h"

#include <QApplication>
#include <QCommandLineParser>

namespace weaver {

int runGame(int argc, char** argv)
{
    prepareApplication("weaver-shadow");
    QCommandLineParser parser;
    parser.setApplicationDescription("Weaver Shadow, the game.");
    parser.addPositionalArgument("file", "A level or a pack to play at once.", "[LEVEL or PACK]");
    addOptions(parser, argc, argv);

    const QApplication application{argc, argv};
    QApplication::setStyle("Fusion");
    const std::optional<Capture> capture = parseArguments(parser, 1);

    GameWindow window{GameFolders::standard()};
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.open(pathFromText(parser.positionalArguments().front().toStdString()));
    if (capture)
        scheduleCapture(window, *capture);
    return QApplication::exec();
}

} // namespace weaver
