#include "editor/ui/pack/PackActions.h"

#include "editor/model/Paths.h"
#include "editor/model/pack/LevelFiles.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/pack/LevelNameDialog.h"
#include "shared/core/Text.h"
#include "shared/qt/QtText.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace weaver {

PackActions::PackActions(OpenPack& pack, PackSurvey& survey, PackList& list)
    : m_pack(pack),
      m_survey(survey),
      m_list(list),
      m_addMenu(new QMenu{"&Add", &list}),
      m_restoreMenu(new QMenu{"Restore a Remo&ved Level", &list})
{
    const auto hasPack = [this] { return !m_pack.pack().levels.empty(); };
    const auto onARow = [this] { return m_list.chosen().has_value(); };
    const auto onALevel = [this] { return m_list.chosen() && !m_list.chosen()->isTitle; };
    const auto mover = [&](const QString& text, Qt::Key key, Symbol symbol) {
        const bool upwards = key == Qt::Key_Up;
        QAction* action = add(
            text, {Qt::ALT | key, Qt::CTRL | key}, symbol,
            [=, this] {
                return onARow() &&
                       nextLanding(m_list.rows(), static_cast<std::size_t>(m_list.currentRow()), upwards);
            },
            [=, this] { move(upwards); });
        action->setAutoRepeat(true);
        return action;
    };

    m_addMenu->setIcon(iconOf(Symbol::Plus));
    m_addMenu->addAction(add("Add a &New Level…", {Qt::Key_Insert}, {}, hasPack, [this] { addNew(); }));
    m_addCurrent = add(
        "Add &This Level", {}, {},
        [this] {
            return m_pack.workspace().current() != nullptr && !document().folder().empty() &&
                   !document().trouble() && !m_pack.currentLevel();
        },
        [this] { addCurrent(); });
    m_addMenu->addAction(m_addCurrent);
    m_addMenu->addAction(add("Add Level &Files…", {}, {}, hasPack, [this] {
        const std::optional<PackPlace> after = placeToAddAt();
        addFiles(QFileDialog::getOpenFileNames(&m_list, "Add Levels", fromPath(document().folder()),
                                               "Levels and diagrams (*.json *.txt);;All files (*)"),
                 after);
    }));
    m_addMenu->addMenu(m_restoreMenu);
    connect(m_addMenu, &QMenu::aboutToShow, this, [this] { fillRestoreMenu(); });

    m_undo = add(
        "Undo in the Pack", {Qt::CTRL | Qt::Key_Z}, Symbol::Undo,
        [this] { return !document().undoText().isEmpty(); }, [this] { report(document().undo()); });
    m_redo = add(
        "Redo in the Pack", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, Symbol::Redo,
        [this] { return !document().redoText().isEmpty(); }, [this] { report(document().redo()); });
    m_edits = {
        add("&Open the Level", {Qt::Key_Return, Qt::Key_Enter}, {}, onALevel,
            [this] { openLevel(place()->index); }),
        add("Begin an A&ct Here…", {Qt::CTRL | Qt::Key_T}, Symbol::Flag, onARow, [this] { titleAct(); }),
        add("&Duplicate the Level", {Qt::CTRL | Qt::Key_D}, Symbol::Copy, onALevel,
            [this] { report(document().duplicate(*place())); }),
        add("Re&name the Level or Act…", {Qt::Key_F2}, Symbol::Pencil, onARow, [this] { rename(); }),
        add("&Set the Level's Par…", {}, {}, onALevel, [this] { setPar(); }),
        add("&Remove the Level or Title", {Qt::Key_Delete, Qt::Key_Backspace}, Symbol::Trash, onARow,
            [this] { remove(); }),
        add("Take Out of the Pack, and &Leave the Files", {}, {}, onALevel,
            [this] { report(document().takeOut(*place())); }),
        nullptr,
        mover("Move &Up", Qt::Key_Up, Symbol::Up),
        mover("Move Do&wn", Qt::Key_Down, Symbol::Down),
        nullptr,
        m_undo,
        m_redo};

    list.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&list, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        QMenu menu{&m_list};
        addTo(menu);
        menu.exec(m_list.viewport()->mapToGlobal(at));
    });
    connect(&list, &QListWidget::itemDoubleClicked, this, [this] {
        if (const auto row = m_list.chosen(); row && row->isTitle)
            titleAct();
        else if (row)
            openLevel(row->level);
    });
    connect(&list, &PackList::moveRequested, this,
            [this](std::size_t from, std::size_t landing) { report(document().move(from, landing)); });
    connect(&list, &PackList::filesDropped, this,
            [this](const QStringList& files, std::optional<std::size_t> after) {
                // Once the drop is over, as an error opens a dialog.
                QTimer::singleShot(
                    0, this,
                    [this, files, at = after ? std::optional{document().placeOf(*after)} : std::nullopt] {
                        addFiles(files, at);
                    });
            });
    connect(&list, &QListWidget::currentRowChanged, this, [this] { enable(); });
    connect(&survey, &PackSurvey::packChanged, this, [this] { enable(); });
    connect(&pack, &OpenPack::currentLevelChanged, this, [this] { enable(); });
    connect(&pack.workspace(), &Workspace::currentChanged, this, [this] { enable(); });
    enable();
}

