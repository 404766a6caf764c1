#include "editor/tools/Placement.h"
#include "editor/ui/StartDialog.h"
#include "editor/ui/TestPlayWindow.h"
#include "editor/ui/VerdictBadge.h"
#include "editor/ui/actions/Menus.h"
#include "editor/ui/exchange/PageExports.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "shared/sim/Names.h"

#include <QGuiApplication>
#include <QSettings>
#include <QToolButton>

namespace weaver {
namespace {

/// From the opening of a level, and long enough for its first picture to come first.
constexpr std::chrono::milliseconds kWarmUpDelay{600};
constexpr const char* kOpenGlSetting = "testPlayUsesOpenGl";

class PlayActions : public QObject {
public:
    PlayActions(const Shell& shell, QMenu* menu) : QObject(&shell.window), m_shell(shell)
    {
        QAction* play = shell.needLevel(addCommand(
            menu, "&Play", Qt::Key_F5, [this] { start(false); }, iconOf(Symbol::Play, theme::kCyan)));
        shell.needLevel(
            addCommand(menu, "Play from &Here…", Qt::SHIFT | Qt::Key_F5, [this] { start(true); }));
        shell.needLevel(addCommand(menu, "Play in Brows&er", Qt::CTRL | Qt::SHIFT | Qt::Key_F5, [this] {
            if (canPlay())
                playInBrowser(m_shell);
        }));
        auto* badge = new VerdictBadge{shell.workspace};
        shell.needLevel(addCommand(menu, "Watch the &Route", Qt::Key_F7, [badge] { badge->watch(); }),
                        [](OpenLevel& open) {
                            return open.prover().proving().isSolved() || open.prover().proving().furthest;
                        });
        shell.needLevel(addCommand(menu, "Show What &Is in the Way", Qt::SHIFT | Qt::Key_F7,
                                   [badge] { badge->pointOut(); }),
                        [](OpenLevel& open) {
                            const Proving& proving = open.prover().proving();
                            return proving.furthest || (proving.proof && proving.proof->blocker);
                        });
        shell.needLevel(addCommand(menu, "&Mend", Qt::CTRL | Qt::Key_M, [badge] { badge->mend(); }));
        m_openGl = addCommand(menu, "Draw Play with Open&GL", {}, [this] { changeBackend(); });
        m_openGl->setCheckable(true);
        m_openGl->setChecked(QSettings{}.value(kOpenGlSetting).toBool());
        shell.toolBar.addWidget(badge);
        shell.toolBar.addAction(play);
        static_cast<QToolButton*>(shell.toolBar.widgetForAction(play))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

        connect(&shell.workspace, &Workspace::added, this,
                [this] { QTimer::singleShot(kWarmUpDelay, this, &PlayActions::warmUp); });
        connect(&shell.workspace, &Workspace::takeOverRequested, this, [this](const Replay& soFar) {
            if (canPlay())
                window().play(*m_shell.workspace.current(), soFar);
        });
        connect(&shell.workspace, &Workspace::watchRequested, this,
                [this](const QString& name, const Replay& replay, const std::string& without) {
                    if (canPlay())
                        window().watch(*m_shell.workspace.current(), name, replay, without);
                });
    }

private:
    /// Starting sound, gamepads and fonts takes as long as the rest of F5, so it is done ahead, while the
    /// designer is still taking the level in.
    void warmUp()
    {
        if (m_window)
            return;
        if (QGuiApplication::mouseButtons() != Qt::NoButton) {
            QTimer::singleShot(kWarmUpDelay, this, &PlayActions::warmUp);
            return;
        }
        // It has to be shown, though not on the screen: an OpenGL widget that is drawn before that stays
        // black.
        TestPlayWindow& play = window();
        play.setAttribute(Qt::WA_DontShowOnScreen);
        play.show();
        play.grab();
        play.hide();
        play.setAttribute(Qt::WA_DontShowOnScreen, false);
    }

    void changeBackend()
    {
        QSettings{}.setValue(kOpenGlSetting, m_openGl->isChecked());
        if (m_window)
            m_window->close();
        m_window.reset();
        warmUp();
    }

    /// It draws with QPainter unless it is told otherwise: loading an OpenGL driver and compiling shaders
    /// would hold up the first F5, and the driver would stay in the editor's memory.
    TestPlayWindow& window()
    {
        if (!m_window)
            m_window = std::make_unique<TestPlayWindow>(
                m_shell.workspace, m_openGl->isChecked() ? Backend::OpenGl : Backend::Painter);
        return *m_window;
    }

    bool canPlay()
    {
        m_shell.tabs.focusCanvas();
        const Document& document = *m_shell.workspace.document();
        if (std::ranges::any_of(kAllActors, [&](Actor actor) { return document.holds(typeOf(actor)); }))
            return true;
        showError(&m_shell.window, "Nobody to play", {"The level has no actor. Drag one from the palette."});
        return false;
    }

    void start(bool fromPointer)
    {
        const Canvas& canvas = *m_shell.tabs.canvas();
        const QPointF here =
            canvas.pointer() ? canvas.pointer()->at : canvas.viewport().visibleIn(canvas.size()).center();
        if (!canPlay())
            return;
        OpenLevel& open = *m_shell.workspace.current();
        std::optional<Snapshot> snapshot;
        if (fromPointer) {
            const QRectF bounds = rectOf(open.document().level().properties().bounds());
            const Point feet{toUnits(std::clamp(here.x(), 0.0, bounds.right())),
                             toUnits(std::clamp(here.y(), 0.0, bounds.bottom()))};
            snapshot = askForStart(&m_shell.window, open.document().level(), feet, m_choice);
        }
        if (snapshot || !fromPointer)
            window().play(open, {.start = snapshot});
    }

    Shell m_shell;
    QAction* m_openGl;
    std::unique_ptr<TestPlayWindow> m_window;
    StartChoice m_choice;
};

} // namespace

QMenu* addPlayActions(const Shell& shell)
{
    QMenu* menu = shell.addMenu("&Play");
    new PlayActions{shell, menu};
    return menu;
}

} // namespace weaver
