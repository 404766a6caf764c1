#include "editor/ui/docks/InspectorDock.h"

#include "editor/tools/Words.h"
#include "editor/ui/docks/LevelPage.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"
#include "shared/level/Limits.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

#include <set>

namespace weaver {

InspectorDock::InspectorDock(Workspace& workspace, std::function<void()> onDone)
    : QDockWidget("Inspector"),
      m_workspace(workspace),
      m_onDone(std::move(onDone)),
      m_icon(new QLabel),
      m_heading(plainLabel({}, "heading")),
      m_help(plainLabel({}, "dim")),
      m_entityPage(new QWidget),
      m_levelPage(new LevelPage{workspace}),
      m_form(new QFormLayout{m_entityPage}),
      m_place(editorFor(&TileRect::x, &TileRect::y, kLeastCoordinate, kMostCoordinate, editNamed("Place"))),
      m_size(editorFor(&TileRect::w, &TileRect::h, kLeastSize, kMostTilesPerSide, editNamed("Size")))
{
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(5);
    addRow("Place", "x and y of the top left corner, in tiles.", m_place);
    addRow("Size", "Width and height, in tiles.", m_size);
    for (const FieldSpec& spec : allFields()) {
        m_fields.push_back(editorFor(spec, editNamed(qtText(spec.label))));
        addRow(qtText(spec.label), qtText(spec.help), m_fields.back());
    }

    m_help->setWordWrap(true);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* head = new QHBoxLayout;
    head->addWidget(m_icon);
    head->addWidget(m_heading, 1);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout{page};
    column->setContentsMargins(10, 4, 10, 6);
    column->addLayout(head);
    column->addWidget(m_entityPage);
    column->addWidget(m_levelPage);
    column->addWidget(m_help);
    column->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(page);
    setWidget(scroll);

    connect(&workspace, &Workspace::selectionChanged, this, [this] { refresh(); });
    connect(&workspace, &Workspace::levelChanged, this, [this] { refresh(); });
    refresh();
}

void InspectorDock::focusFirstField()
{
    show();
    raise();
    const auto shown =
        std::ranges::find_if(m_fields, [](const FieldEditor& one) { return !one.widget->isHidden(); });
    QWidget* field = m_entityPage->isHidden() || shown == m_fields.end() ? m_levelPage : shown->widget;
    auto* inner = field->findChild<QLineEdit*>();
    (inner != nullptr ? inner : field)->setFocus(Qt::TabFocusReason);
}

void InspectorDock::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
        m_onDone();
    else
        QDockWidget::keyPressEvent(event);
}

FieldEditor::OnEdit InspectorDock::editNamed(const QString& label)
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

void InspectorDock::addRow(const QString& label, const QString& help, const FieldEditor& editor)
{
    QLabel* name = plainLabel(label, "dim");
    name->setMinimumWidth(56);
    name->setToolTip(plainTip(help));
    editor.widget->setToolTip(plainTip(help));
    editor.widget->setObjectName("field " + label);
    m_form->addRow(name, editor.widget);
}

void InspectorDock::refresh()
{
    constexpr int kIconSide = 22;
    const Document* document = m_workspace.document();
    const bool selects = document != nullptr && !document->selection().empty();
    m_entityPage->setVisible(selects);
    m_levelPage->setVisible(!selects);
    if (!selects) {
        m_icon->setPixmap(
            iconOf(Symbol::Flag, theme::kCyan).pixmap({kIconSide, kIconSide}, devicePixelRatio()));
        m_heading->setText("Level");
        m_heading->setToolTip({});
        m_help->setText(document != nullptr ? counted(document->level().entities().size(), "piece") : "");
        return;
    }

    std::vector<const Entity*> entities;
    std::set<EntityType> types;
    for (const Row row : document->selection()) {
        entities.push_back(&document->entity(row));
        types.insert(entities.back()->type);
    }
    const bool alike = types.size() == 1;
    m_icon->setPixmap((alike ? iconOf(*types.begin()) : iconOf(Symbol::Prefab))
                          .pixmap({kIconSide, kIconSide}, devicePixelRatio()));
    m_heading->setText(nameOfRows(*document, document->selection()));
    m_heading->setToolTip(entities.size() == 1 ? plainTip(qtText(entities.front()->id)) : "");
    m_help->setText(alike ? qtText(specOf(*types.begin()).help) : "");
    m_place.show(entities);
    m_size.show(entities);
    for (const FieldSpec& spec : allFields()) {
        const FieldEditor& editor = m_fields[static_cast<std::size_t>(spec.field)];
        const bool shared =
            std::ranges::all_of(types, [&](EntityType type) { return specOf(type).has(spec.field); });
        m_form->setRowVisible(editor.widget, shared);
        if (shared)
            editor.show(entities);
    }
}

} // namespace weaver
