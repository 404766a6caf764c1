#include "editor/tools/Words.h"
#include "editor/ui/docks/Docks.h"
#include "editor/ui/docks/FieldEditor.h"
#include "editor/ui/docks/NameEdit.h"
#include "editor/ui/docks/TypeBox.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"
#include "editor/ui/patterns/PatternPage.h"
#include "shared/level/Limits.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

#include <set>

namespace weaver {
namespace {

QString contentsOf(const Level& level)
{
    const std::size_t patterns = level.properties().patterns.size();
    return counted(level.entities().size(), "piece") +
           (patterns > 0 ? " and " + counted(patterns, "pattern") : "");
}

/// The fields that the selected entities share, from the catalogue, or the options of one selected pattern.
/// With no selection, the level's properties.
class InspectorDock : public QDockWidget {
public:
    InspectorDock(Workspace& workspace, LevelTabs& tabs)
        : QDockWidget("Inspector"),
          m_workspace(workspace),
          m_tabs(tabs),
          m_place(
              editorFor(&TileRect::x, &TileRect::y, kLeastCoordinate, kMostCoordinate, editNamed("Place"))),
          m_size(editorFor(&TileRect::w, &TileRect::h, kLeastSize, kMostTilesPerSide, editNamed("Size")))
    {
        auto* nameForm = new QFormLayout{m_nameRow};
        nameForm->setContentsMargins({});
        addFieldRow(*nameForm, "Id", "Type a name for it. Rooms, waivers, mirrors and stored replays follow.",
                    m_name);
        m_form->setContentsMargins({});
        m_form->setVerticalSpacing(5);
        addFieldRow(*m_form, "Type", "Another type keeps the id, the links, and the fields that it has too.",
                    makeTypeBox(workspace));
        addFieldRow(*m_form, "Place", "x and y of the top left corner, in tiles.", m_place.widget);
        addFieldRow(*m_form, "Size", "Width and height, in tiles.", m_size.widget);
        for (const FieldSpec& spec : allFields()) {
            m_fields.push_back(editorFor(spec, editNamed(qtText(spec.label))));
            addFieldRow(*m_form, qtText(spec.label), qtText(spec.help), m_fields.back().widget);
        }

        m_help->setWordWrap(true);
        m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QBoxLayout* head = makeRow({{m_icon}, {m_heading, 1}});
        auto* page = new QWidget;
        QBoxLayout* column = makeColumn({{head}, {m_nameRow}, {m_entityPage}, {m_levelPage}, {m_help}}, page);
        column->setContentsMargins(10, 4, 10, 6);
        column->addStretch();
        auto* scroll = new QScrollArea;
        scroll->setWidgetResizable(true);
        scroll->setWidget(page);
        setWidget(scroll);

        connect(&tabs, &LevelTabs::editRequested, this, &InspectorDock::focusFirstField);
        connect(&workspace, &Workspace::renameRequested, this, [this] {
            if (m_nameRow->isHidden())
                return;
            show();
            raise();
            m_name->startEditing();
        });
        connect(&workspace, &Workspace::selectionChanged, this, [this] { refresh(); });
        connect(&workspace, &Workspace::levelChanged, this, [this] { refresh(); });
        // How many of a large pattern fit is known only once a drag has ended.
        connect(&workspace, &Workspace::fileChanged, this, [this] {
            if (m_patternPage != nullptr && !m_patternPage->isHidden())
                refresh();
        });
        refresh();
    }

    /// Puts the cursor in the first field of the selection's own, or in the level's name.
    void focusFirstField()
    {
        show();
        raise();
        if (m_patternPage != nullptr && !m_patternPage->isHidden()) {
            m_patternPage->focusFirstField();
            return;
        }
        const auto shown =
            std::ranges::find_if(m_fields, [](const FieldEditor& one) { return !one.widget->isHidden(); });
        QWidget* field = m_entityPage->isHidden() || shown == m_fields.end() ? m_levelPage : shown->widget;
        auto* inner = field->findChild<QLineEdit*>();
        (inner != nullptr ? inner : field)->setFocus(Qt::TabFocusReason);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
            m_tabs.focusCanvas();
        else
            QDockWidget::keyPressEvent(event);
    }

private:
    FieldEditor::OnEdit editNamed(const QString& label)
    {
        return [this, label](const std::function<void(Entity&)>& change) {
            Document* document = m_workspace.document();
            if (document == nullptr)
                return;
            LevelEdit edit{.put = document->selectedEntities()};
            std::ranges::for_each(edit.put, change);
            document->apply("Set " + label, std::move(edit), label);
        };
    }

