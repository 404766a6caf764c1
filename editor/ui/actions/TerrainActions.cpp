#include "editor/tools/Words.h"
#include "editor/ui/actions/Menus.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"
#include "shared/level/Painting.h"

#include <QComboBox>
#include <QSpinBox>
#include <QToolButton>

namespace weaver {
namespace {

/// A button for each terrain tool and, while one is in hand, its ground, world and size.
class TerrainBar : public QWidget {
public:
    TerrainBar(const Shell& shell, QMenu* menu) : m_workspace(shell.workspace)
    {
        setObjectName("terrain bar");
        setAutoFillBackground(true);
        QBoxLayout* row = makeRow({{m_ground}, {m_world}, {m_size}}, this);
        row->setContentsMargins(0, 0, 6, 2);
        row->setSpacing(3);
        addTool(shell, menu, "&Brush", Qt::Key_P, Symbol::Brush, TerrainTool::Brush);
        addTool(shell, menu, "&Eraser", Qt::Key_E, Symbol::Eraser, TerrainTool::Eraser);
        addTool(shell, menu, "&Line", Qt::SHIFT | Qt::Key_P, Symbol::Line, TerrainTool::Line);
        addTool(shell, menu, "&Rectangle", Qt::Key_U, Symbol::Rectangle, TerrainTool::Rectangle);
        addTool(shell, menu, "&Fill", Qt::SHIFT | Qt::Key_F, Symbol::Bucket, TerrainTool::Fill);
        menu->addSeparator();
        addGround(shell, menu);
        addWorld();
        menu->addSeparator();
        addSize(shell, menu);
        connect(&m_workspace, &Workspace::toolChanged, this, &TerrainBar::refresh);
        connect(&m_workspace, &Workspace::optionsChanged, this, &TerrainBar::refresh);
        refresh();
    }

private:
    static constexpr std::array<std::optional<Realm>, 3> kRealms{std::nullopt, Realm::Normal, Realm::Mirror};

    bool holds(TerrainTool tool) const
    {
        return m_workspace.tool().kind == ToolKind::Terrain && m_workspace.tool().terrain == tool;
    }

    void pick(TerrainTool tool) { m_workspace.setTool({.kind = ToolKind::Terrain, .terrain = tool}); }

    int& tipSize()
    {
        ToolOptions& options = m_workspace.toolOptions;
        return holds(TerrainTool::Eraser) ? options.eraserSize : options.brushSize;
    }

    void addTool(const Shell& shell, QMenu* menu, const QString& text, const QKeySequence& key, Symbol symbol,
                 TerrainTool tool)
    {
        QAction* action =
            shell.needLevel(addCommand(menu, text, key, [this, tool] { pick(tool); }, iconOf(symbol)));
        action->setCheckable(true);
        connect(&m_workspace, &Workspace::toolChanged, action,
                [this, action, tool] { action->setChecked(holds(tool)); });
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize({20, 20});
        button->setFocusPolicy(Qt::NoFocus);
        layout()->addWidget(button);
    }

    void addGround(const Shell& shell, QMenu* menu)
    {
        const auto choose = [this](int index) {
            m_workspace.toolOptions.ground =
                kTerrainTypes[static_cast<std::size_t>(index) % kTerrainTypes.size()];
            emit m_workspace.optionsChanged();
            if (m_workspace.tool().kind != ToolKind::Terrain || holds(TerrainTool::Eraser))
                pick(TerrainTool::Brush);
        };
        for (const EntityType type : kTerrainTypes) {
            const QString label = qtText(specOf(type).label);
            shell.needLevel(addCommand(
                menu, "Paint " + label, {}, [choose, index = m_ground->count()] { choose(index); },
                iconOf(type)));
            m_ground->addItem(iconOf(type), label);
        }
        shell.needLevel(addCommand(menu, "&Next Ground", Qt::Key_Q,
                                   [this, choose] { choose(m_ground->currentIndex() + 1); }));
        prepare(m_ground, "terrain ground", "What to paint (Q)");
        connect(m_ground, &QComboBox::activated, this, choose);
    }

    void addWorld()
    {
        m_world->addItems({"Both worlds", "Normal only", "Mirror only"});
        prepare(m_world, "terrain world", "The tools change the world that is shown (B, N, M)");
        connect(m_world, &QComboBox::activated, this, [this](int index) {
            m_workspace.toolOptions.realm = kRealms[static_cast<std::size_t>(index)];
            emit m_workspace.optionsChanged();
        });
    }

    void addSize(const Shell& shell, QMenu* menu)
    {
        m_size->setRange(1, kMostBrushSize);
        m_size->setPrefix("Size ");
        prepare(m_size, "terrain size", "The width of the tip, in cells ([ and ])");
        m_size->setFocusPolicy(Qt::ClickFocus);
        connect(m_size, &QSpinBox::valueChanged, this, [this](int cells) {
            if (std::exchange(tipSize(), cells) != cells)
                emit m_workspace.optionsChanged();
        });
        connect(m_size, &QSpinBox::editingFinished, this, [this, &tabs = shell.tabs] {
            if (m_size->hasFocus())
                tabs.focusCanvas();
        });
        shell.needLevel(addCommand(menu, "&Smaller Tip", Qt::Key_BracketLeft,
                                   [this] { m_size->setValue(tipSize() - 1); }));
        shell.needLevel(addCommand(menu, "Lar&ger Tip", Qt::Key_BracketRight,
                                   [this] { m_size->setValue(tipSize() + 1); }));
    }

    static void prepare(QWidget* field, const QString& name, const QString& tip)
    {
        field->setObjectName(name);
        field->setToolTip(tip);
        field->setFocusPolicy(Qt::NoFocus);
    }

    void refresh()
    {
        const ToolOptions& options = m_workspace.toolOptions;
        m_ground->setCurrentIndex(
            static_cast<int>(std::ranges::find(kTerrainTypes, options.ground) - kTerrainTypes.begin()));
        m_world->setCurrentIndex(
            static_cast<int>(std::ranges::find(kRealms, options.realm) - kRealms.begin()));
        if (m_size->value() != tipSize())
            m_size->setValue(tipSize());
        m_size->setEnabled(!holds(TerrainTool::Rectangle) && !holds(TerrainTool::Fill));
        for (QWidget* field : std::array<QWidget*, 3>{m_ground, m_world, m_size})
            field->setVisible(m_workspace.tool().kind == ToolKind::Terrain);
    }

    Workspace& m_workspace;
    QComboBox* m_ground = new QComboBox;
    QComboBox* m_world = new QComboBox;
    QSpinBox* m_size = new QSpinBox;
};

} // namespace

void addTerrainActions(const Shell& shell, QMenu* tools)
{
    shell.tabs.setCorner(new TerrainBar{shell, tools->addMenu("&Terrain")});
}

} // namespace weaver
