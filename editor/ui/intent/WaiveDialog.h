#pragma once

#include "editor/audit/Finding.h"

#include <QDialog>

class QRadioButton;

namespace weaver {

class ProseEdit;

/// Asks why a finding is as it should be, and whether that holds for it alone or for the whole level.
class WaiveDialog : public QDialog {
public:
    WaiveDialog(const Level& level, const Finding& finding, QWidget* parent);

    /// It has a reason once the dialog is accepted.
    Waiver waiver() const;

private:
    Waiver m_narrowest;
    QRadioButton* m_wholeLevel;
    ProseEdit* m_reason = nullptr;
};

} // namespace weaver
