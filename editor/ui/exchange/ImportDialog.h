#pragma once

#include "editor/exchange/Import.h"
#include "editor/model/Worker.h"
#include "editor/proof/Solver.h"
#include "editor/ui/look/Parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace weaver {

class ImportPreview;
class MappingTable;

/// Shows how another program's map would come in, and lets the designer mend the mapping. The reading, each
/// preview and each verdict are worked out off the interface's thread.
class ImportDialog : public QDialog {
public:
    /// Once it is accepted, one of the two has been called: with the level, or with the folder of a saved
    /// pack.
    ImportDialog(QWidget* parent, QString path, std::function<void(Level)> takeLevel,
                 std::function<void(const QString&)> takePack);

    /// The reading begins only here, so that the dialog cannot open over the message that it has failed.
    void open() override;

private:
    void layOut();
    void showSource(std::shared_ptr<const exchange::Source> source);
    void refresh();
    void showImport(const exchange::Imported& imported);
    void showVerdict(const std::optional<Proof>& proof);
    void showFailure(const Error& error);
    /// Returns whether to import in spite of them. If not, the first one's line is picked out.
    bool confirm(std::span<const exchange::Doubt> doubts);
    void importLevel();
    void importPack();
    void savePack(std::shared_ptr<const exchange::Imported> imported);

    QString m_path;
    std::function<void(Level)> m_takeLevel;
    std::function<void(const QString&)> m_takePack;
    exchange::Mapping m_mapping;
    std::shared_ptr<const exchange::Source> m_source;
    /// None while the preview is behind the mapping.
    std::optional<Level> m_level;
    /// Of that level.
    std::vector<exchange::Doubt> m_doubts;
    /// Import was pressed meanwhile.
    bool m_wanted = false;

    QComboBox* m_levels = new QComboBox;
    QLabel* m_caution = plainLabel();
    MappingTable* m_table;
    ImportPreview* m_preview;
    QLabel* m_verdict = plainLabel({}, "heading");
    QLabel* m_reason = plainLabel();
    QPlainTextEdit* m_notes = new QPlainTextEdit;
    QCheckBox* m_guess = new QCheckBox{"&Guess what I have not chosen"};
    QPushButton* m_pack = new QPushButton{"Import All as a &Pack…"};
    QPushButton* m_import = new QPushButton{"&Import"};
    Worker m_worker;
};

} // namespace weaver
