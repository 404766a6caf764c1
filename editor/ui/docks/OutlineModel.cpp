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
        if (change.reordered || (change.fields && !m_search.isEmpty()) ||
            (change.properties && matchingPatterns() != m_patterns))
            refill();
    });
}

void OutlineModel::search(const QString& text)
{
    m_search = text.trimmed();
    refill();
}

Pick OutlineModel::pickOn(int line) const
{
    const auto index = static_cast<std::size_t>(line);
    return index < m_patterns.size() ? Pick{.pattern = m_patterns[index]}
                                     : Pick{m_rows[index - m_patterns.size()]};
}

int OutlineModel::lineOf(const Pick& pick) const
{
    if (pick.row == kNoRow)
        return static_cast<int>(std::ranges::find(m_patterns, pick.pattern) - m_patterns.begin());
    return static_cast<int>(std::ssize(m_patterns) +
                            (std::ranges::lower_bound(m_rows, pick.row) - m_rows.begin()));
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_patterns.size() + m_rows.size());
}

int OutlineModel::columnCount(const QModelIndex& /*parent*/) const
{
    return kLockedColumn + 1;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    const Document* document = m_workspace.document();
    if (document == nullptr)
        return {};
    const Pick pick = pickOn(index.row());
    const Pattern* pattern = pick.row == kNoRow ? findPattern(document->level(), pick.pattern) : nullptr;
    const Entity* entity =
        pick.row < document->level().entities().size() ? &document->entity(pick.row) : nullptr;
    // Between a change and its signal, the lines may be those of another level.
    if (pattern == nullptr && entity == nullptr)
        return {};
    const std::string& id = entity != nullptr ? entity->id : pattern->id;
    const bool hidden = document->has(Mark::Hidden, id);
    const QColor off = theme::faded(theme::kDim, 70);
    if (role == Qt::BackgroundRole && isSelected(*document, pick))
        return theme::kChosen;
    if (role == Qt::ForegroundRole && hidden)
        return theme::faded(theme::kDim, 130);
    if (role == Qt::DisplayRole && index.column() == kNameColumn)
        return entity != nullptr ? captionOf(*entity) + "  ·  " + numberPair(entity->rect.x, entity->rect.y)
                                 : captionOf(*pattern) + "  ·  " +
                                       numberPair(pattern->origin.first, pattern->origin.second);
    if (role == Qt::ToolTipRole)
        return QStringList{plainTip(qtText(id)), "Hide or show", "Lock or unlock"}[index.column()];
    if (role != Qt::DecorationRole)
        return {};
    if (index.column() == kHiddenColumn)
        return iconOf(Symbol::Eye, hidden ? off : theme::kDim);
    if (index.column() == kLockedColumn)
        return iconOf(Symbol::Lock, document->has(Mark::Locked, id) ? theme::kWarning : off);
    return entity != nullptr ? iconOf(entity->type) : iconOf(pattern->kind);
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

bool OutlineModel::matches(const Pattern& pattern) const
{
    const QString words =
        "pattern " + labelOf(pattern.kind) + ' ' + qtText(pattern.id) + ' ' + qtText(pattern.note);
    return words.contains(m_search, Qt::CaseInsensitive) ||
           std::ranges::any_of(pattern.items, [&](const Entity& item) { return matches(item); });
}

std::vector<std::string> OutlineModel::matchingPatterns() const
{
    std::vector<std::string> ids;
    if (const Document* document = m_workspace.document())
        for (const Pattern& pattern : document->level().properties().patterns)
            if (matches(pattern))
                ids.push_back(pattern.id);
    return ids;
}

void OutlineModel::refill()
{
    beginResetModel();
    m_patterns = matchingPatterns();
    m_rows.clear();
    if (const Document* document = m_workspace.document())
        for (Row row = 0; row < document->level().entities().size(); ++row)
            if (matches(document->entity(row)))
                m_rows.push_back(row);
    endResetModel();
}

} // namespace weaver
