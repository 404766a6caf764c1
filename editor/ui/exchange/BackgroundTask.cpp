#include "editor/ui/exchange/BackgroundTask.h"

#include "editor/analysis/Deliver.h"
#include "editor/model/Worker.h"
#include "editor/ui/look/Parts.h"

#include <QProgressDialog>

namespace weaver {
namespace {

class TaskWindow : public QProgressDialog {
public:
    TaskWindow(QWidget* parent, const QString& doing) : QProgressDialog(doing + "…", "Cancel", 0, 0, parent)
    {
        setWindowTitle(doing);
        setMinimumDuration(300);
        setValue(0);
        connect(this, &QProgressDialog::canceled, this, [this] {
            worker.cancel();
            deleteLater();
        });
    }

    Worker worker;
};

} // namespace

void runInBackground(QWidget* parent, const QString& doing, const QString& failure,
                     std::function<Result<>(const std::stop_token&)> work, std::function<void()> done)
{
    auto* window = new TaskWindow{parent, doing};
    window->worker.post([=, work = std::move(work), done = std::move(done)](const std::stop_token& stop) {
        deliver(*window, stop, [=, result = work(stop)] {
            window->reset();
            if (result)
                done();
            else
                showError(parent, failure, result.error());
            window->deleteLater();
        });
    });
}

} // namespace weaver
