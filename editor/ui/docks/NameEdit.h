#pragma once

#include "editor/model/Renames.h"

#include <QWidget>

#include <functional>

class QLabel;
class QLineEdit;

namespace weaver {

class Workspace;

/// The field in which a piece, a pattern or a room is renamed. It renames on Return or when it loses the
/// focus, and Esc takes the typing back. Beneath it, it says why a name is refused, or what a rename has
/// disturbed.
class NameEdit : public QWidget {
public:
    /// Both are given the current document, the name that is shown and the one that is typed.
    struct Renamer {
        /// Why the rename would be refused, or nothing.
        std::function<std::string(const Level&, const std::string&, const std::string&)> objection;
        std::function<Result<RenameReport>(Document&, const std::string&, const std::string&)> rename;
    };

    /// `objectName` goes to the line edit.
    NameEdit(Workspace& workspace, const QString& objectName, Renamer renamer);

    /// What is being typed stays, unless this is another name.
    void showName(const std::string& name);
    void startEditing();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::string typed() const;
    std::string objection() const;
    void finish();
    void revert();
    void say(const QString& text, bool wrong);

    Workspace& m_workspace;
    Renamer m_renamer;
    std::string m_name;
    /// The document that `m_name` belongs to. Another may become current before the field loses the focus.
    const Document* m_shownIn = nullptr;
    QLineEdit* m_field;
    QLabel* m_remark;
};

/// The renamer of the inspector, for a piece or a pattern.
NameEdit::Renamer pieceRenamer();
/// `index` gives the place of the room that is shown.
NameEdit::Renamer roomRenamer(const std::function<std::size_t()>& index);

} // namespace weaver
