#include "editor/ui/docks/PackDock.h"

#include "editor/analysis/Deliver.h"
#include "editor/audit/Sentence.h"
#include "editor/model/Paths.h"
#include "editor/report/CheckFile.h"
#include "editor/tools/Words.h"
#include "editor/ui/VerdictBadge.h"
#include "editor/ui/exchange/Exports.h"
#include "editor/ui/look/Parts.h"
#include "shared/disk/LevelFile.h"
#include "shared/disk/ReplayFile.h"
#include "shared/qt/Picture.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QListWidget>
#include <QProcess>

namespace weaver {
namespace {

constexpr QSize kThumbnail{88, 40};

QString absolutePathOf(const PackLevel& level)
{
    return QFileInfo{fromPath(level.path)}.absoluteFilePath();
}

/// Changes whenever the level's file or one of its replays does.
QStringList stampOf(const std::filesystem::path& level)
{
    std::vector<Warning> skipped;
    std::vector<std::filesystem::path> files = storedReplaysOf(level, &skipped);
    files.push_back(level);
    QStringList stamp;
    for (const Warning& warning : skipped)
        stamp << qtText(warning.message);
    for (const std::filesystem::path& file : files) {
        const QFileInfo info{fromPath(file)};
        stamp << info.fileName() << QString::number(info.size())
              << QString::number(info.lastModified().toMSecsSinceEpoch());
    }
    return stamp;
}

} // namespace

PackDock::PackDock(const Shell& shell, QMenu* playMenu) : ListDock("Pack", {}), m_workspace(shell.workspace)
{
    m_list->setIconSize(kThumbnail);
    const auto hasFile = [](OpenLevel& open) { return !open.file().source().isEmpty(); };
    const auto addButton = [&](const QString& text, Symbol symbol, std::function<void()> run) {
        shell.needLevel(addCommand(m_buttons, text, {}, std::move(run), iconOf(symbol)), hasFile)
            ->setPriority(QAction::LowPriority);
    };
    playMenu->addSeparator();
    QAction* play = addCommand(
        playMenu, "Play Pack in the &Game", Qt::CTRL | Qt::Key_F5, [this] { playPack(); },
        iconOf(Symbol::Play));
    play->setIconText("Play pack");
    m_buttons->addAction(shell.needLevel(play, hasFile));
    addButton("Add This Level", Symbol::Plus, [this] { addCurrentLevel(); });
    addButton("Move Up", Symbol::Up, [this] { moveCurrentLine(-1); });
    addButton("Move Down", Symbol::Down, [this] { moveCurrentLine(1); });
    addButton("Take Out of the Pack", Symbol::Trash, [this] { removeCurrentLine(); });
    addButton("Export for a Player", Symbol::Save, [this] { exportPack(window(), m_workspace, m_folder); });

    connect(m_list, &QListWidget::itemActivated, this,
            [this] { emit m_workspace.openRequested(absolutePathOf(m_pack->levels[*currentLine()])); });
    connect(&m_workspace, &Workspace::fileChanged, this, &PackDock::followFile);
    connect(&m_workspace, &Workspace::analysisChanged, this, [this] { refreshSoon(); });
    connect(&m_workspace, &Workspace::aboutToRemove, this, [this] { reload(); });
    connect(this, &QDockWidget::visibilityChanged, this, [this](bool shown) {
        if (std::exchange(m_shown, shown) != shown)
            reload();
    });
}

void PackDock::followFile()
{
    const QString source = m_workspace.current() != nullptr ? m_workspace.current()->file().source() : "";
    const bool inThisPack = m_pack && std::ranges::count(m_pack->levels, source, absolutePathOf) > 0;
    const QString folder = inThisPack ? m_folder : source.isEmpty() ? "" : QFileInfo{source}.path();
    const bool justSaved = inThisPack && !m_workspace.current()->file().isModified();
    if (std::exchange(m_folder, folder) != folder || justSaved)
        reload();
}

void PackDock::reload()
{
    m_pack = !m_folder.isEmpty() && isPack(toPath(m_folder)) ? loadPack(toPath(m_folder)) : Pack{};
    survey();
    refresh();
}

void PackDock::survey()
{
    if (!m_shown || !m_pack) {
        m_worker.cancel();
        return;
    }
    std::vector<PackLevel> due;
    for (const PackLevel& level : m_pack->levels) {
        Survey& known = m_surveys[absolutePathOf(level)];
        if (const QStringList stamp = stampOf(level.path); std::exchange(known.stamp, stamp) != stamp)
            known.report.reset();
        if (!known.report)
            due.push_back(level);
    }
    m_worker.post([this, due](const std::stop_token& stop) {
        // The pictures come first, as a check can take seconds.
        for (const PackLevel& level : due) {
            const auto loaded = stop.stop_requested() ? fail({}) : loadLevel(level.path);
            deliver(
                *this, stop,
                [this, path = absolutePathOf(level),
                 title = loaded ? qtText(loaded->level.properties().name) : QString{},
                 picture = loaded ? levelPicture(World{loaded->level}.level(), 2 * kThumbnail) : QImage{}] {
                    m_surveys[path].title = title;
                    m_surveys[path].picture = QPixmap::fromImage(picture);
                    refreshSoon();
                });
        }
        for (const PackLevel& level : due) {
            if (stop.stop_requested())
                return;
            deliver(*this, stop,
                    [this, path = absolutePathOf(level),
                     checked = checkLevelFile(level.path, kStandardEffort, stop)] {
                        m_surveys[path].report = checked.report;
                        refreshSoon();
                    });
        }
    });
}

ListDock::Line PackDock::lineOf(const CheckReport& report, bool finished)
{
    constexpr std::size_t kMostInATip = 12;
    QStringList tip;
    for (const Finding& finding :
         std::span{report.findings}.first(std::min(report.findings.size(), kMostInATip)))
        tip << qtText(sentenceOf(messageWithSource(finding)) + " [" + finding.rule + ']');
    if (report.findings.size() > kMostInATip)
        tip << QString{"And %1 more."}.arg(report.findings.size() - kMostInATip);

    Line line{.detail = "Checking", .tip = tip.join("\n\n")};
    const auto warnings =
        static_cast<std::size_t>(std::ranges::count(report.findings, Severity::Warning, &Finding::severity));
    if (report.grade() != Grade::Passed) {
        QStringList rules;
        for (const Finding& finding : report.findings)
            if (gradeOf(finding) != Grade::Passed && !rules.contains(qtText(finding.rule)))
                rules << qtText(finding.rule);
        const bool unproved = report.grade() == Grade::Unproved;
        line.detail =
            (unproved ? QString{"Unproved"} : "Fails: " + rules.join(", ")) + '\n' + qtText(report.tally());
        line.detailColour = unproved ? theme::kWarning : theme::kBad;
    } else if (finished) {
        const VerdictLook look{report.proof};
        const bool solved = report.proof && report.proof->route;
        line.detail = look.word + (solved ? ' ' + look.detail : ", waived") +
                      (warnings > 0 ? ", " + counted(warnings, "warning") : "");
        line.detailColour = solved && warnings == 0 ? theme::kGood : theme::kWarning;
    }
    return line;
}

void PackDock::refresh()
{
    std::vector<Line> lines;
    for (const PackLevel& level : m_pack.value_or(Pack{}).levels) {
        const QString path = absolutePathOf(level);
        const Survey& known = m_surveys[path];
        Line line = lineOf(known.report.value_or(CheckReport{}), known.report.has_value());
        // A level that is open has the report of its tab, saved or not.
        for (const auto& open : m_workspace.levels())
            if (open->file().source() == path)
                line = lineOf(open->report(), open->isChecked());
        line.icon = known.picture;
        line.title = known.title.isEmpty() ? QFileInfo{path}.fileName() : known.title;
        lines.push_back(std::move(line));
    }
    showLines(lines);
    setEmptyText(!m_pack              ? qtText(m_pack.error().describe())
                 : m_folder.isEmpty() ? "Save the level to put it in a pack."
                                      : "This level's folder has no pack. Press + to start one with it.");
}

void PackDock::edit(const std::function<void(std::vector<PackLevel>&)>& change)
{
    Result<Pack> pack = isPack(toPath(m_folder)) ? loadPack(toPath(m_folder))
                                                 : Pack{.name = QDir{m_folder}.dirName().toStdString()};
    if (pack)
        change(pack->levels);
    if (const Result<> saved = pack ? savePack(*pack, toPath(m_folder)) : fail(pack.error()); !saved)
        showError(this, "Not saved", saved.error());
    reload();
}

void PackDock::addCurrentLevel()
{
    const QString source = m_workspace.current()->file().source();
    edit([&](std::vector<PackLevel>& levels) {
        if (std::ranges::count(levels, source, absolutePathOf) == 0)
            levels.push_back({.path = toPath(source)});
    });
}

void PackDock::moveCurrentLine(int by)
{
    const int from = m_list->currentRow();
    const int to = from + by;
    if (from < 0 || to < 0 || to >= m_list->count())
        return;
    edit([&](std::vector<PackLevel>& levels) {
        // An act's title stays at its place in the order. If the pack has changed on disk, the list is stale.
        if (std::ranges::equal(levels, m_pack->levels, {}, &PackLevel::path, &PackLevel::path)) {
            std::swap(levels[from], levels[to]);
            std::swap(levels[from].act, levels[to].act);
        }
    });
    m_list->setCurrentRow(to);
}

void PackDock::removeCurrentLine()
{
    if (const auto line = currentLine())
        edit([path = m_pack->levels[*line].path](std::vector<PackLevel>& levels) {
            // An act that began with this level now begins with the next.
            for (std::size_t index = 1; index < levels.size(); ++index)
                if (levels[index - 1].path == path && levels[index].act.empty())
                    levels[index].act = levels[index - 1].act;
            std::erase_if(levels, [&](const PackLevel& level) { return level.path == path; });
        });
}

void PackDock::playPack()
{
    OpenLevel& open = *m_workspace.current();
    const QString game = QCoreApplication::applicationDirPath() + "/weaver-shadow";
    if (!QProcess::startDetached(game, {isPack(toPath(m_folder)) ? m_folder : open.file().source()}))
        showError(this, "Cannot start the game", {"it is missing, or cannot be run", game.toStdString()});
    else if (open.file().isModified())
        emit m_workspace.announced("The game plays the saved files, without your unsaved changes.");
}

} // namespace weaver
