#include "app/gui/document/progress.hpp"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

namespace lutin::gui {
namespace {

constexpr const char* waitName = "waitForJob";

class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget& parent, const QString& text, Cancelling cancelling)
        : QDialog(&parent), cancelling_(cancelling) {
        setObjectName("progress");
        setWindowTitle("Lutin");
        auto* label = new QLabel(text);
        label->setTextFormat(Qt::PlainText);
        auto* bar = new QProgressBar;
        bar->setAccessibleName(text);
        bar->setRange(0, 0);
        bar->setMinimumWidth(340);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->setEnabled(cancelling == Cancelling::Allowed);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->setSpacing(10);
        for (QWidget* widget : QList<QWidget*>{label, bar, buttons})
            column->addWidget(widget);
    }

    void reject() override {
        if (cancelling_ == Cancelling::Allowed)
            QDialog::reject();
    }

private:
    Cancelling cancelling_;
};

} // namespace

bool waitForJob(Background& job, QWidget& parent, const QString& label, Cancelling cancelling) {
    // A dialog that came sooner would flash. Keys and clicks of this time are kept for afterwards.
    constexpr int quietMilliseconds = 250;
    QEventLoop loop(qApp);
    loop.setObjectName(waitName);
    QObject::connect(&job, &Background::ended, &loop, &QEventLoop::quit);
    QTimer::singleShot(quietMilliseconds, &loop, &QEventLoop::quit);
    if (job.isBusy())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!job.isBusy())
        return true;
    ProgressDialog dialog(parent, label, cancelling);
    QObject::connect(&job, &Background::ended, &dialog, &QDialog::accept);
    dialog.exec();
    const bool finished = !job.isBusy();
    job.cancel();
    return finished;
}

bool isWaitingForJob() {
    return qApp->findChild<QEventLoop*>(waitName, Qt::FindDirectChildrenOnly) != nullptr;
}

} // namespace lutin::gui
