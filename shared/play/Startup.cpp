#include "shared/play/Startup.h"

#include "shared/core/Text.h"
#include "shared/disk/Files.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QImageReader>
#include <QTimer>
#include <QWidget>

#include <fmt/core.h>

#include <cstdlib>

namespace weaver {
namespace {

constexpr int kWrongCall = 2;
constexpr const char* kCaptureAfter = "capture-after";
constexpr const char* kCaptureOutput = "capture-output";

[[noreturn]] void refuseCall(const std::string& message)
{
    complain(message);
    std::exit(kWrongCall);
}

std::optional<Capture> readCaptureOptions(const QCommandLineParser& parser)
{
    if (!parser.isSet(kCaptureAfter) && !parser.isSet(kCaptureOutput))
        return std::nullopt;
    if (!parser.isSet(kCaptureAfter) || !parser.isSet(kCaptureOutput))
        refuseCall("--capture-after and --capture-output go together");

    constexpr double kLongest = 24 * 60 * 60;
    bool isNumber = false;
    const double seconds = parser.value(kCaptureAfter).toDouble(&isNumber);
    if (!isNumber || !(seconds >= 0 && seconds <= kLongest))
        refuseCall(fmt::format("--capture-after takes seconds from 0 to {}, such as 1.5, not `{}`", kLongest,
                               parser.value(kCaptureAfter).toStdString()));
    const QString file = parser.value(kCaptureOutput);
    if (QFileInfo{file}.size() > 0 && QImageReader::imageFormat(file) != "png")
        refuseCall(
            fmt::format("--capture-output would replace `{}`, which is no PNG picture", file.toStdString()));
    return Capture{std::chrono::milliseconds{qRound(seconds * 1000)}, file};
}

} // namespace

void prepareApplication(const QString& programName)
{
    surviveFileSizeLimit();
    QCoreApplication::setOrganizationName(QStringLiteral("weaver-shadow"));
    QCoreApplication::setApplicationName(programName);
    QCoreApplication::setApplicationVersion(QStringLiteral(WEAVER_VERSION));
    QGuiApplication::setDesktopFileName(programName);
}

void scheduleCapture(QWidget& window, const Capture& capture)
{
    QTimer::singleShot(capture.after, Qt::PreciseTimer, &window, [&window, file = capture.file] {
        QBuffer png;
        window.grab().save(&png, "PNG");
        const Result<> saved =
            writeFileAtomically(pathFromText(file.toStdString()), png.data().toStdString());
        if (!saved)
            complain(saved.error().describe());
        QCoreApplication::exit(saved ? 0 : kWrongCall);
    });
}

void addOptions(QCommandLineParser& parser, int argc, char** argv)
{
    parser.addOption({kCaptureAfter, "Save the window's picture after this long, then exit.", "SECONDS"});
    parser.addOption({kCaptureOutput, "Where to save that picture.", "FILE.png"});
    parser.addHelpOption();
    parser.addVersionOption();
    for (int index = 1; index < argc && std::string_view{argv[index]} != "--"; ++index) {
        const std::string_view word = argv[index];
        const bool version = word == "-v" || word == "--version";
        if (!version && word != "-h" && word != "--help" && word != "--help-all")
            continue;
        const QCoreApplication application{argc, argv};
        if (version)
            parser.showVersion();
        parser.showHelp();
    }
}

std::optional<Capture> parseArguments(QCommandLineParser& parser, int mostFiles)
{
    const QStringList arguments = QCoreApplication::arguments();
    const bool parsed = parser.parse(arguments);
    if (!parsed || parser.positionalArguments().size() > mostFiles)
        refuseCall((parsed ? "Too many files." : parser.errorText().toStdString()) + " See --help.");
    parser.process(arguments);
    return readCaptureOptions(parser);
}

void complain(const std::string& message)
{
    fmt::print(stderr, "{}: {}\n", QCoreApplication::applicationName().toStdString(), printable(message));
}

} // namespace weaver
