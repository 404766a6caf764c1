#include "editor/ui/look/Theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

namespace weaver::theme {
namespace {

constexpr auto kStyleSheet = R"(
QMainWindow::separator { background: @line; width: 1px; height: 1px; }
QMenuBar { background: @panel; }
QMenuBar::item { padding: 4px 9px; background: transparent; }
QMenuBar::item:selected, QMenu::item:selected { background: @chosen; }
QMenu { background: @raised; border: 1px solid @line; padding: 4px; }
QMenu::item { padding: 4px 20px 4px 8px; }
QMenu::item:disabled { color: #55658a; }
QMenu::separator { height: 1px; background: @line; margin: 4px; }
QToolBar { background: @panel; border: none; border-bottom: 1px solid @line; padding: 3px 6px; spacing: 2px; }
QDockWidget QToolBar { border: none; padding: 2px; }
QToolBar::separator { background: @line; width: 1px; margin: 5px 6px; }
QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 3px; }
QToolButton:hover { background: @raised; }
QToolButton:checked, QToolButton:pressed { background: @chosen; border-color: #1f7891; }
QToolButton::menu-indicator { image: none; }
QPushButton { background: @raised; border: 1px solid @line; border-radius: 5px; padding: 5px 12px; }
QPushButton:hover, QPushButton:focus { border-color: #1f7891; }
QPushButton:default { background: @chosen; border-color: @cyan; }
QPushButton:disabled { color: #55658a; background: transparent; }
QLineEdit { background: @navy; border: 1px solid @line; border-radius: 4px; padding: 2px 4px; }
QLineEdit:focus { border-color: @cyan; }
QLineEdit[wrong="true"] { border-color: @bad; }
QDockWidget { color: @dim; titlebar-normal-icon: none; }
QDockWidget::float-button { border: none; background: transparent; icon-size: 0px; }
QDockWidget::title { background: @panel; padding: 5px 8px; }
QTabWidget::pane { border: none; }
QTabBar { background: @panel; qproperty-drawBase: 0; }
QTabBar::tab { background: @panel; color: @dim; padding: 5px 6px; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @text; border-bottom-color: @cyan; }
QListView, QTableView, QTreeView { background: @panel; border: none; outline: none; }
QListView::item { padding: 3px; }
QListView::item:hover { background: @raised; }
QListView::item:selected { background: @chosen; color: @text; }
QScrollArea { border: none; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 9px; }
QScrollBar:horizontal { height: 9px; }
QScrollBar::handle { background: @line; border-radius: 3px; margin: 1px; min-height: 24px; min-width: 7px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QStatusBar { background: @panel; border-top: 1px solid @line; color: @dim; }
QStatusBar::item { border: none; }
QStatusBar QLabel, QLabel[role="dim"] { color: @dim; }
QLabel[role="heading"] { font-weight: bold; }
QToolTip { background: @raised; color: @text; border: 1px solid @line; padding: 4px; }
)";

/// Fusion edges a check box with a darker shade of the panel, which on ours cannot be seen.
class DarkFusion : public QProxyStyle {
public:
    DarkFusion() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        const bool enabled = option->state.testFlag(State_Enabled);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->state.testFlag(State_HasFocus) ? kCyan
                        : enabled                              ? solid(colour::kRim)
                                                               : kLine);
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF{option->rect}.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
        painter->restore();
    }
};

} // namespace

void apply(QApplication& application)
{
    QApplication::setStyle(new DarkFusion);
    QPalette palette{kRaised, kPanel};
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, kText);
        palette.setColor(QPalette::Disabled, role, kDim.darker(150));
    }
    palette.setColor(QPalette::Base, kNavy);
    palette.setColor(QPalette::AlternateBase, kPanel);
    palette.setColor(QPalette::ToolTipBase, kRaised);
    palette.setColor(QPalette::Highlight, kChosen);
    palette.setColor(QPalette::Link, kCyan);
    palette.setColor(QPalette::PlaceholderText, kDim.darker(120));
    QApplication::setPalette(palette);

    QString sheet = kStyleSheet;
    for (const auto& [name, colour] : {std::pair{"@navy", kNavy},
                                       {"@panel", kPanel},
                                       {"@raised", kRaised},
                                       {"@line", kLine},
                                       {"@chosen", kChosen},
                                       {"@text", kText},
                                       {"@dim", kDim},
                                       {"@cyan", kCyan},
                                       {"@bad", kBad}})
        sheet.replace(name, colour.name());
    application.setStyleSheet(sheet);
}

} // namespace weaver::theme
