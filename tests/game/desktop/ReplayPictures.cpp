// Saves pictures of the game at chosen ticks of a replay. It needs no display.

#include "shared/disk/Files.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/play/PlayWidget.h"
#include "shared/play/Startup.h"
#include "shared/sim/World.h"

#include <QApplication>

#include <set>

int main(int argc, char** argv)
{
    using namespace weaver;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application{argc, argv};
    const QStringList arguments = QApplication::arguments();
    std::set<Tick> ticks;
    bool wellCalled = arguments.size() > 4;
    for (qsizetype index = 4; wellCalled && index < arguments.size(); ++index)
        ticks.insert(arguments[index].toInt(&wellCalled));
    if (!wellCalled) {
        complain("give LEVEL REPLAY PREFIX TICK..., to get PREFIX-TICK.png for each tick");
        return 2;
    }
    Result<LoadedLevel> level = loadLevel(pathFromText(arguments[1].toStdString()));
    const Result<Replay> replay = loadReplay(pathFromText(arguments[2].toStdString()));
    if (!level || !replay) {
        complain((level ? replay.error() : level.error()).describe());
        return 2;
    }

    std::chrono::nanoseconds now{};
    PlayWidget play{nullptr, [&] { return now; }, Backend::Painter};
    play.setOptions({.volume = 0});
    play.resize(1280, 720);
    play.show();
    play.watch(std::make_shared<const World>(std::move(level->level)), *replay);
    for (Tick played = 0; const Tick tick : ticks) {
        for (; played < tick; ++played) {
            now += std::chrono::nanoseconds{16'666'667};
            play.advance();
        }
        const QString file = QStringLiteral("%1-%2.png").arg(arguments[3]).arg(tick);
        if (!play.grab().save(file)) {
            complain(file.toStdString() + ": the picture cannot be written; does its folder exist?");
            return 2;
        }
    }
}
