#include "editor/ui/patterns/ItemRows.h"

#include "editor/tools/Copies.h"
#include "editor/tools/Words.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/PieceIcons.h"
#include "editor/ui/patterns/PatternActions.h"
#include "shared/level/Limits.h"
#include "shared/level/PatternCatalogue.h"

#include <QFormLayout>
#include <QToolButton>

namespace weaver {
namespace {

/// A fresh one of that type, with those of the item's fields that it has too.
Entity retyped(const Entity& item, EntityType type)
{
    if (item.type == type)
        return item;
    Entity fresh = freshEntity(type);
    for (const auto& [field, value] : item.stated)
        if (specOf(type).has(field))
            fresh.set(field, value);
    return fresh;
}

} // namespace

ItemRows::ItemRows(Workspace& workspace, QFormLayout& form)
    : m_workspace(workspace),
      m_form(form),
      m_add(rowButton(Symbol::Plus, "Add an item to choose from")),
      m_remove(rowButton(Symbol::Cross, "Remove this item")),
      m_size(editorFor(&TileRect::w, &TileRect::h, kLeastSize, kMostTilesPerSide, editNamed("Item Size")))
{
    for (const TypeSpec& spec : allTypes())
        if (!spec.isActor)
            m_type->addItem(iconOf(spec.type), qtText(spec.label), static_cast<int>(spec.type));
    m_type->setMaxVisibleItems(m_type->count());
    m_type->setObjectName("item type");
    addFieldRow(form, "Choice", "Each instance is one of these items, at random.",
                inOneRow({m_choice, m_remove}));
    addFieldRow(form, "Item", "What is repeated.", inOneRow({m_type, m_add}));
    addFieldRow(form, "Item size", "Width and height, in tiles.", m_size.widget);
    for (const FieldSpec& spec : allFields()) {
        m_fields.push_back(editorFor(spec, editNamed("Item " + qtText(spec.label))));
        addFieldRow(form, qtText(spec.label), qtText(spec.help), m_fields.back().widget);
        m_fields.back().widget->setObjectName("item " + qtText(spec.label));
    }

    QObject::connect(m_choice, &QComboBox::activated, m_choice,
                     [this](int index) { choose(static_cast<std::size_t>(index)); });
    QObject::connect(m_type, &QComboBox::activated, m_type, [this] {
        const auto type = static_cast<EntityType>(m_type->currentData().toInt());
        editNamed("Item")([&](Entity& item) { item = retyped(item, type); });
    });
    QObject::connect(m_add, &QToolButton::clicked, m_add, [this] {
        changeSelectedPatterns(m_workspace, "Add Item", [this](Pattern& pattern) {
            pattern.items.push_back(pattern.items.back());
            m_index = pattern.items.size() - 1;
        });
    });
    QObject::connect(m_remove, &QToolButton::clicked, m_remove, [this] {
        changeSelectedPatterns(m_workspace, "Remove Item", [this](Pattern& pattern) {
            if (pattern.items.size() > 1 && m_index < pattern.items.size())
                pattern.items.erase(pattern.items.begin() + static_cast<std::ptrdiff_t>(m_index));
        });
    });
}

void ItemRows::show(const Pattern& pattern)
{
    const bool any = !pattern.items.empty();
    m_index = any ? std::min(m_index, pattern.items.size() - 1) : 0;
    const Entity* item = any ? &pattern.items[m_index] : nullptr;
    m_form.setRowVisible(m_choice->parentWidget(), pattern.items.size() > 1);
    m_form.setRowVisible(m_type->parentWidget(), any);
    m_form.setRowVisible(m_size.widget, any && (specOf(item->type).stretches || item->rect != TileRect{}));
    for (const FieldSpec& spec : allFields()) {
        const FieldEditor& editor = m_fields[static_cast<std::size_t>(spec.field)];
        // The pattern has a note and an outline group of its own.
        const bool has = any && spec.field != Field::Note && spec.field != Field::OutlineGroup &&
                         specOf(item->type).has(spec.field);
        m_form.setRowVisible(editor.widget, has);
        if (has)
            editor.show({&item, 1});
    }
    if (!any)
        return;
    m_size.show({&item, 1});
    m_add->setVisible(specOf(pattern.kind).random);
    m_type->setCurrentIndex(m_type->findData(static_cast<int>(item->type)));
    m_choice->clear();
    for (const Entity& one : pattern.items)
        m_choice->addItem(QString{"%1 of %2: "}.arg(m_choice->count() + 1).arg(pattern.items.size()) +
                          qtText(specOf(one.type).label));
    m_choice->setCurrentIndex(static_cast<int>(m_index));
}

FieldEditor::OnEdit ItemRows::editNamed(const QString& label)
{
    return [this, label](const std::function<void(Entity&)>& change) {
        const auto changeItem = [&](Pattern& pattern) {
            if (m_index < pattern.items.size())
                change(pattern.items[m_index]);
        };
        changeSelectedPatterns(m_workspace, "Set " + label, changeItem, true);
    };
}

void ItemRows::choose(std::size_t index)
{
    m_index = index;
    if (const Document* document = m_workspace.document();
        document != nullptr && !document->selectedPatterns().empty())
        show(*findPattern(document->level(), document->selectedPatterns().front()));
}

} // namespace weaver
