#pragma once

#include "editor/exchange/Import.h"
#include "shared/qt/QtGeometry.h"

#include <QImage>
#include <QWidget>

namespace weaver {

/// An imported level as the preview shows it. It is made off the interface's thread.
struct ImportSketch {
    /// Where the source has one name, in the level's tiles.
    struct Places {
        std::string name;
        bool skipped = false;
        bool areObjects = false;
        std::vector<QRectF> boxes;
    };

    ImportSketch() = default;
    /// Of a source with one level.
    ImportSketch(const exchange::SourceLevel& source, const exchange::Imported& imported);

    QImage picture;
    QSizeF tiles;
    std::vector<Places> places;
};

/// The level as it would come in, with what is skipped in faint outline and one name picked out.
class ImportPreview : public QWidget {
public:
    /// `pick` is called with the name under a click, which may be empty.
    explicit ImportPreview(std::function<void(const std::string&)> pick);

    void setSketch(ImportSketch sketch);
    /// Shows these words in place of a level.
    void setMessage(const QString& message);
    void highlight(std::string name);

    const ImportSketch& sketch() const { return m_sketch; }
    QtViewport viewport() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::function<void(const std::string&)> m_pick;
    ImportSketch m_sketch;
    QString m_message;
    std::string m_highlighted;
};

} // namespace weaver
