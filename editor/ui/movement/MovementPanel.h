#pragma once

#include "editor/model/Transaction.h"
#include "editor/ui/Workspace.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace weaver {

class FigureSlider;
class JumpGraph;
class NumberEdit;

/// The figures of one level's actors, a slider and a field for each, under a drawing of the jump. It edits
/// the level's document. The main window has one, and so has test play.
class MovementPanel : public QWidget {
public:
    /// `home` is called when Enter or Esc ends the typing in a field, to take the focus back.
    MovementPanel(Workspace& workspace, std::function<void()> home);
    ~MovementPanel() override;

    /// Null for none. The level must stay open until the next call.
    void setLevel(OpenLevel* open);
    /// Does nothing during a drag.
    void showActor(Actor actor);
    /// The sliders and buttons then leave the keys to another widget, such as a running game.
    void leaveFocusAlone();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct FigureRow {
        Figure figure;
        FigureSlider* slider;
        NumberEdit* field;
        QToolButton* reset;
    };

    QLayout* makeHeader();
    QWidget* makeRows();
    FigureRow makeRowOf(const FigureSpec& spec);
    QString stepName(const QString& verb, std::string_view what) const;
    void setFigure(Figure figure, double value, const QString& mergeKey = {});
    void resetActor();
    void dropDrag();
    void refresh();

    Workspace& m_workspace;
    std::function<void()> m_home;
    OpenLevel* m_open = nullptr;
    /// Owns the connections to the level.
    std::unique_ptr<QObject> m_link;
    Actor m_actor = Actor::Aria;
    /// Null unless a slider is being dragged.
    std::unique_ptr<Transaction> m_drag;

    QWidget* m_page = new QWidget;
    QLabel* m_empty;
    JumpGraph* m_graph;
    std::array<QToolButton*, kActorCount> m_actors{};
    QToolButton* m_resetAll = nullptr;
    std::vector<FigureRow> m_rows;
};

} // namespace weaver
