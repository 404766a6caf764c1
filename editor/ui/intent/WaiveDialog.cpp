#include "editor/ui/intent/WaiveDialog.h"

#include "editor/audit/Sentence.h"
#include "editor/tools/Words.h"
#include "editor/ui/intent/IntentEdits.h"
#include "editor/ui/intent/ProseEdit.h"
#include "editor/ui/look/Parts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace weaver {

WaiveDialog::WaiveDialog(const Level& level, const Finding& finding, QWidget* parent)
    : QDialog(parent),
      m_narrowest{finding.rule},
      m_wholeLevel(new QRadioButton{"For every " + qtText(finding.rule) + " finding in this level"})
{
    constexpr int kWidth = 440;
    setWindowTitle("Waive a Finding");
    QLabel* message = plainLabel(qtText(sentenceOf(finding.message)).left(600));
    message->setWordWrap(true);
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Cancel};
    QPushButton* waive = buttons->addButton("Waive", QDialogButtonBox::AcceptRole);
    waive->setObjectName("waive");
    waive->setEnabled(false);
    waive->setShortcut(Qt::CTRL | Qt::Key_Return);
    waive->setToolTip("Ctrl+Return");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_reason = new ProseEdit{"Why it is as it should be", [waive](const std::string& text, const QString&) {
                                 waive->setEnabled(!qtText(text).trimmed().isEmpty());
                             }};
    m_reason->setFixedHeight(5 * fontMetrics().lineSpacing());

    auto* column = new QVBoxLayout{this};
    column->addWidget(message);
    column->addSpacing(4);
    QRadioButton* chosen = m_wholeLevel;
    if (!finding.room.empty() || !finding.entities.empty()) {
        m_narrowest.entities = {finding.room.empty() ? finding.entities.front() : finding.room};
        const QString name = captionOfId(level, m_narrowest.entities.front());
        chosen = new QRadioButton{"Only for " +
                                  plainCaption(fontMetrics().elidedText(name, Qt::ElideRight, kWidth / 2))};
        column->addWidget(chosen);
    }
    column->addWidget(m_wholeLevel);
    chosen->setChecked(true);
    column->addSpacing(4);
    column->addWidget(plainLabel("The reason is shown by weaver check and in the design report.", "dim"));
    column->addWidget(m_reason);
    column->addWidget(buttons);
    setMinimumWidth(kWidth);
    m_reason->setFocus();
}

Waiver WaiveDialog::waiver() const
{
    Waiver made = m_narrowest;
    made.reason = m_reason->toPlainText().trimmed().toStdString();
    if (m_wholeLevel->isChecked())
        made.entities.clear();
    return made;
}

} // namespace weaver
