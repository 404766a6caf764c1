#include "tests/game/desktop/GameRig.h"

#include "shared/disk/Files.h"
#include "shared/disk/ReplayFile.h"
#include "tests/support/Paths.h"

#include <QLabel>
#include <QPushButton>
#include <QTest>

#include <stdexcept>

namespace weaver::test {

Home::Home()
{
    const std::filesystem::path root =
        pathFromText(m_root.path().toStdString()) / pathFromText("Štěpán 关卡");
    m_folders = {root / "levels", root / "data", root / "settings"};
    m_files = std::make_unique<DiskFiles>(m_folders);
    std::filesystem::create_directories(m_files->campaign());
    std::filesystem::copy(sourcePath("levels/campaign"), m_files->campaign(),
                          std::filesystem::copy_options::recursive);
}

std::filesystem::path Home::levelFile(int number) const
{
    return m_files->campaign() / ("level-" + std::to_string(number) + ".level.json");
}

Replay Home::replay(int level, const std::string& name) const
{
    return loadReplay(replayFolderOf(levelFile(level)) / (name + ".replay.json")).value();
}

std::filesystem::path Home::write(const std::string& relative, std::string_view text) const
{
    std::filesystem::path path = m_folders.levels / relative;
    std::filesystem::create_directories(path.parent_path());
    if (!writeFileAtomically(path, text))
        throw std::runtime_error{"cannot write " + relative};
    return path;
}

GameRig::GameRig(const Home& home) : m_window(home.folders(), [this] { return m_now; })
{
    m_window.show();
    // Once it is on screen the window manager has dealt with the last window's end, which moves the focus.
    if (QTest::qWaitForWindowExposed(&m_window, 30'000))
        m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window, 30'000))
        throw std::runtime_error{"the window did not become active"};
}

Screen* GameRig::card()
{
    for (QObject* child : m_window.children())
        if (auto* screen = dynamic_cast<Screen*>(child); screen != nullptr && !screen->isHidden())
            return screen;
    return nullptr;
}

void GameRig::run(Tick ticks)
{
    for (; ticks > 0; --ticks) {
        m_now += std::chrono::nanoseconds{16'666'667};
        play().advance();
    }
}

void GameRig::runOut()
{
    for (Tick most = 10'000; most > 0 && card() == nullptr; --most)
        run(1);
    settle();
}

void GameRig::goOn()
{
    runOut();
    holdKeys({});
    tapKey(Qt::Key_Return);
}

void GameRig::holdKeys(Input input)
{
    for (const Button button : kAllButtons)
        if (input.has(button) != m_keys.has(button))
            QTest::keyEvent(input.has(button) ? QTest::Press : QTest::Release, m_window.windowHandle(),
                            static_cast<Qt::Key>(KeyBindings{}.mainKey(button).symbol));
    m_keys = input;
}

void GameRig::perform(const Replay& replay, const Hold& hold, Tick most)
{
    const Hold device = hold ? hold : [this](Input input) { holdKeys(input); };
    for (const InputRun& inputs : replay.inputs) {
        if (most <= 0)
            break;
        device(inputs.input);
        run(std::min(inputs.ticks, most));
        most -= inputs.ticks;
    }
    device({});
}

void GameRig::tapKey(Qt::Key key)
{
    QTest::keyClick(m_window.windowHandle(), key);
    settle();
}

QString GameRig::cardName()
{
    return card() != nullptr ? card()->objectName() : "none";
}

QStringList GameRig::cardTexts()
{
    QStringList texts;
    for (const QWidget* widget : card()->findChildren<QWidget*>())
        if (QString text = widget->property("text").toString(); widget->isVisible() && !text.isEmpty())
            texts.append(text.remove(QChar{0x200b}));
    return texts;
}

QString GameRig::focusedText()
{
    return m_window.focusWidget()->property("text").toString();
}

QPushButton& GameRig::button(const QString& text)
{
    if (card() != nullptr)
        for (QPushButton* found : card()->findChildren<QPushButton*>())
            if (found->text() == text)
                return *found;
    throw std::runtime_error{"no button `" + text.toStdString() + "` on " + cardName().toStdString()};
}

void GameRig::click(const QString& text)
{
    QTest::mouseClick(m_window.windowHandle(), Qt::LeftButton, {}, placeOf(button(text)));
    settle();
}

QPoint GameRig::placeOf(const QWidget& widget)
{
    return widget.mapTo(&m_window, widget.rect().center());
}

void settle()
{
    for (int round = 0; round < 4; ++round)
        QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace weaver::test
