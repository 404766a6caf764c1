#pragma once

#include "game/desktop/screens/Screen.h"
#include "game/flow/Settings.h"

#include <vector>

class QGridLayout;

namespace weaver {

class KeyButton;
class Stepper;

/// Each change takes effect at once, through `apply`.
class SettingsScreen : public Screen {
public:
    SettingsScreen(const Settings& settings, std::function<void(const Settings&)> apply,
                   const MenuAction& back);

    /// For a change that was made outside it.
    void showFullScreen(bool fullScreen);

protected:
    void fit(double scale, int width) override;

private:
    QGridLayout* addGroup(const QString& title);
    static void addRow(QGridLayout& grid, const QString& label, std::initializer_list<QWidget*> controls);
    void addChoices();
    void addKeys();
    void bind(Button button, std::size_t slot, Key key);
    void showKeys();

    Settings m_settings;
    std::function<void(const Settings&)> m_apply;
    QBoxLayout* m_groups;
    Stepper* m_fullScreen = nullptr;
    /// By button, then by slot.
    std::vector<KeyButton*> m_keyButtons;
};

} // namespace weaver
