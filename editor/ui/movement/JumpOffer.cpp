#include "editor/ui/movement/JumpOffer.h"

#include "editor/audit/Sentence.h"
#include "editor/tools/Words.h"
#include "editor/ui/intent/IntentEdits.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"

#include <QDockWidget>
#include <QLabel>
#include <QPushButton>

namespace weaver {

JumpOffer::JumpOffer(Workspace& workspace, QDockWidget& dock)
    : m_workspace(workspace), m_dock(dock), m_words(plainLabel()), m_button(new QPushButton)
{
    setObjectName("offer");
    setStyleSheet(QString{"#offer { background: %1; border-radius: 6px; margin: 4px 6px; }"
                          "QPushButton { background: %2; border-color: %3; }"}
                      .arg(theme::kRaised.name(), theme::kChosen.name(), theme::kCyan.name()));
    m_words->setWordWrap(true);
    m_button->setObjectName("take the jump");
    m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_button->setFocusPolicy(Qt::TabFocus);
    makeColumn({{m_words}, {m_button}}, this)->setContentsMargins(8, 6, 8, 8);
    hide();
    connect(m_button, &QPushButton::clicked, this, [this] { take(); });
    connect(&workspace, &Workspace::analysisChanged, this, [this] { refresh(); });
}

const LeastJump* JumpOffer::offer() const
{
    if (m_workspace.current() == nullptr)
        return nullptr;
    const std::optional<LeastJump>& jump = m_workspace.current()->prover().proving().leastJump;
    return jump && jump->win ? &*jump : nullptr;
}

void JumpOffer::refresh()
{
    const LeastJump* jump = offer();
    if (jump != nullptr) {
        OpenLevel& open = *m_workspace.current();
        m_words->setText(qtText(sentenceOf(jump->describe())));
        m_button->setText(qtText(jump->win->label()));
        if (isHidden() && open.file().source().isEmpty() && open.analyst().revision() == 0)
            m_dock.raise();
    }
    setVisible(jump != nullptr);
}

void JumpOffer::take()
{
    if (offer() == nullptr)
        return;
    // A copy, because the edit drops the offer.
    const WinningJump win = *offer()->win;
    m_workspace.current()->prover().suggestRoute(win.route);
    editProperties(m_workspace, qtText(win.label()),
                   [&](LevelProperties& level) { level.rules.actors = win.figures; });
}

} // namespace weaver
