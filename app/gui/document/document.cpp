#include "app/gui/document/document.hpp"

#include "model/hardware/palettes.hpp"
#include "model/project/project_delta.hpp"

#include <QFileInfo>

namespace lutin::gui {

/// Every edit: undo and redo are the same swap.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, Gesture before, const void* mergeKey)
        : QUndoCommand(before.name), document_(document), delta_(std::move(before.project), document.project_),
          before_(before.selection), after_(document.selection_), mergeKey_(mergeKey) {}

    void undo() override { swap(before_); }

    void redo() override {
        // The stack calls this on receiving a step that has been made already.
        if (std::exchange(pushed_, true))
            swap(after_);
    }

    int id() const override { return mergeKey_ == nullptr ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Step*>(command);
        if (next.mergeKey_ != mergeKey_ || next.before_ != after_)
            return false;
        Project original = document_.project_;
        ProjectDelta(next.delta_).swapWith(original);
        delta_.swapWith(original);
        setObsolete(original == document_.project_);
        delta_ = ProjectDelta(std::move(original), document_.project_);
        after_ = next.after_;
        return true;
    }

private:
    void swap(const Selection& selection) {
        document_.cancelGesture();
        delta_.swapWith(document_.project_);
        document_.setSelection(selection);
        document_.announceChange();
    }

    Document& document_;
    ProjectDelta delta_;
    Selection before_;
    Selection after_;
    const void* mergeKey_;
    bool pushed_ = false;
};

Document::Document(Project project, QString path, QString name, QByteArray diskStamp)
    : project_(std::move(project)), path_(std::move(path)), name_(std::move(name)), diskStamp_(std::move(diskStamp)) {
    constexpr int checkMilliseconds = 60;
    selection_.view = isCpc() ? View::Sprites : View::Level;
    selection_.picture = isCpc() ? Part::Sprites : Part::Player;
    // A first stroke with tile 0 would paint floor on floor.
    selection_.tile = sizeOf(msx().tiles) > 1 ? 1 : 0;
    checkDelay_.setSingleShot(true);
    checkDelay_.setInterval(checkMilliseconds);
    connect(&checkDelay_, &QTimer::timeout, this, [this] {
        checking_.start([project = gesture_ ? gesture_->project : project_] { return check(project); },
                        [this](const std::vector<Problem>& problems) { listProblems(problems); });
    });
    checkDelay_.start();
}

void Document::setColourView(int view) {
    if (std::exchange(colourView_, view) != view)
        emit changed();
}

Display Document::display(Grid pixels) const {
    if (!isCpc())
        return {std::move(pixels), tms9918::publishedPalettes()[colourView_].colours};
    return {std::move(pixels), cpc::shownPalette(cpc().inks, static_cast<cpc::Monitor>(colourView_)),
            cpc::pixelAspect(cpc().mode)};
}

QString Document::name() const {
    return path_.isEmpty() ? name_ : QFileInfo(path_).completeBaseName();
}

void Document::markSaved(const QString& path, const QByteArray& stamp) {
    path_ = QFileInfo(path).absoluteFilePath();
    diskStamp_ = stamp;
    history_.setClean();
    emit saved();
}

void Document::edit(const QString& name, const std::function<void(Project&)>& change, const void* mergeKey) {
    const auto neverFails = [&](Project& project, Selection&) {
        change(project);
        return Result<>();
    };
    tryEdit(name, neverFails, mergeKey);
}

bool Document::tryEdit(const QString& name, const Change& change, const void* mergeKey) {
    endGesture();
    Project project = project_;
    Selection selection = selection_;
    if (const auto done = change(project, selection); !done) {
        emit refused(QString::fromStdString(done.error().text()));
        return false;
    }
    Gesture before{name, std::exchange(project_, std::move(project)), selection_};
    setSelection(selection);
    record(std::move(before), mergeKey);
    return true;
}

void Document::beginGesture(const QString& name) {
    endGesture();
    gesture_ = Gesture{name, project_, selection_};
}

void Document::updateGesture(const Change& change) {
    if (!gesture_)
        return;
    Project project = gesture_->project;
    Selection selection = gesture_->selection;
    if (const auto done = change(project, selection); !done) {
        emit refused(QString::fromStdString(done.error().text()));
        return;
    }
    project_ = std::move(project);
    setSelection(selection);
    emit previewed();
}

void Document::endGesture() {
    if (auto before = std::exchange(gesture_, std::nullopt))
        record(std::move(*before), nullptr);
}

void Document::cancelGesture() {
    if (auto before = std::exchange(gesture_, std::nullopt)) {
        project_ = std::move(before->project);
        setSelection(before->selection);
        emit changed();
    }
}

void Document::select(const Selection& selection) {
    if (selection == selection_)
        return;
    endGesture();
    setSelection(selection);
    emit selectionChanged();
}

void Document::setMeasuredProblem(const std::optional<Problem>& problem) {
    if (std::exchange(measuredProblem_, problem) != problem)
        checkDelay_.start();
}

void Document::record(Gesture before, const void* mergeKey) {
    if (before.project != project_)
        history_.push(new Step(*this, std::move(before), mergeKey));
    announceChange();
}

void Document::setSelection(const Selection& selection) {
    if (selection.level != selection_.level)
        cursorCell_.reset();
    selection_ = validSelection(selection, project_);
}

void Document::listProblems(std::vector<Problem> problems) {
    if (measuredProblem_ && measuredProblem_->level < levelCount(project_))
        problems.push_back(*measuredProblem_);
    if (problems != problems_) {
        problems_ = std::move(problems);
        emit problemsChanged();
    }
}

void Document::announceChange() {
    checking_.cancel();
    checkDelay_.start();
    emit changed();
}

} // namespace lutin::gui
