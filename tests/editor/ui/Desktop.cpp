#include "tests/editor/ui/Desktop.h"

#include "editor/model/Paths.h"
#include "tests/support/Paths.h"

#include <QRegularExpression>
#include <QTest>

namespace weaver::test {

QString xdotool(const QStringList& arguments)
{
    QProcess process;
    process.start("xdotool", arguments);
    if (!process.waitForFinished(-1))
        throw std::runtime_error{"xdotool did not run"};
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

void await(const QString& what, const std::function<bool()>& done)
{
    constexpr int kPatience = 90'000;
    if (QTest::qWaitFor(done, kPatience))
        return;
    qWarning().noquote() << "Waited in vain for" << what << "- the active window is"
                         << xdotool({"getactivewindow", "getwindowname"});
    throw std::runtime_error{what.toStdString()};
}

QString awaitWindow(const QString& titlePattern)
{
    QString id;
    await(titlePattern, [&] {
        id = xdotool({"getactivewindow"});
        return !id.isEmpty() && xdotool({"getwindowname", id}).contains(QRegularExpression{titlePattern}) &&
               xdotool({"getwindowfocus"}) == id;
    });
    return id;
}

void dragMouse(const QString& window, QPoint from, QPoint to)
{
    const auto placeAfter = [](const QString& commands) {
        static const QRegularExpression pattern{R"(x:(\d+) y:(\d+))"};
        const auto found =
            pattern.match(xdotool((commands + " getmouselocation").split(' ', Qt::SkipEmptyParts)));
        return QPoint{found.captured(1).toInt(), found.captured(2).toInt()};
    };
    const auto by = [](QPoint step) {
        return QString{" mousemove_relative -- %1 %2"}.arg(step.x()).arg(step.y());
    };

    // The window manager holds up the mouse at each press. Relative moves queue behind that, and absolute
    // ones do not. So the last small move arrives only after the release.
    const QPoint start =
        placeAfter(QString{"mousemove --window %1 %2 %3"}.arg(window).arg(from.x()).arg(from.y()));
    const QPoint half = (to - from) / 2;
    const QPoint last{1, 0};
    placeAfter("mousedown 1" + by(half) + by(to - from - half) + " mouseup 1" + by(last));
    await("the mouse", [&] { return placeAfter({}) == start + to - from + last; });
}

RunningProgram::RunningProgram(std::string_view name, const QStringList& arguments, const QString& scale)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_SCALE_FACTOR", scale);
    // Qt's own file dialog, whatever desktop the tests are run from.
    for (const auto* variable : {"QT_QPA_PLATFORMTHEME", "XDG_CURRENT_DESKTOP", "DESKTOP_SESSION"})
        environment.remove(variable);
    setProcessEnvironment(environment);
    start(fromPath(programPath(name)), arguments);
}

RunningProgram::~RunningProgram()
{
    kill();
    waitForFinished();
}

int RunningProgram::exitStatusOnceDone()
{
    await("the program to end", [this] { return state() == NotRunning; });
    return exitStatus() == NormalExit ? exitCode() : -1;
}

} // namespace weaver::test