void PackActions::addTo(QMenu& menu) const
{
    menu.addMenu(m_addMenu);
    for (QAction* action : m_edits) {
        if (action != nullptr)
            menu.addAction(action);
        else
            menu.addSeparator();
    }
}

void PackActions::addTo(QToolBar& bar) const
{
    auto* plus = new QToolButton;
    plus->setObjectName("add to the pack");
    plus->setIcon(iconOf(Symbol::Plus));
    plus->setIconSize(bar.iconSize());
    plus->setToolTip("Add a level");
    plus->setFocusPolicy(Qt::NoFocus);
    plus->setMenu(m_addMenu);
    plus->setPopupMode(QToolButton::InstantPopup);
    bar.addWidget(plus);
    for (QAction* action : m_edits)
        if (action != nullptr && !action->icon().isNull())
            bar.addAction(action);
}

QAction* PackActions::add(const QString& text, const QList<QKeySequence>& keys, std::optional<Symbol> symbol,
                          std::function<bool()> isPossible, std::function<void()> run)
{
    QAction* action =
        addCommand(&m_list, text, keys.value(0), std::move(run), symbol ? iconOf(*symbol) : QIcon{});
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setAutoRepeat(false);
    m_conditions.emplace_back(action, std::move(isPossible));
    return action;
}

void PackActions::enable()
{
    for (const auto& [action, isPossible] : m_conditions)
        action->setEnabled(isPossible());
    const auto tipOf = [](const QString& verb, const QString& step) {
        return step.isEmpty() ? "Nothing to " + verb.toLower() + " in the pack" : verb + ": " + step;
    };
    m_undo->setToolTip(tipOf("Undo", document().undoText()));
    m_redo->setToolTip(tipOf("Redo", document().redoText()));
}

std::optional<PackPlace> PackActions::place() const
{
    const std::optional<PackRow> row = m_list.chosen();
    return row ? std::optional{document().placeOf(row->level)} : std::nullopt;
}

std::optional<PackPlace> PackActions::placeToAddAt() const
{
    const std::optional<PackRow> row = m_list.chosen();
    if (!row)
        return std::nullopt;
    const std::vector<PackLevel>& levels = m_pack.pack().levels;
    std::size_t index = row->level;
    while (row->isTitle && index + 1 < levels.size() && levels[index + 1].act.empty())
        ++index;
    return document().placeOf(index);
}

bool PackActions::report(const Result<>& result)
{
    if (!result)
        showError(&m_list, "The pack is unchanged", result.error());
    // The next key is then for the pack too, such as an undo. A list that is out of sight must not get
    // Delete.
    if (!m_list.visibleRegion().isEmpty())
        m_list.setFocus();
    return result.has_value();
}

void PackActions::openLevel(std::size_t index)
{
    emit m_pack.workspace().openRequested(fromPath(m_pack.pack().levels[index].path));
}

void PackActions::addNew()
{
    const std::optional<PackPlace> after = placeToAddAt();
    PackDocument& pack = document();
    LevelNameDialog dialog{&m_list, pack, "Level " + std::to_string(pack.pack().levels.size() + 1)};
    if (dialog.exec() == QDialog::Accepted && report(pack.addNew(dialog.newLevel(), dialog.stem(), after)))
        openLevel(place()->index);
}

