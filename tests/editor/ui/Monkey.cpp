#include "tests/editor/ui/Monkey.h"

#include "editor/tools/Placement.h"
#include "editor/ui/LevelTabs.h"
#include "editor/ui/docks/StampButton.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPointer>
#include <QTabBar>
#include <QTest>
#include <QWheelEvent>

namespace weaver::test {
namespace {

constexpr std::array kKeys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down, Qt::Key_Delete,
                           Qt::Key_Escape, Qt::Key_Return, Qt::Key_Space, Qt::Key_Tab,  Qt::Key_Z};

constexpr std::array kTexts{"",  " ", "0",     "1",   "3",    "-7",           "0.35", "2,5",  "40", "1e99",
                            "a", "b", "start", "key", "aria", "<b>&amp;</b>", "关卡", "\"\\", "%1", "a/b#1"};

/// These would end the run, start the game or a browser, or need a graphics card.
bool isOffLimits(QString text)
{
    text.remove('&');
    return text == "Quit" || text.contains("Play pack", Qt::CaseInsensitive) || text.contains("OpenGL") ||
           text.contains("Browser");
}

QList<QAction*> commandsAmong(QList<QAction*> actions)
{
    actions.removeIf([](const QAction* action) {
        return !action->isEnabled() || action->text().isEmpty() || QMenu::menuInAction(action) != nullptr ||
               isOffLimits(action->text());
    });
    return actions;
}

bool isControl(const QWidget* widget)
{
    if (!widget->isVisible() || !widget->isEnabled())
        return false;
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
        return !isOffLimits(button->text()) && !button->objectName().startsWith("stamp ") &&
               !button->objectName().startsWith("qt_dockwidget");
    return std::ranges::any_of(
        std::array{"QLineEdit", "QPlainTextEdit", "QComboBox", "QAbstractItemView", "QTabBar"},
        [&](const char* type) { return widget->inherits(type); });
}

} // namespace

Monkey::Monkey(MainWindow& window, std::uint64_t seed) : m_window(window), m_seeds(seed), m_random(seed)
{
    QObject::connect(&m_answerer, &QTimer::timeout, [this] { answerWhatIsOpen(); });
    m_answerer.start(1);
}

void Monkey::gesture()
{
    // What is open, and for how long, depends on the background threads. That must not change later choices.
    m_random = Random{m_seeds.next()};
    const int roll = m_random.between(1, 100);
    if (roll <= 4)
        restructure();
    else if (roll <= 11)
        paintTerrain();
    else if (roll <= 35)
        dragOnCanvas();
    else if (roll <= 45)
        dragFromPalette();
    else if (roll <= 57)
        pressKey();
    else if (roll <= 60)
        turnWheel();
    else if (roll <= 78)
        runCommand();
    else
        useControl(m_window);
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    while (QApplication::activePopupWidget() != nullptr || QApplication::activeModalWidget() != nullptr)
        QTest::qWait(1);
    visitOtherWindows();
}

void Monkey::dragOnCanvas()
{
    using namespace Qt;
    const QPoint from = anyPlace();
    if (m_random.oneIn(12)) {
        QTest::mouseDClick(m_window.windowHandle(), LeftButton, {}, from);
        return;
    }
    const MouseButton button = m_random.oneIn(10) ? anyOf(std::array{RightButton, MiddleButton}) : LeftButton;
    drag(from, m_random.oneIn(3) ? from : anyPlace(), button, anyModifiers());
}

void Monkey::paintTerrain()
{
    using namespace Qt;
    QWindow* window = m_window.windowHandle();
    m_window.tabs().focusCanvas();
    while (m_random.oneIn(2))
        QTest::keyClick(window,
                        anyOf(std::array{Key_Q, Key_BracketLeft, Key_BracketRight, Key_B, Key_N, Key_M}));
    const Key tool = anyOf(std::array{Key_P, Key_P, Key_E, Key_U, Key_F});
    QTest::keyClick(window, tool,
                    tool == Key_F || (tool == Key_P && m_random.oneIn(2)) ? ShiftModifier : NoModifier);
    const QPoint from = anyPlace();
    const QPoint to = anyPlace();
    const MouseButton button = m_random.oneIn(4) ? RightButton : LeftButton;
    drag(from, to, button, anyModifiers());
    // Or the other gestures would seldom get their tools back.
    if (m_window.workspace().current() != nullptr && !m_random.oneIn(4))
        m_window.workspace().setTool({});
}

