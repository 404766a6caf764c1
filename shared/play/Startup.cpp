#include "shared/play/Startup.h"

#include "shared/core/Text.h"
#include "shared/disk/Files.h"
#include "shared/qt/GlRenderer.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QImageReader>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QTimer>
#include <QWidget>

#include <fmt/core.h>

#include <cstdlib>

namespace weaver {
namespace {

constexpr int kWrongCall = 2;
constexpr const char* kCaptureAfter = "capture-after";
constexpr const char* kCaptureOutput = "capture-output";

bool probeOpenGl()
{
    // These can make a context, but cannot show a widget that uses one.
    const QString platform = QGuiApplication::platformName();
    if (platform == u"offscreen" || platform == u"minimal")
        return false;
    QSurfaceFormat::setDefaultFormat(GlRenderer::format());
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    return context.create() && context.makeCurrent(&surface) && GlRenderer::isSupported();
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

bool hasOpenGl()
{
    static const bool available = [] {
        const bool found = probeOpenGl();
        if (!found)
            complain("OpenGL 2.1 is not available, so play is drawn without it, which is slower. "
                     "On Debian, the package libgl1-mesa-dri provides it.");
        return found;
    }();
    return available;
}

std::filesystem::path shippedLevelsFolder()
{
    const std::filesystem::path programs{QCoreApplication::applicationDirPath().toStdU16String()};
    const std::filesystem::path levels = programs.parent_path() / "share" / "weaver-shadow" / "levels";
    std::error_code failure;
    const std::filesystem::path real = std::filesystem::canonical(levels, failure);
    return failure ? levels : real;
}

void addCaptureOptions(QCommandLineParser& parser)
{
    parser.addOption({kCaptureAfter, "Save the window's picture after this long, then exit.", "SECONDS"});
    parser.addOption({kCaptureOutput, "Where to save that picture.", "FILE.png"});
}

Result<std::optional<Capture>> readCaptureOptions(const QCommandLineParser& parser)
{
    if (!parser.isSet(kCaptureAfter) && !parser.isSet(kCaptureOutput))
        return std::optional<Capture>{};
    if (!parser.isSet(kCaptureAfter) || !parser.isSet(kCaptureOutput))
        return fail({"--capture-after and --capture-output go together"});

    constexpr double kLongest = 24 * 60 * 60;
    bool isNumber = false;
    const double seconds = parser.value(kCaptureAfter).toDouble(&isNumber);
    if (!isNumber || !(seconds >= 0 && seconds <= kLongest))
        return fail({fmt::format("--capture-after takes seconds from 0 to {}, such as 1.5, not `{}`",
                                 kLongest, parser.value(kCaptureAfter).toStdString())});
    const QString file = parser.value(kCaptureOutput);
    if (QFileInfo{file}.size() > 0 && QImageReader::imageFormat(file) != "png")
        return fail({fmt::format("--capture-output would replace `{}`, which is no PNG picture",
                                 file.toStdString())});
    return std::optional{Capture{std::chrono::milliseconds{qRound(seconds * 1000)}, file}};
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

void parseArguments(QCommandLineParser& parser, int mostFiles)
{
    parser.addHelpOption();
    parser.addVersionOption();
    const QStringList arguments = QCoreApplication::arguments();
    const bool parsed = parser.parse(arguments);
    if (!parsed || parser.positionalArguments().size() > mostFiles) {
        complain((parsed ? "Too many files." : parser.errorText().toStdString()) + " See --help.");
        std::exit(kWrongCall);
    }
    parser.process(arguments);
}

void complain(const std::string& message)
{
    fmt::print(stderr, "{}: {}\n", QCoreApplication::applicationName().toStdString(), printable(message));
}

} // namespace weaver
