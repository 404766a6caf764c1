#include "editor/model/Prefabs.h"
#include "editor/tools/Words.h"
#include "editor/ui/docks/Docks.h"
#include "editor/ui/docks/StampButton.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"
#include "shared/core/StableSort.h"
#include "shared/level/PatternCatalogue.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace weaver {
namespace {

constexpr int kPaletteColumns = 3;

/// Lays tiles out under headings.
class TileGrid {
public:
    explicit TileGrid(QWidget* page) : m_grid(new QGridLayout{page})
    {
        m_grid->setContentsMargins(7, 0, 7, 6);
        m_grid->setSpacing(3);
        m_grid->setAlignment(Qt::AlignTop);
    }

    void add(const QString& section, QWidget* tile, int columns = 1)
    {
        if (section != std::exchange(m_section, section)) {
            QLabel* heading = plainLabel(section.toUpper(), "dim");
            heading->setStyleSheet("font-size: 10px; font-weight: bold; padding-top: 4px;");
            m_grid->addWidget(heading, m_grid->rowCount(), 0, 1, kPaletteColumns);
            m_column = 0;
        }
        m_grid->addWidget(tile, m_grid->rowCount() - (m_column == 0 ? 0 : 1), m_column, 1, columns);
        m_column = (m_column + columns) % kPaletteColumns;
    }

private:
    QGridLayout* m_grid;
    QString m_section;
    int m_column = 0;
};

/// A tile for each type of the catalogue, each kind of pattern and each prefab.
class PaletteDock : public QDockWidget {
public:
    PaletteDock(Workspace& workspace, LevelTabs& tabs)
        : QDockWidget("Palette"), m_workspace(workspace), m_tabs(tabs)
    {
        m_scroll->setWidgetResizable(true);
        m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_scroll->setMinimumWidth(186);
        m_scroll->setFocusPolicy(Qt::NoFocus);
        setWidget(m_scroll);
        connect(&workspace, &Workspace::prefabsChanged, this, &PaletteDock::refill, Qt::QueuedConnection);
        refill();
    }

private:
    void refill()
    {
        auto* page = new QWidget;
        TileGrid grid{page};
        // A type that is added at the end of the catalogue still goes under its section's heading.
        std::vector<const TypeSpec*> types;
        for (const TypeSpec& spec : allTypes())
            types.push_back(&spec);
        stableSort(types, {}, [](const TypeSpec* spec) {
            return std::ranges::find(allTypes(), spec->section, &TypeSpec::section)->type;
        });
        for (const TypeSpec* spec : types) {
            auto* tile = new StampButton{m_workspace, m_tabs, stampOf(spec->type), iconOf(spec->type)};
            tile->setToolTip(plainTip(qtText(spec->help)));
            grid.add(qtText(spec->section), tile);
        }
        grid.add("Patterns", rowOfPatterns(), kPaletteColumns);
        for (const QString& name : prefabNames())
            if (QWidget* tile = tileOfPrefab(name))
                grid.add("Prefabs", tile);
        m_scroll->setWidget(page);
    }

    QWidget* rowOfPatterns()
    {
        auto* row = new QWidget;
        auto* layout = new QHBoxLayout{row};
        layout->setContentsMargins({});
        layout->setSpacing(3);
        for (const PatternSpec& spec : allPatternKinds()) {
            auto* tile = new StampButton{m_workspace, m_tabs, stampOf(spec.kind), iconOf(spec.kind)};
            tile->setToolTip(plainTip(qtText(spec.label) + ". " + qtText(spec.help)));
            layout->addWidget(tile);
        }
        return row;
    }

    /// Null if the prefab cannot be read.
    QWidget* tileOfPrefab(const QString& name)
    {
        auto pieces = loadPrefab(name);
        if (!pieces) {
            emit m_workspace.announced(qtText(pieces.error().describe()));
            return nullptr;
        }
        const QString about = name + ": " + counted(pieces->size(), "piece");
        auto* tile = new StampButton{m_workspace,
                                     m_tabs,
                                     {name, std::move(pieces->entities), std::move(pieces->patterns)},
                                     iconOf(Symbol::Prefab, theme::kCyan)};
        tile->setToolTip(plainTip(about));
        tile->setContextMenuPolicy(Qt::ActionsContextMenu);
        addCommand(tile, "Delete Prefab", {}, [this, name] {
            if (!confirmDelete(this, "Delete Prefab", name))
                return;
            if (const Result<> deleted = deletePrefab(name); !deleted)
                showError(this, "Not deleted", deleted.error());
            emit m_workspace.prefabsChanged();
        });
        return tile;
    }

    Workspace& m_workspace;
    LevelTabs& m_tabs;
    QScrollArea* m_scroll = new QScrollArea;
};

} // namespace

QDockWidget* makePaletteDock(Workspace& workspace, LevelTabs& tabs)
{
    return new PaletteDock{workspace, tabs};
}

} // namespace weaver
