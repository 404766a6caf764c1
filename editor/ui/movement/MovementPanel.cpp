#include "editor/ui/movement/MovementPanel.h"

#include "editor/tools/Words.h"
#include "editor/ui/docks/Docks.h"
#include "editor/ui/docks/NumberEdit.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"
#include "editor/ui/movement/FigureSlider.h"
#include "editor/ui/movement/JumpGraph.h"
#include "editor/ui/movement/PackMovementDialog.h"
#include "shared/core/Text.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

#include <cmath>

namespace weaver {
namespace {

/// These come first. The others follow in the order of their table.
constexpr std::array kMainFigures{Figure::JumpHeight, Figure::Run, Figure::Width, Figure::Height};

QString labelOfActor(Actor actor)
{
    return qtText(specOf(typeOf(actor)).label);
}

bool differsFromDefault(const Figures& figures, Actor actor)
{
    return std::ranges::any_of(allFigures(), [&](const FigureSpec& spec) {
        return figures.value(actor, spec.figure) != defaultFigure(actor, spec.figure);
    });
}

} // namespace

MovementPanel::MovementPanel(Workspace& workspace, std::function<void()> home)
    : m_workspace(workspace),
      m_home(std::move(home)),
      m_empty(plainLabel("Place an actor to set how it runs and jumps.", "dim")),
      m_graph(new JumpGraph)
{
    setObjectName("movement");
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setWordWrap(true);
    m_graph->setMaximumHeight(m_graph->sizeHint().height());
    m_graph->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_graph->setMinimumHeight(m_graph->minimumSizeHint().height());
    QBoxLayout* column = makeColumn({{makeHeader()}, {m_graph, 5}, {makeRows(), 6}}, m_page);
    column->setContentsMargins(8, 4, 4, 0);
    column->setSpacing(5);
    makeColumn({{m_page}, {m_empty}}, this)->setContentsMargins({});
    refresh();
}

MovementPanel::~MovementPanel()
{
    m_link.reset();
}

QLayout* MovementPanel::makeHeader()
{
    auto* header = new QHBoxLayout;
    header->setSpacing(2);
    for (const Actor actor : kAllActors) {
        QToolButton* button =
            iconButton(iconOf(typeOf(actor)), labelOfActor(actor), [this, actor] { showActor(actor); });
        button->setObjectName("movement of " + qtText(nameOf(actor)));
        button->setIconSize({18, 18});
        button->setCheckable(true);
        header->addWidget(m_actors[indexOf(actor)] = button);
    }
    header->addStretch();
    QToolButton* toPack =
        iconButton({}, "Apply to Pack…", [this] { askToApplyMovement(window(), m_workspace, *m_open); });
    toPack->setText("To Pack…");
    toPack->setToolTip(plainTip("Give the other levels of the pack this level's figures. It says first what "
                                "would change."));
    toPack->setStyleSheet(
        QString{"color: %1; border-color: %2"}.arg(theme::kCyan.name(), theme::kLine.name()));
    m_resetAll = iconButton(iconOf(Symbol::Undo, theme::kCyan), "Reset all of this actor's figures",
                            [this] { resetActor(); });
    header->addWidget(toPack);
    header->addWidget(m_resetAll);
    return header;
}

QWidget* MovementPanel::makeRows()
{
    std::vector<Figure> order{kMainFigures.begin(), kMainFigures.end()};
    for (const FigureSpec& spec : allFigures())
        if (std::ranges::count(kMainFigures, spec.figure) == 0)
            order.push_back(spec.figure);

    auto* rows = new QWidget;
    auto* grid = new QGridLayout{rows};
    grid->setContentsMargins(0, 0, 0, 4);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    int line = 0;
    for (const Figure figure : order) {
        if (m_rows.size() == kMainFigures.size())
            grid->setRowMinimumHeight(line++, 4);
        const FigureRow& row = m_rows.emplace_back(makeRowOf(specOf(figure)));
        grid->addWidget(row.slider, line, 0);
        grid->addWidget(row.field, line, 1);
        grid->addWidget(row.reset, line++, 2);
    }
    grid->setRowStretch(line, 1);
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    scroll->setMinimumHeight(2 * m_rows.front().slider->sizeHint().height());
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(rows);
    return scroll;
}

MovementPanel::FigureRow MovementPanel::makeRowOf(const FigureSpec& spec)
{
    const Figure figure = spec.figure;
    const QString name = qtText(spec.name);
    auto* slider = new FigureSlider{spec};
    slider->setObjectName(name + " slider");
    slider->setToolTip(plainTip(qtText(spec.help) + '\n' + name + ": " +
                                numberPair(spec.least, spec.most, " to ") + ' ' + qtText(spec.unit)));
    connect(slider, &QSlider::sliderPressed, this, [this, figure] {
        if (QWidget* typing = focusWidget();
            qobject_cast<QLineEdit*>(typing) != nullptr && typing->hasFocus())
            m_home();
        m_drag = std::make_unique<Transaction>(m_open->document(), stepName("Set", specOf(figure).label));
    });
    connect(slider, &QSlider::valueChanged, this, [this, slider, figure] {
        setFigure(figure, slider->figure(), stepName("Nudge", specOf(figure).name));
    });
    connect(slider, &QSlider::sliderReleased, this, [this] {
        if (const std::unique_ptr<Transaction> drag = std::move(m_drag))
            drag->commit();
    });

    auto* field = new NumberEdit{spec.least, spec.most, [this, figure](double value) {
                                     setFigure(figure, specOf(figure).whole ? std::round(value) : value);
                                 }};
    field->setObjectName(name + " field");
    field->setAccessibleName(qtText(spec.label));
    field->setFixedWidth(fontMetrics().horizontalAdvance("00.000") + 14);
    field->installEventFilter(this);

    QToolButton* reset = iconButton(iconOf(Symbol::Undo, theme::kCyan), name + " reset",
                                    [this, figure] { setFigure(figure, defaultFigure(m_actor, figure)); });
    reset->setIconSize({12, 12});
    reset->setFixedSize(20, 20);
    reset->setAccessibleName("Reset " + qtText(spec.label));
    QSizePolicy keepsItsPlace = reset->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    reset->setSizePolicy(keepsItsPlace);
    return {figure, slider, field, reset};
}

void MovementPanel::setLevel(OpenLevel* open)
{
    if (open == m_open)
        return;
    dropDrag();
    m_open = open;
    m_link = std::make_unique<QObject>();
    if (open != nullptr) {
        connect(&open->document(), &Document::changed, m_link.get(), [this](const Change& change) {
            if (change.properties || change.reordered || change.fields)
                refresh();
        });
        connect(&open->document(), &Document::interrupted, m_link.get(), [this] { dropDrag(); });
    }
    refresh();
}

void MovementPanel::showActor(Actor actor)
{
    if (m_drag)
        return;
    // What is half typed belongs to the actor who was shown.
    for (const FigureRow& row : m_rows)
        if (row.field->hasFocus())
            m_home();
    m_actor = actor;
    refresh();
}

void MovementPanel::leaveFocusAlone()
{
    for (QWidget* part : findChildren<QWidget*>())
        part->setFocusPolicy(qobject_cast<QLineEdit*>(part) != nullptr ? Qt::ClickFocus : Qt::NoFocus);
}

QString MovementPanel::stepName(const QString& verb, std::string_view what) const
{
    return verb + ' ' + labelOfActor(m_actor) + "'s " + qtText(lowercase(what));
}

void MovementPanel::setFigure(Figure figure, double value, const QString& mergeKey)
{
    if (m_open == nullptr)
        return;
    Document& document = m_open->document();
    if (!m_drag)
        document.interrupt();
    LevelProperties properties = document.level().properties();
    // A level that states no figure stays readable by the first release.
    if (tidy(value) == defaultFigure(m_actor, figure))
        properties.rules.actors.unset(m_actor, figure);
    else
        properties.rules.actors.set(m_actor, figure, value);
    if (m_drag)
        m_drag->update({.properties = std::move(properties)});
    else
        document.apply(stepName("Set", specOf(figure).label), {.properties = std::move(properties)},
                       mergeKey);
    refresh();
}

void MovementPanel::resetActor()
{
    Document& document = m_open->document();
    document.interrupt();
    LevelProperties properties = document.level().properties();
    properties.rules.actors.byActor[indexOf(m_actor)].stated = {};
    document.apply(stepName("Reset", "movement"), {.properties = std::move(properties)});
}

void MovementPanel::dropDrag()
{
    if (!m_drag)
        return;
    m_drag.reset();
    for (const FigureRow& row : m_rows)
        row.slider->setSliderDown(false);
}

void MovementPanel::refresh()
{
    const auto holds = [this](Actor actor) {
        return m_open != nullptr && m_open->document().holds(typeOf(actor));
    };
    const auto* first = std::ranges::find_if(kAllActors, holds);
    m_page->setVisible(first != kAllActors.end());
    m_empty->setVisible(first == kAllActors.end());
    if (first == kAllActors.end())
        return;
    if (!holds(m_actor))
        m_actor = *first;

    const Figures& figures = m_open->document().level().properties().rules.actors;
    // Three names do not fit beside the other buttons.
    const bool namesFit = !std::ranges::all_of(kAllActors, holds);
    // Showing a button lays the window out at once, and the last level's buttons would then widen the panel.
    for (const Actor actor : kAllActors)
        if (!holds(actor))
            m_actors[indexOf(actor)]->hide();
    for (const Actor actor : kAllActors) {
        QToolButton* button = m_actors[indexOf(actor)];
        button->setVisible(holds(actor));
        button->setChecked(actor == m_actor);
        button->setText(labelOfActor(actor) + (differsFromDefault(figures, actor) ? " •" : ""));
        button->setToolButtonStyle(namesFit || actor == m_actor ? Qt::ToolButtonTextBesideIcon
                                                                : Qt::ToolButtonIconOnly);
    }
    bool anyStated = false;
    for (const FigureRow& row : m_rows) {
        const double standard = defaultFigure(m_actor, row.figure);
        const bool stated = figures.stated(m_actor, row.figure).has_value();
        row.slider->showFigure(figures.value(m_actor, row.figure), standard);
        row.field->showValue(figures.value(m_actor, row.figure));
        row.reset->setVisible(stated);
        row.reset->setToolTip("Reset to " + qtText(formatNumber(standard)));
        anyStated = anyStated || stated;
    }
    m_resetAll->setEnabled(anyStated);
    m_graph->showJump(figures, m_actor);
}

void MovementPanel::keyPressEvent(QKeyEvent* event)
{
    const bool escapes = event->key() == Qt::Key_Escape;
    if (escapes && m_drag) {
        dropDrag();
    } else if (escapes || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // Esc drops what is half typed. After Enter, a number that was refused stays, in red.
        if (escapes)
            refresh();
        if (focusWidget() == nullptr || !focusWidget()->property("wrong").toBool())
            m_home();
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool MovementPanel::eventFilter(QObject* watched, QEvent* event)
{
    // Up and Down in a field take the slider's steps, as a step of one is far too large for most figures.
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    for (const FigureRow& row : m_rows)
        if (row.field == watched)
            row.slider->triggerAction(key == Qt::Key_Up ? QSlider::SliderSingleStepAdd
                                                        : QSlider::SliderSingleStepSub);
    return true;
}

QDockWidget* makeMovementDock(Workspace& workspace, LevelTabs& tabs)
{
    auto* panel = new MovementPanel{workspace, [&tabs] { tabs.focusCanvas(); }};
    QObject::connect(&workspace, &Workspace::currentChanged, panel,
                     [panel, &workspace] { panel->setLevel(workspace.current()); });
    QObject::connect(&workspace, &Workspace::selectionChanged, panel, [panel, &workspace] {
        const Document* document = workspace.document();
        if (document != nullptr && document->selection().size() == 1)
            if (const auto actor = actorOf(document->entity(document->selection().front()).type))
                panel->showActor(*actor);
    });
    auto* dock = new QDockWidget{"Movement"};
    dock->setWidget(panel);
    return dock;
}

} // namespace weaver
