#pragma once

#include <QString>

#include <chrono>
#include <optional>
#include <string>

class QCommandLineParser;
class QWidget;

// What both windowed programs do as they start.

namespace weaver {

/// Call it before the QApplication is made. It names the program, and its desktop entry.
void prepareApplication(const QString& programName);

/// `--capture-after SECONDS --capture-output FILE.png`
struct Capture {
    std::chrono::milliseconds after{};
    QString file;
};

/// When the time comes, saves the window's picture and ends the program: with 0, or 2 if it cannot be saved.
void scheduleCapture(QWidget& window, const Capture& capture);

/// Adds the options that both programs have, and answers `--help` and `--version`, which end the program
/// with 0. Call it before the QApplication is made, since that needs a display.
void addOptions(QCommandLineParser& parser, int argc, char** argv);

/// Parses the program's arguments, and returns the capture that they ask for, if any. A wrong call ends the
/// program with 2.
std::optional<Capture> parseArguments(QCommandLineParser& parser, int mostFiles);

/// Writes "program: message" on standard error.
void complain(const std::string& message);

} // namespace weaver