void Monkey::dragFromPalette()
{
    QList<QAbstractButton*> stamps = m_window.findChildren<QAbstractButton*>(QRegularExpression{"^stamp "});
    stamps.removeIf([](const QWidget* stamp) { return stamp->visibleRegion().isEmpty(); });
    if (stamps.isEmpty())
        return;
    const QWidget* stamp = anyOf(stamps);
    const QPoint from = stamp->mapTo(&m_window, stamp->visibleRegion().boundingRect().center());
    drag(from, m_random.oneIn(3) ? from : anyPlace(), Qt::LeftButton, {});
}

void Monkey::restructure()
{
    using namespace Qt;
    QWindow* window = m_window.windowHandle();
    const QPoint from = anyPlace();
    const QPoint to = anyPlace();
    m_window.tabs().focusCanvas();
    if (m_random.oneIn(2)) {
        QTest::keyClick(window, Key_I);
        drag(from, to, LeftButton, {});
        QTest::keyClick(window, Key_V);
        return;
    }
    QTest::mouseMove(window, from);
    QTest::keyClick(window, Key_K, m_random.oneIn(3) ? ShiftModifier : NoModifier);
    if (m_random.oneIn(2))
        QTest::keyClick(window, Key_J, ControlModifier);
    else
        QTest::keyClick(window, Key_G, ShiftModifier);
}

void Monkey::pressKey()
{
    m_window.tabs().focusCanvas();
    QTest::keyClick(m_window.windowHandle(), anyOf(kKeys), anyModifiers());
}

void Monkey::turnWheel()
{
    Canvas* canvas = m_window.tabs().canvas();
    const QPoint at = canvas->mapFrom(&m_window, anyPlace());
    QWheelEvent event{at,
                      canvas->mapToGlobal(at),
                      {},
                      {0, 120 * m_random.between(-4, 4)},
                      Qt::NoButton,
                      anyModifiers(),
                      Qt::NoScrollPhase,
                      false};
    QCoreApplication::sendEvent(canvas, &event);
}

void Monkey::runCommand()
{
    QAction* action = anyOf(commandsAmong(m_window.findChildren<QAction*>()));
    // There are many templates, and each makes a tab. Left to chance, no level would be edited for long.
    const auto* menu = qobject_cast<const QMenu*>(action->associatedObjects().value(0));
    if (menu == nullptr || !menu->title().contains("Template") || m_random.oneIn(10))
        action->trigger();
}

void Monkey::useControl(QWidget& within)
{
    QList<QWidget*> controls = within.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* widget) { return !isControl(widget); });
    if (controls.isEmpty())
        return;
    const QPointer<QWidget> control = anyOf(controls);
    const QPoint at{m_random.between(0, control->width()),
                    m_random.between(0, std::min(control->height(), 90))};
    if (auto* button = qobject_cast<QAbstractButton*>(control)) {
        button->click();
    } else if (auto* list = qobject_cast<QAbstractItemView*>(control)) {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, anyModifiers(), at);
        if (control && m_random.oneIn(3))
            QTest::mouseDClick(list->viewport(), Qt::LeftButton, {}, at);
    } else if (control->inherits("QComboBox") || control->inherits("QTabBar")) {
        QTest::keyClick(control, anyOf(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}));
    } else {
        control->setFocus();
        QTest::keyClick(control, Qt::Key_A, Qt::ControlModifier);
        QKeyEvent typing{QEvent::KeyPress, 0, {}, anyOf(kTexts)};
        if (control)
            QCoreApplication::sendEvent(control, &typing);
        // Otherwise it is left half typed, for the next gesture to come upon.
        if (control && !m_random.oneIn(3))
            QTest::keyClick(control, Qt::Key_Return);
    }
}

