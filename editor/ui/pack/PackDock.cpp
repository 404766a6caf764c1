#include "editor/ui/pack/PackDock.h"

#include "editor/model/Paths.h"
#include "editor/ui/exchange/Exports.h"
#include "editor/ui/exchange/PageExports.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/pack/NewPack.h"
#include "editor/ui/pack/OverviewWindow.h"
#include "shared/qt/QtText.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QProcess>
#include <QPushButton>
#include <QToolButton>

namespace weaver {
namespace {

/// A small picture, with the level's number and name over its verdict.
class PanelList : public PackList {
public:
    PanelList(OpenPack& pack, PackSurvey& survey)
        : PackList(pack, survey, 2 * QFontMetrics{QFont{}}.height() + 8)
    {
    }

private:
    void paintLevel(QPainter& painter, const QRect& rect, std::size_t index) const override
    {
        const LevelSummary& level = m_survey.summary(index);
        const QRect frame{rect.left() + 8, rect.top() + 3, 72, rect.height() - 6};
        paintPicture(painter, frame, level);
        const QRect line{frame.right() + 9, rect.top() + 4, rect.right() - frame.right() - 13,
                         fontMetrics().height()};
        paintText(painter, line, QString::number(index + 1) + ". " + qtText(level.title()), theme::kText);
        const Standing standing{level};
        QString words = lineOf(level);
        if (const std::optional<Tick> par = m_pack.pack().levels[index].par)
            words += QString{" · par %1 s"}.arg(static_cast<double>(*par) / kTicksPerSecond, 0, 'f', 1);
        paintText(painter, line.translated(0, line.height()), words, colourOf(standing));
    }
};

} // namespace

PackDock::PackDock(const Shell& shell, QMenu* playMenu)
    : QDockWidget("Pack"),
      m_pack(shell.workspace),
      m_survey(m_pack),
      m_list(new PanelList{m_pack, m_survey}),
      m_actions(m_pack, m_survey, *m_list),
      m_name(new QLineEdit),
      m_ending(new QLineEdit),
      m_hints(new QCheckBox{"Hints"}),
      m_emptyText(plainLabel({}, "dim")),
      m_pages(new QStackedWidget)
{
    QMenu* menu = shell.addMenu("Pac&k");
    QAction* newPack =
        addCommand(menu, "New &Pack…", {}, [shell] { createPack(&shell.window, shell.workspace); });
    QAction* overview = addCommand(
        menu, "Pack Ov&erview", Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this] { showOverview(); },
        iconOf(Symbol::Chart));
    overview->setIconText("Overview");
    menu->addSeparator();
    m_actions.addTo(*menu);
    // Those act on the list's current row, so it must be seen.
    connect(menu, &QMenu::aboutToShow, this, [this] {
        if (!m_pack.pack().levels.empty())
            raise();
    });
    menu->addSeparator();
    QAction* handOver = addCommand(
        menu, "E&xport for a Player…", {},
        [this] { exportPack(window(), m_pack.workspace(), fromPath(m_pack.document().folder())); },
        iconOf(Symbol::Save));
    QAction* asPage = addCommand(menu, "Export as a We&b Page…", {}, [this] {
        exportPackPage(window(), m_pack.workspace(), fromPath(m_pack.document().folder()));
    });
    m_forAPack = {overview, handOver, asPage};
    playMenu->addSeparator();
    QAction* play = shell.needLevel(addCommand(
                                        playMenu, "Play Pack i&n the Game", Qt::CTRL | Qt::Key_F5,
                                        [this] { playPack(); }, iconOf(Symbol::Play)),
                                    [](OpenLevel& open) { return !open.file().source().isEmpty(); });

