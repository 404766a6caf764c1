#pragma once

#include <QPoint>
#include <QProcess>

#include <functional>

// Real programs on the test's own X server, worked with xdotool. What fails throws a std::runtime_error.

namespace weaver::test {

/// Returns what it printed.
QString xdotool(const QStringList& arguments);

/// Waits, for as long as a loaded machine may need.
void await(const QString& what, const std::function<bool()>& done);

/// Waits until the active window's title matches, and returns that window's id.
QString awaitWindow(const QString& titlePattern);

/// Presses the left button at `from` and lets go at `to`, both in that window's pixels. It returns once the
/// program has been sent all of that, so a key that follows cannot come first.
void dragMouse(const QString& window, QPoint from, QPoint to);

/// One of the built programs. It is killed when this goes.
class RunningProgram : public QProcess {
public:
    RunningProgram(std::string_view name, const QStringList& arguments, const QString& scale = "1");
    ~RunningProgram() override;

    int exitStatusOnceDone();
};

} // namespace weaver::test