void Monkey::answerWhatIsOpen()
{
    // From a timer of its own, so that this one goes on if the answer opens a further dialog.
    const auto soon = [this](auto act) { QTimer::singleShot(0, &m_answerer, std::move(act)); };
    if (QWidget* popup = QApplication::activePopupWidget()) {
        const QList<QAction*> commands = commandsAmong(popup->actions());
        const QPointer<QAction> chosen = commands.isEmpty() ? nullptr : anyOf(commands);
        if (auto* menu = qobject_cast<QMenu*>(popup); menu != nullptr && chosen) {
            menu->setActiveAction(chosen);
            soon([menu = QPointer{menu}] {
                if (menu && menu->isVisible())
                    QTest::keyClick(menu, Qt::Key_Return);
            });
        } else {
            popup->close();
        }
    } else if (const QPointer<QWidget> dialog = QApplication::activeModalWidget()) {
        if (dialog->inherits("QFileDialog") || m_random.oneIn(5))
            dialog->close();
        else
            soon([this, dialog] {
                if (dialog && dialog == QApplication::activeModalWidget())
                    useControl(*dialog);
            });
    }
}

void Monkey::visitOtherWindows()
{
    for (const QPointer<QWidget> other : QApplication::topLevelWidgets()) {
        if (other == &m_window || !other->isVisible())
            continue;
        QTest::keyPress(other->windowHandle(), anyOf(kKeys));
        QTest::qWait(20);
        // The key may have closed it, and it is then deleted.
        if (other != nullptr)
            other->close();
        break;
    }
    if (!m_window.isActiveWindow()) {
        m_window.activateWindow();
        QCoreApplication::processEvents();
    }
}

void Monkey::drag(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    QWindow* window = m_window.windowHandle();
    QTest::mouseMove(window, from);
    QTest::mousePress(window, button, modifiers, from);
    if (to != from) {
        QTest::mouseMove(window, (from + to) / 2);
        if (m_random.oneIn(10))
            m_random.oneIn(2) ? pressKey() : runCommand();
        QTest::mouseMove(window, to);
    }
    QTest::mouseRelease(window, button, modifiers, to);
}

QPoint Monkey::anyPlace()
{
    const Canvas* canvas = m_window.tabs().canvas();
    const Document& document = *m_window.workspace().document();
    QPoint place{m_random.between(0, canvas->width() - 1), m_random.between(0, canvas->height() - 1)};
    if (!document.level().entities().empty() && !m_random.oneIn(3)) {
        std::vector<Entity> pieces = document.selectedEntities();
        if (m_random.oneIn(2) || pieces.empty())
            pieces.assign(document.level().entities().begin(), document.level().entities().end());
        // New pieces get random ids, and so a random order.
        std::ranges::sort(pieces, {},
                          [](const Entity& one) { return std::tuple{one.rect.x, one.rect.y, one.type}; });
        const Entity entity = anyOf(pieces);
        const auto share = [this] { return m_random.between(0, 2) / 2.0; };
        const TileRect& rect = entity.rect;
        const QPointF tiles = m_random.oneIn(4)
                                  ? linkHandleOf(entity, 1 / canvas->viewport().scale)
                                  : QPointF{rect.x + rect.w * share(), rect.y + rect.h * share()};
        if (const QPointF pixels = canvas->viewport().toPixels(tiles);
            QRectF{canvas->rect()}.contains(pixels))
            place = pixels.toPoint();
    }
    return canvas->mapTo(&m_window, place);
}

Qt::KeyboardModifiers Monkey::anyModifiers()
{
    Qt::KeyboardModifiers modifiers;
    return modifiers.setFlag(Qt::ShiftModifier, m_random.oneIn(5))
        .setFlag(Qt::ControlModifier, m_random.oneIn(5));
}

} // namespace weaver::test