    m_name->setObjectName("pack name");
    m_name->setPlaceholderText("The pack's name");
    m_ending->setObjectName("pack ending");
    m_ending->setPlaceholderText("Shown at Victory");
    m_ending->setToolTip("What the player reads on the Victory card, after the last level");
    for (QLineEdit* line : {m_name, m_ending}) {
        connect(line, &QLineEdit::editingFinished, this, [this] { enterTexts(); });
        connect(line, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    }
    m_hints->setObjectName("pack hints");
    m_hints->setToolTip("Whether players may ask for hints. An export without them holds no answers");
    connect(m_hints, &QCheckBox::clicked, this, [this](bool on) {
        if (const Result<> done = m_pack.document().setHints(on); !done)
            showError(this, "The pack is unchanged", done.error());
        followPack();
    });
    QBoxLayout* foot = makeRow({{plainLabel("Ending", "dim")}, {m_ending, 1}, {m_hints}});
    foot->setContentsMargins(8, 4, 8, 2);
    foot->setSpacing(6);
    auto* overviewButton = new QToolButton;
    overviewButton->setDefaultAction(overview);
    overviewButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    overviewButton->setFocusPolicy(Qt::NoFocus);
    QBoxLayout* head = makeRow({{m_name, 1}, {overviewButton}});
    head->setContentsMargins(8, 4, 4, 4);
    head->setSpacing(4);

    auto* buttons = new QToolBar;
    buttons->setIconSize({15, 15});
    buttons->setStyleSheet("QToolBar { spacing: 0; } QToolButton { padding: 2px; }");
    m_actions.addTo(*buttons);
    buttons->addSeparator();
    buttons->addActions({handOver, play});
    auto* page = new QWidget;
    QBoxLayout* column = makeColumn({{head}, {m_list, 1}, {foot}, {buttons}}, page);
    column->setContentsMargins({});
    column->setSpacing(0);
    m_pages->addWidget(page);
    m_pages->addWidget(makeEmptyPage(newPack));
    setWidget(m_pages);

    connect(&m_survey, &PackSurvey::packChanged, this, [this] { followPack(); });
    connect(this, &QDockWidget::visibilityChanged, &m_survey, &PackSurvey::setPanelShown);
    connect(&shell.workspace, &Workspace::packOpened, this, [this](const QString& /*folder*/, bool isNew) {
        if (m_pack.workspace().current() == nullptr)
            return;
        show();
        raise();
        if (isNew) {
            m_name->setFocus();
            m_name->selectAll();
        }
    });
    followPack();
}

PackDock::~PackDock()
{
    // They refer to the members, which go before any child would.
    delete m_overview;
    m_name->disconnect(this);
    m_ending->disconnect(this);
}

QWidget* PackDock::makeEmptyPage(QAction* newPack)
{
    m_emptyText->setWordWrap(true);
    m_emptyText->setAlignment(Qt::AlignCenter);
    auto* page = new QWidget;
    QBoxLayout* column = makeColumn({{m_emptyText}}, page);
    for (const auto& [text, action] :
         {std::pair{"New Pack…", newPack}, {"Start a Pack with This Level", m_actions.addCurrentAction()}}) {
        auto* button = new QPushButton{text};
        button->setEnabled(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        column->addWidget(button);
    }
    column->insertStretch(0);
    column->addStretch();
    return page;
}

void PackDock::followPack()
{
    const PackDocument& document = m_pack.document();
    const bool hasPack = !document.pack().levels.empty();
    m_pages->setCurrentIndex(hasPack ? 0 : 1);
    for (QAction* action : m_forAPack)
        action->setEnabled(hasPack);
    for (const auto& [line, text] :
         {std::pair{m_name, document.pack().name}, {m_ending, document.pack().ending}}) {
        if (!line->isModified()) {
            line->setText(qtText(text));
            line->setCursorPosition(0);
        }
    }
    m_hints->setChecked(document.pack().hints);
    m_name->setToolTip(plainTip(fromPath(document.folder())));
    m_emptyText->setText(document.trouble()          ? qtText(document.trouble()->describe())
                         : document.folder().empty() ? "A pack is a folder of levels, played in order."
                                                     : "This level's folder has no pack.");
}

void PackDock::enterTexts()
{
    for (const auto& [line, set] :
         {std::pair{m_name, &PackDocument::setName}, {m_ending, &PackDocument::setEnding}}) {
        if (!line->isModified())
            continue;
        line->setModified(false);
        if (const Result<> done = (m_pack.document().*set)(line->text().trimmed().toStdString()); !done)
            showError(this, "The pack is unchanged", done.error());
        followPack();
    }
}

void PackDock::showOverview()
{
    enterTexts();
    if (!m_overview)
        m_overview = new OverviewWindow{parentWidget()->window(), m_pack, m_survey};
    m_overview->show();
    m_overview->raise();
    m_overview->activateWindow();
}

void PackDock::playPack()
{
    const bool isInPack =
        m_pack.currentLevel() || packFolderOf(m_pack.workspace().current()->file().source());
    const QString game = QCoreApplication::applicationDirPath() + "/weaver-shadow";
    const auto isModified = [](const auto& open) { return open->file().isModified(); };
    if (!QProcess::startDetached(game, {isInPack ? fromPath(m_pack.document().folder())
                                                 : m_pack.workspace().current()->file().source()}))
        showError(this, "Cannot start the game", {"it is missing, or cannot be run", game.toStdString()});
    else if (std::ranges::any_of(m_pack.workspace().levels(), isModified))
        emit m_pack.workspace().announced("The game plays the saved files, without your unsaved changes.");
}

} // namespace weaver
