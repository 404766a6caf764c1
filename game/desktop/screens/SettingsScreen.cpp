#include "game/desktop/screens/SettingsScreen.h"

#include "game/desktop/screens/KeyButton.h"
#include "game/desktop/screens/Stepper.h"
#include "shared/play/Speaker.h"

#include <QGridLayout>
#include <QLabel>

namespace weaver {
namespace {

constexpr int kPercentStep = 10;

/// By Button.
constexpr std::array kButtonLabels{"Move left",     "Move right",   "Jump",   "Swap actor",
                                   "Throw or cast", "Mirror World", "Respawn"};

Stepper* percentStepper(int least, int most, int value, const std::function<void(int)>& choose)
{
    QStringList choices;
    for (int percent = least; percent <= most; percent += kPercentStep)
        choices.append(QStringLiteral("%1%").arg(percent));
    return new Stepper{choices, (value - least) / kPercentStep,
                       [=](int index) { choose(least + index * kPercentStep); }};
}

} // namespace

SettingsScreen::SettingsScreen(const Settings& settings, std::function<void(const Settings&)> apply,
                               const MenuAction& back)
    : Screen("settings", 940), m_settings(settings), m_apply(std::move(apply)), m_groups(new QHBoxLayout)
{
    addHeader("Settings", back);
    column().addLayout(m_groups);
    addChoices();
    addKeys();
}

void SettingsScreen::showFullScreen(bool fullScreen)
{
    m_settings.fullScreen = fullScreen;
    m_fullScreen->showChoice(fullScreen ? 1 : 0);
}

void SettingsScreen::fit(double scale, int width)
{
    const bool sideBySide = width >= 740 * scale;
    m_groups->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_groups->setSpacing(qRound((sideBySide ? 44 : 16) * scale));
    for (int group = 0; group < m_groups->count(); ++group) {
        m_groups->setStretch(group, sideBySide ? 1 : 0);
        m_groups->itemAt(group)->layout()->setSpacing(qRound(8 * scale));
    }
}

QGridLayout* SettingsScreen::addGroup(const QString& title)
{
    auto* grid = new QGridLayout;
    grid->setAlignment(Qt::AlignTop);
    QLabel* heading = makeLabel(title, "section");
    heading->setAlignment(Qt::AlignLeft);
    grid->addWidget(heading, 0, 0, 1, 3);
    grid->setColumnStretch(0, 9);
    grid->setColumnStretch(1, 5);
    grid->setColumnStretch(2, 5);
    m_groups->addLayout(grid);
    return grid;
}

void SettingsScreen::addRow(QGridLayout& grid, const QString& label, std::initializer_list<QWidget*> controls)
{
    const int row = grid.rowCount();
    QLabel* words = makeLabel(label, "words");
    words->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    grid.addWidget(words, row, 0);
    for (int column = 1; QWidget * control : controls) {
        control->setAccessibleName(label);
        grid.addWidget(control, row, column++, 1, controls.size() == 1 ? 2 : 1);
    }
}

void SettingsScreen::addChoices()
{
    QGridLayout& grid = *addGroup("Game");
    const auto setter = [this]<class Value>(Value& setting) {
        return [this, &setting](int value) {
            setting = static_cast<Value>(value);
            m_apply(m_settings);
        };
    };
    PlayOptions& play = m_settings.play;
    Stepper* volume = percentStepper(0, 100, play.volume, [set = setter(play.volume)](int percent) {
        set(percent);
        Speaker::shared().play(SoundCue::Collect, percent);
    });
    m_fullScreen = new Stepper{{"Off", "On"}, m_settings.fullScreen ? 1 : 0, setter(m_settings.fullScreen)};
    addRow(grid, "Volume", {volume});
    addRow(grid, "Full screen", {m_fullScreen});
    addRow(grid, "Touch controls",
           {new Stepper{{"Auto", "On", "Off"}, static_cast<int>(play.touch), setter(play.touch)}});
    addRow(grid, "Reduced motion and flashing",
           {new Stepper{{"Off", "On"}, play.reducedMotion ? 1 : 0, setter(play.reducedMotion)}});
    addRow(grid, "Game speed",
           {percentStepper(kSlowestSpeed, kFastestSpeed, play.speed, setter(play.speed))});
    setFirstFocus(volume);
}

void SettingsScreen::addKeys()
{
    QGridLayout& grid = *addGroup("Key bindings");
    for (const Button button : kAllButtons) {
        const auto keyButton = [&](std::size_t slot) {
            return m_keyButtons.emplace_back(
                new KeyButton{[this, button, slot](Key key) { bind(button, slot, key); }});
        };
        addRow(grid, kButtonLabels[static_cast<std::size_t>(button)], {keyButton(0), keyButton(1)});
    }
    auto* reset = new QPushButton{"Reset keys"};
    reset->setObjectName("small");
    connect(reset, &QPushButton::clicked, this, [this] {
        m_settings.play.keys = {};
        showKeys();
        m_apply(m_settings);
    });
    grid.addWidget(reset, grid.rowCount(), 1, 1, 2);
    showKeys();
}

void SettingsScreen::bind(Button button, std::size_t slot, Key key)
{
    KeyBindings keys = m_settings.play.keys;
    keys.bind(button, slot, key);
    for (const Button other : kAllButtons) {
        if (keys.mainKey(other).isNone() && !m_settings.play.keys.mainKey(other).isNone()) {
            addNotice(QStringLiteral("That would leave %1 with no key.")
                          .arg(kButtonLabels[static_cast<std::size_t>(other)]));
            return;
        }
    }
    m_settings.play.keys = keys;
    showKeys();
    m_apply(m_settings);
}

void SettingsScreen::showKeys()
{
    for (std::size_t index = 0; index < m_keyButtons.size(); ++index)
        m_keyButtons[index]->showKey(
            m_settings.play.keys.key(kAllButtons[index / KeyBindings::kSlots], index % KeyBindings::kSlots));
}

} // namespace weaver
