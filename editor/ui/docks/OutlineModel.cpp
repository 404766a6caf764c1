#include "editor/ui/docks/OutlineModel.h"

#include "editor/tools/Words.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"

namespace weaver {

OutlineModel::OutlineModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::levelChanged, this, [this](const Change& change) {
        if (change.reordered || (change.fields && !m_search.isEmpty()))
            refill();
    });
}

void OutlineModel::search(const QString& text)
{
    m_search = text.trimmed();
    refill();
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int OutlineModel::columnCount(const QModelIndex& /*parent*/) const
{
    return kLockedColumn + 1;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    const Document* document = m_workspace.document();
    const Row row = m_rows[static_cast<std::size_t>(index.row())];
    // Between a change and its signal, the rows may be those of another level.
    if (document == nullptr || row >= document->level().entities().size())
        return {};
    const Entity& entity = document->entity(row);
    const bool hidden = document->has(Mark::Hidden, entity);
    const QColor off = theme::faded(theme::kDim, 70);
    if (role == Qt::BackgroundRole && document->isSelected(row))
        return theme::kChosen;
    if (role == Qt::ForegroundRole && hidden)
        return theme::faded(theme::kDim, 130);
    if (role == Qt::DisplayRole && index.column() == kNameColumn)
        return captionOf(entity) + "  ·  " + numberPair(entity.rect.x, entity.rect.y);
    if (role == Qt::ToolTipRole)
        return QStringList{plainTip(qtText(entity.id)), "Hide or show", "Lock or unlock"}[index.column()];
    if (role != Qt::DecorationRole)
        return {};
    if (index.column() == kHiddenColumn)
        return iconOf(Symbol::Eye, hidden ? off : theme::kDim);
    if (index.column() == kLockedColumn)
        return iconOf(Symbol::Lock, document->has(Mark::Locked, entity) ? theme::kWarning : off);
    return iconOf(entity.type);
}

bool OutlineModel::matches(const Entity& entity) const
{
    const auto holds = [&](std::string_view text) {
        return qtText(text).contains(m_search, Qt::CaseInsensitive);
    };
    return m_search.isEmpty() || holds(specOf(entity.type).label) || holds(entity.id) ||
           std::ranges::any_of(entity.stated, [&](const StatedField& field) {
               const auto* text = std::get_if<std::string>(&field.value);
               return text != nullptr && holds(*text);
           });
}

void OutlineModel::refill()
{
    beginResetModel();
    m_rows.clear();
    if (const Document* document = m_workspace.document())
        for (Row row = 0; row < document->level().entities().size(); ++row)
            if (matches(document->entity(row)))
                m_rows.push_back(row);
    endResetModel();
}

} // namespace weaver
