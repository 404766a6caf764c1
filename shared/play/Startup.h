#pragma once

#include "shared/core/Result.h"

#include <QString>

#include <chrono>
#include <filesystem>
#include <optional>

class QCommandLineParser;
class QWidget;

// What both windowed programs do as they start.

namespace weaver {

/// Call it before the QApplication is made. It names the program, and its desktop entry.
void prepareApplication(const QString& programName);

/// Whether there is the OpenGL that `GlRenderer` needs. The first call asks for that version for every window
/// to come. If it is not there, that call says so on standard error, and play is drawn with QPainter instead.
bool hasOpenGl();

/// The folder of the shipped packs, found from the program's own: `campaign` is one of them.
std::filesystem::path shippedLevelsFolder();

/// `--capture-after SECONDS --capture-output FILE.png`
struct Capture {
    std::chrono::milliseconds after{};
    QString file;
};

void addCaptureOptions(QCommandLineParser& parser);
/// None if no capture was asked for.
Result<std::optional<Capture>> readCaptureOptions(const QCommandLineParser& parser);
/// When the time comes, saves the window's picture and ends the program: with 0, or 2 if it cannot be saved.
void scheduleCapture(QWidget& window, const Capture& capture);

/// Parses the program's arguments. `--help` and `--version` end it with 0, and a wrong call with 2.
void parseArguments(QCommandLineParser& parser, int mostFiles);

/// Writes "program: message" on standard error.
void complain(const std::string& message);

} // namespace weaver