    void showHeading(const QIcon& icon, const QString& text, std::string_view id, const QString& help)
    {
        constexpr int kIconSide = 22;
        m_icon->setPixmap(icon.pixmap({kIconSide, kIconSide}, devicePixelRatio()));
        m_heading->setText(text);
        m_name->showName(std::string{id});
        m_nameRow->setVisible(!id.empty());
        m_help->setText(help);
    }

    void refresh()
    {
        const Document* document = m_workspace.document();
        const bool selects = document != nullptr && document->selectionSize() > 0;
        const bool entities = selects && !document->selection().empty();
        const Pattern* pattern = selects && !entities && document->selectionSize() == 1
                                     ? findPattern(document->level(), document->selectedPatterns().front())
                                     : nullptr;
        if (pattern != nullptr && m_patternPage == nullptr) {
            m_patternPage = new PatternPage{m_workspace};
            auto* column = static_cast<QBoxLayout*>(m_help->parentWidget()->layout());
            column->insertWidget(column->indexOf(m_help), m_patternPage);
        }
        m_entityPage->setVisible(entities);
        m_levelPage->setVisible(!selects);
        if (m_patternPage != nullptr)
            m_patternPage->setVisible(pattern != nullptr);

        if (entities) {
            showEntities(*document);
        } else if (pattern != nullptr) {
            showHeading(iconOf(pattern->kind), labelOf(pattern->kind), pattern->id,
                        qtText(specOf(pattern->kind).help));
            m_patternPage->showPattern(*pattern);
        } else if (selects) {
            showHeading(iconOf(Symbol::Prefab), nameOfSelection(*document), {},
                        "Select one pattern to adjust it.");
        } else {
            showHeading(iconOf(Symbol::Flag, theme::kCyan), "Level", {},
                        document != nullptr ? contentsOf(document->level()) : "");
        }
    }

    void showEntities(const Document& document)
    {
        std::vector<const Entity*> entities;
        std::set<EntityType> types;
        std::vector<bool> isStated(allFields().size());
        for (const Row row : document.selection()) {
            entities.push_back(&document.entity(row));
            types.insert(entities.back()->type);
            for (const StatedField& stated : entities.back()->stated)
                isStated[static_cast<std::size_t>(stated.field)] = true;
        }
        const bool alike = types.size() == 1;
        showHeading(alike ? iconOf(*types.begin()) : iconOf(Symbol::Prefab), nameOfSelection(document),
                    document.selectionSize() == 1 ? std::string_view{entities.front()->id} : "",
                    alike ? qtText(specOf(*types.begin()).help) : "");
        m_place.show(entities);
        m_size.show(entities);
        for (const FieldSpec& spec : allFields()) {
            const auto index = static_cast<std::size_t>(spec.field);
            const FieldEditor& editor = m_fields[index];
            const bool shared =
                std::ranges::all_of(types, [&](EntityType type) { return specOf(type).has(spec.field); });
            m_form->setRowVisible(editor.widget, shared);
            // A field that none of them states has its default in all, so one of them speaks for the rest.
            if (shared)
                editor.show(std::span{entities}.first(isStated[index] ? entities.size() : 1));
        }
    }

    Workspace& m_workspace;
    LevelTabs& m_tabs;
    QLabel* m_icon = new QLabel;
    QLabel* m_heading = plainLabel({}, "heading");
    QWidget* m_nameRow = new QWidget;
    NameEdit* m_name = new NameEdit{m_workspace, "piece name", pieceRenamer()};
    QLabel* m_help = plainLabel({}, "dim");
    QWidget* m_entityPage = new QWidget;
    QWidget* m_levelPage = makeLevelPage(m_workspace);
    /// Null until a pattern is first selected.
    PatternPage* m_patternPage = nullptr;
    QFormLayout* m_form = new QFormLayout{m_entityPage};
    FieldEditor m_place;
    FieldEditor m_size;
    /// By Field.
    std::vector<FieldEditor> m_fields;
};

} // namespace

QDockWidget* makeInspectorDock(Workspace& workspace, LevelTabs& tabs)
{
    return new InspectorDock{workspace, tabs};
}

} // namespace weaver
