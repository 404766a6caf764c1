#include "editor/ui/pack/LevelNameDialog.h"

#include "editor/audit/Sentence.h"
#include "editor/model/Paths.h"
#include "editor/model/Templates.h"
#include "editor/model/pack/LevelFiles.h"
#include "editor/ui/exchange/Exports.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"
#include "shared/qt/QtText.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace weaver {

LevelNameDialog::LevelNameDialog(QWidget* parent, const PackDocument& pack, const std::string& name,
                                 std::filesystem::path file)
    : QDialog(parent),
      m_pack(pack),
      m_file(std::move(file)),
      m_ending(m_file.empty() ? ".level.json" : endingOfLevel(m_file)),
      m_name(new QLineEdit{qtText(name)}),
      m_stem(new QLineEdit{fromPath(levelStemOf(m_file).filename())}),
      m_note(plainLabel())
{
    setWindowTitle(m_file.empty() ? "New Level" : "Rename Level");
    setMinimumWidth(460);
    m_oldName = m_name->text();
    m_name->setObjectName("name");
    m_name->selectAll();
    m_stem->setObjectName("file");
    m_note->setObjectName("note");
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setMinimumHeight((m_file.empty() ? 2 : 3) * fontMetrics().lineSpacing() + 2);

    auto* form = new QFormLayout;
    form->addRow("Name", m_name);
    form->addRow("File", makeRow({{m_stem, 1}, {plainLabel(qtText(m_ending), "dim")}}));
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Cancel};
    m_accept = buttons->addButton(m_file.empty() ? "&Add" : "&Rename", QDialogButtonBox::AcceptRole);
    if (m_file.empty()) {
        m_template = new QComboBox;
        for (const LevelTemplate& one : levelTemplates())
            m_template->addItem(qtText(one.name));
        form->addRow("Start from", m_template);
        followName();
    } else {
        QPushButton* keep = buttons->addButton("&Keep the File's Name", QDialogButtonBox::ResetRole);
        keep->setAutoDefault(false);
        connect(keep, &QPushButton::clicked, this, [this] {
            m_stem->setText(fromPath(levelStemOf(m_file).filename()));
            m_stem->setModified(true);
            m_name->setFocus();
        });
        // Once players have the pack, the file's name changes only if it is typed in.
        m_stem->setModified(hasBeenExported(fromPath(pack.folder())));
    }
    makeColumn({{form}, {m_note, 1}, {buttons}}, this);
    m_accept->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_name, &QLineEdit::textChanged, this, [this] { followName(); });
    connect(m_stem, &QLineEdit::textChanged, this, [this] { judge(); });
    m_name->setFocus();
    judge();
}

std::string LevelNameDialog::name() const
{
    return m_name->text().trimmed().toStdString();
}

std::optional<std::string> LevelNameDialog::newName() const
{
    return m_name->text() != m_oldName ? std::optional{name()} : std::nullopt;
}

std::string LevelNameDialog::stem() const
{
    QString typed = m_stem->text();
    if (typed == fromPath(levelStemOf(m_file).filename()))
        return typed.toStdString();
    typed = typed.trimmed();
    if (typed.endsWith(qtText(m_ending), Qt::CaseInsensitive))
        typed.chop(qtText(m_ending).size());
    return typed.toStdString();
}

Level LevelNameDialog::newLevel() const
{
    Level level = levelTemplates()[static_cast<std::size_t>(m_template->currentIndex())].level();
    LevelProperties properties = level.properties();
    properties.name = name();
    applyEdit(level, {.properties = std::move(properties)});
    return level;
}

void LevelNameDialog::followName()
{
    if (m_stem->isModified())
        return;
    const std::string wished = stemForName(name());
    const bool keeps = !m_file.empty() && (!newName() || pathText(levelStemOf(m_file).filename()) == wished);
    m_stem->setText(fromPath(levelStemOf(keeps ? m_file : m_pack.freePath(wished, m_ending)).filename()));
}

void LevelNameDialog::judge()
{
    const std::filesystem::path path =
        (m_file.empty() ? m_pack.folder() : m_file.parent_path()) / pathFromText(stem() + m_ending);
    const Result<> fit = path == m_file      ? Result<>{}
                         : checkStem(stem()) ? m_pack.checkFree(path)
                                             : checkStem(stem());
    const bool moves = !m_file.empty() && path != m_file;
    m_accept->setEnabled(fit.has_value());
    m_note->setText(
        !fit    ? qtText(sentenceOf(fit.error().message))
        : moves ? "The replays move with the file. Players' best times and saved games go by the file's "
                  "name, so anyone who has played this level will find it not cleared. If the pack has "
                  "been handed out, keep the file's name."
        : m_file.empty() ? ""
                         : "The file keeps its name, so players keep their best times.");
    m_note->setStyleSheet("color: " + (!fit ? theme::kBad : moves ? theme::kWarning : theme::kDim).name());
}

} // namespace weaver
