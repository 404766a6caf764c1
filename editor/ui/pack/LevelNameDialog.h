#pragma once

#include "editor/model/pack/PackDocument.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace weaver {

/// Asks for a level's name and its file's. The file's follows the level's until it is typed in itself.
class LevelNameDialog : public QDialog {
public:
    /// `file` is that of a level to rename. With none it is for a new level, and also offers the templates.
    LevelNameDialog(QWidget* parent, const PackDocument& pack, const std::string& name,
                    std::filesystem::path file = {});

    std::string name() const;
    /// None unless it was changed.
    std::optional<std::string> newName() const;
    std::string stem() const;
    /// The chosen template, with the name.
    Level newLevel() const;

private:
    void followName();
    void judge();

    const PackDocument& m_pack;
    std::filesystem::path m_file;
    std::string m_ending;
    QString m_oldName;
    QLineEdit* m_name;
    QLineEdit* m_stem;
    QComboBox* m_template = nullptr;
    QLabel* m_note;
    QPushButton* m_accept = nullptr;
};

} // namespace weaver
