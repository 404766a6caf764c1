#include "editor/ui/docks/NameEdit.h"

#include "editor/audit/Sentence.h"
#include "editor/tools/Words.h"
#include "editor/ui/Workspace.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"
#include "shared/level/Rename.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QStyle>
#include <QTimer>

namespace weaver {
namespace {

QString summaryOfWarnings(std::span<const std::string> warnings)
{
    constexpr std::size_t kMostShown = 3;
    QStringList lines;
    for (const std::string& warning : warnings.first(std::min(warnings.size(), kMostShown)))
        lines << qtText(warning);
    if (warnings.size() > kMostShown)
        lines << QString{"The Replays panel shows %1 more."}.arg(warnings.size() - kMostShown);
    return lines.join('\n');
}

template <class Value>
std::string refusalIn(const Result<Value>& result)
{
    return result ? "" : result.error().message;
}

} // namespace

NameEdit::NameEdit(Workspace& workspace, const QString& objectName, Renamer renamer)
    : m_workspace(workspace), m_renamer(std::move(renamer)), m_field(new QLineEdit), m_remark(plainLabel())
{
    m_field->setObjectName(objectName);
    m_field->setAccessibleName("Name");
    m_field->installEventFilter(this);
    m_remark->setObjectName(objectName + " remark");
    m_remark->setWordWrap(true);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_remark->hide();
    QBoxLayout* column = makeColumn({{m_field}, {m_remark}}, this);
    column->setContentsMargins({});
    column->setSpacing(2);
    setFocusProxy(m_field);

    connect(m_field, &QLineEdit::textEdited, this, [this] { say(qtText(sentenceOf(objection())), true); });
    connect(m_field, &QLineEdit::editingFinished, this, &NameEdit::finish);
}

void NameEdit::showName(const std::string& name)
{
    const bool sameLevel = std::exchange(m_shownIn, m_workspace.document()) == m_workspace.document();
    if (std::exchange(m_name, name) != name || !sameLevel)
        revert();
}

void NameEdit::startEditing()
{
    m_field->setFocus();
    m_field->selectAll();
}

bool NameEdit::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The first click selects the whole name, so that typing replaces it. The press itself would undo that.
    if (event->type() == QEvent::FocusIn &&
        static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason)
        QTimer::singleShot(0, m_field, [this] {
            if (!m_field->isModified())
                m_field->selectAll();
        });
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    // With nothing typed, Undo and Redo are the level's.
    if (event->type() == QEvent::ShortcutOverride)
        return !m_field->isModified() &&
               (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    if (key->key() == Qt::Key_Escape)
        revert();
    // A refused name stays, to be corrected.
    return (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) && !objection().empty();
}

std::string NameEdit::typed() const
{
    return m_field->text().trimmed().toStdString();
}

std::string NameEdit::objection() const
{
    const Document* document = m_workspace.document();
    return document != nullptr && m_field->isModified()
               ? m_renamer.objection(document->level(), m_name, typed())
               : "";
}

void NameEdit::finish()
{
    Document* document = m_workspace.document();
    if (document == nullptr || document != m_shownIn || !m_field->isModified())
        return;
    // Copies, since the rename shows the new name here.
    const std::string from = m_name;
    const std::string to = typed();
    revert();
    if (from == to)
        return;
    const Result<RenameReport> report = m_renamer.rename(*document, from, to);
    if (!report) {
        emit m_workspace.announced("Not renamed: " + qtText(report.error().message) + '.');
        return;
    }
    say(summaryOfWarnings(report->warnings), false);
    const QString replays =
        report->replaysChanged > 0 ? ", here and in " + counted(report->replaysChanged, "replay") : "";
    emit m_workspace.announced("Renamed to \"" + qtText(to) + '"' + replays + ". " +
                               qtText(report->warnings.empty() ? "" : report->warnings.front()));
}

void NameEdit::revert()
{
    m_field->setText(qtText(m_name));
    m_field->setCursorPosition(0);
    say({}, false);
}

void NameEdit::say(const QString& text, bool wrong)
{
    // Restyling is slow, and the inspector shows another name at each click.
    if (text.isEmpty() && m_remark->isHidden())
        return;
    m_field->setProperty("wrong", wrong && !text.isEmpty());
    m_field->style()->polish(m_field);
    m_remark->setStyleSheet("color: " + (wrong ? theme::kBad : theme::kWarning).name());
    m_remark->setText(text);
    m_remark->setVisible(!text.isEmpty());
}

NameEdit::Renamer pieceRenamer()
{
    return {[](const Level& level, const std::string& from, const std::string& to) {
                return refusalIn(renamePiece(level, from, to));
            },
            renamePieceIn};
}

NameEdit::Renamer roomRenamer(const std::function<std::size_t()>& index)
{
    // The field also finishes as it loses the focus, which it may do because its room has gone.
    const auto isThere = [index](const Level& level, const std::string& name) {
        const std::vector<Room>& rooms = level.properties().rooms;
        return index() < rooms.size() && rooms[index()].name == name;
    };
    return {[=](const Level& level, const std::string& from, const std::string& to) {
                return isThere(level, from) ? refusalIn(renameRoom(level, index(), to)) : "";
            },
            [=](Document& document, const std::string& from, const std::string& to) -> Result<RenameReport> {
                if (!isThere(document.level(), from))
                    return fail({"the room has gone"});
                return renameRoomIn(document, index(), to);
            }};
}

} // namespace weaver