void PackActions::addCurrent()
{
    DocumentFile& file = m_pack.workspace().current()->file();
    PackDocument& pack = document();
    const std::optional<PackPlace> after = placeToAddAt();
    const std::filesystem::path source = pathInPack(file.source());
    const std::filesystem::path way = source.lexically_relative(pack.folder());
    if (way.empty() || *way.begin() == "..") {
        const std::string stem = source.empty() ? stemForName(file.title().toStdString())
                                                : pathText(levelStemOf(source).filename());
        if (!report(file.saveAs(fromPath(pack.freePath(stem, ".level.json")))))
            return;
        emit m_pack.workspace().announced("Saved in the pack's folder, as " + file.source());
    }
    report(pack.addFile(toPath(file.source()), after));
}

void PackActions::addFiles(const QStringList& files, std::optional<PackPlace> after)
{
    for (const QString& file : files)
        if (report(document().addFile(toPath(file), after)))
            after = place();
}

void PackActions::fillRestoreMenu()
{
    constexpr qsizetype kMostOffered = 30;
    m_restoreMenu->clear();
    for (const std::filesystem::path& level : removedLevelsIn(document().folder()))
        if (m_restoreMenu->actions().size() < kMostOffered)
            addCommand(m_restoreMenu, plainCaption(qtText(printable(pathText(level.filename())))), {},
                       [this, file = fromPath(level)] { addFiles({file}, placeToAddAt()); });
    m_restoreMenu->menuAction()->setEnabled(!m_restoreMenu->isEmpty() && !document().folder().empty());
}

void PackActions::titleAct()
{
    const PackPlace first = *place();
    const QString old = qtText(m_pack.pack().levels[first.index].act);
    QInputDialog dialog{&m_list};
    dialog.setWindowTitle("Act");
    dialog.setLabelText(QString{"The title of the act that begins with level %1:"}.arg(first.index + 1));
    dialog.setTextValue(old);
    dialog.resize(380, dialog.height());
    if (dialog.exec() == QDialog::Accepted && dialog.textValue() != old)
        report(document().setAct(first, dialog.textValue().trimmed().toStdString()));
}

void PackActions::setPar()
{
    const PackPlace level = *place();
    const std::optional<Tick> proved = m_survey.summary(level.index).time();
    QInputDialog dialog{&m_list};
    dialog.setWindowTitle("Par");
    dialog.setLabelText(
        QString{"The par of level %1, in seconds.\nWith 0, the game makes one from the proved win.%2"}
            .arg(level.index + 1)
            .arg(proved ? qtText("\nThe fastest known win takes " + formatTime(*proved) + '.') : QString{}));
    dialog.setDoubleRange(0, kLongestParSeconds);
    dialog.setDoubleDecimals(1);
    dialog.setDoubleValue(static_cast<double>(m_pack.pack().levels[level.index].par.value_or(0)) /
                          kTicksPerSecond);
    if (dialog.exec() != QDialog::Accepted)
        return;
    std::optional<Tick> par;
    if (dialog.doubleValue() > 0)
        par = qRound(dialog.doubleValue() * kTicksPerSecond);
    if (report(document().setPar(level, par)) && par && proved && *par < *proved)
        emit m_pack.workspace().announced(
            "No known win is that fast, so make sure that a player can reach this par.");
}

void PackActions::rename()
{
    if (m_list.chosen()->isTitle) {
        titleAct();
        return;
    }
    const PackPlace level = *place();
    PackDocument& pack = document();
    LevelNameDialog dialog{&m_list, pack, pack.nameOf(level.path).value_or(""), level.path};
    if (dialog.exec() == QDialog::Accepted)
        report(pack.rename(level, dialog.stem(), dialog.newName()));
}

void PackActions::remove()
{
    const PackPlace level = *place();
    if (m_list.chosen()->isTitle) {
        report(document().setAct(level, {}));
        return;
    }
    const QString title = qtText(m_survey.summary(level.index).title());
    if (report(document().remove(level)))
        emit m_pack.workspace().announced("Removed \"" + title +
                                          "\". Ctrl+Z in the pack, or Add > Restore, brings it back.");
}

void PackActions::move(bool upwards)
{
    const auto from = static_cast<std::size_t>(m_list.currentRow());
    report(document().move(from, *nextLanding(m_list.rows(), from, upwards)));
}

} // namespace weaver
