#include "game/desktop/screens/Screen.h"
#include "shared/scene/Colours.h"

#include <QColor>
#include <QRegularExpression>

namespace weaver {
namespace {

// "12u" is 12 pixels at scale 1. Focus shows as a filled or outlined button, never by colour alone.
constexpr const char* kSheet = R"(
QWidget { color: @white; font-size: 17u; outline: none; }
QScrollArea, #page { background: transparent; border: none; }
#card { background: @card; border: 1px solid @edge; border-radius: 22u; }
#title { font-size: 46u; font-weight: bold; }
#heading { font-size: 32u; font-weight: bold; }
#section { font-size: 20u; font-weight: bold; color: @cyan; }
#body { color: @muted; }
#print { color: @muted; font-size: 13u; }
#name { font-size: 16u; font-weight: bold; }
#note { color: @muted; font-size: 14u; }
#value { font-size: 28u; font-weight: bold; }
#figure { background: @navy; border-radius: 12u; padding: 10u 4u; }
#notice { color: @gold; font-size: 15u; }
QPushButton {
    background: @button; border: 2px solid @button; border-radius: 12u;
    padding: 11u 14u; font-size: 20u; font-weight: bold;
}
QPushButton:focus { background: @cyan; border-color: @cyan; color: @navy; }
QPushButton:pressed { background: @white; border-color: @white; color: @navy; }
QPushButton:disabled { background: transparent; color: @rim; }
#small { padding: 8u 6u; font-size: 16u; border-radius: 9u; }
#tab, #currentTab { padding: 6u; font-size: 16u; border-radius: 9u; }
#tab:!focus { background: transparent; color: @muted; font-weight: normal; }
#currentTab:!focus { border-color: @white; }
#link { background: @navy; border-color: transparent; color: @muted; font-size: 16u; font-weight: normal; padding: 8u 14u; }
#link:focus { border-color: @cyan; color: @white; }
QLineEdit { background: @navy; border: 2px solid @edge; border-radius: 10u; padding: 10u; }
QLineEdit:focus { border-color: @cyan; }
QScrollBar:vertical { background: transparent; width: 10px; margin: 2px; }
QScrollBar::handle:vertical { background: @rim; border-radius: 3px; min-height: 30px; }
QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page { background: none; height: 0; }
)";

} // namespace

QString Screen::styleSheetAt(double scale)
{
    using namespace colour;
    QString sheet{kSheet};
    for (const auto& [name, tint] : {std::pair{"@white", kWhite},
                                     {"@card", kCard},
                                     {"@edge", kCardEdge},
                                     {"@cyan", kCyan},
                                     {"@muted", kMuted},
                                     {"@gold", kGold},
                                     {"@button", kWall},
                                     {"@navy", kNormalWorld},
                                     {"@rim", kRim}})
        sheet.replace(name, QColor{tint}.name());

    static const QRegularExpression length{R"(\b(\d+)u\b)"};
    for (auto match = length.match(sheet); match.hasMatch(); match = length.match(sheet))
        sheet.replace(match.capturedStart(), match.capturedLength(),
                      QString::number(qRound(match.captured(1).toInt() * scale)) + "px");
    return sheet;
}

} // namespace weaver
