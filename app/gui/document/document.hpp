#pragma once

#include "app/gui/document/background.hpp"
#include "app/gui/document/selection.hpp"
#include "model/base/result.hpp"

#include <QTimer>
#include <QUndoStack>

#include <functional>

namespace lutin::gui {

/// An open project, with its file, its one undo history, its problems and what is selected in it.
class Document : public QObject {
    Q_OBJECT

public:
    /// Works on a copy, which is dropped if it fails. It may also move the selection, to what it has added.
    using Change = std::function<Result<>(Project&, Selection&)>;

    /// `name` stands in for the file's until the project is saved.
    Document(Project project, QString path, QString name, QByteArray diskStamp = {});

    const Project& project() const { return project_; }
    const CpcContent& cpc() const { return project_.cpc; }
    const MsxContent& msx() const { return project_.msx; }
    bool isCpc() const { return project_.machine == Machine::Cpc; }

    /// Which of the CPC's monitors or the MSX's published palettes every workspace shows.
    int colourView() const { return colourView_; }
    void setColourView(int view);
    /// Pens or colours of this project, as that view shows them.
    Display display(Grid pixels) const;

    /// Empty until the project is saved.
    const QString& path() const { return path_; }
    QString name() const;
    bool isModified() const { return !history_.isClean(); }
    /// The project has been written to `path`, as bytes with this stamp.
    void markSaved(const QString& path, const QByteArray& stamp);
    /// The stamp of the file as it was last opened or saved.
    const QByteArray& diskStamp() const { return diskStamp_; }
    void setDiskStamp(const QByteArray& stamp) { diskStamp_ = stamp; }

    QUndoStack& history() { return history_; }
    /// One undo step, or none if nothing changes. Edits in a row with the same `mergeKey` and selection are one step.
    void edit(const QString& name, const std::function<void(Project&)>& change, const void* mergeKey = nullptr);
    /// A failure is announced by `refused`.
    bool tryEdit(const QString& name, const Change& change, const void* mergeKey = nullptr);

    /// A drag: each update starts again from the project as it was at the beginning, and the last one is kept as one
    /// undo step. Another edit ends the gesture and undo cancels it; later updates are then ignored.
    void beginGesture(const QString& name);
    void updateGesture(const Change& change);
    void endGesture();
    void cancelGesture();
    bool isInGesture() const { return gesture_.has_value(); }

    const Selection& selection() const { return selection_; }
    int level() const { return selection_.level; }
    void select(const Selection& selection);
    template <class Field, class Value>
    void select(Field Selection::*field, Value value) {
        Selection selection = selection_;
        selection.*field = value;
        select(selection);
    }

    /// The map cell, or the screen's byte column and line, that was last under the cursor in this level.
    std::optional<Point> cursorCell() const { return cursorCell_; }
    void setCursorCell(Point cell) { cursorCell_ = cell; }

    /// Brought up to date shortly after each edit.
    const std::vector<Problem>& problems() const { return problems_; }
    /// What running the Z80 build has shown. It is listed after the checker's problems until it is replaced.
    void setMeasuredProblem(const std::optional<Problem>& problem);

signals:
    /// After an edit, an undo or a redo, but not during a gesture.
    void changed();
    /// During a gesture. Only what shows the drag should listen.
    void previewed();
    /// Not sent when an edit moves the selection: `changed` covers that.
    void selectionChanged();
    void problemsChanged();
    void saved();
    void refused(const QString& cause);

private:
    class Step;
    struct Gesture {
        QString name;
        Project project;
        Selection selection;
    };

    void record(Gesture before, const void* mergeKey);
    void setSelection(const Selection& selection);
    void announceChange();
    void listProblems(std::vector<Problem> problems);

    Project project_;
    QString path_;
    QString name_;
    QByteArray diskStamp_;
    Selection selection_;
    int colourView_ = 0;
    std::optional<Point> cursorCell_;
    std::optional<Gesture> gesture_;
    std::vector<Problem> problems_;
    std::optional<Problem> measuredProblem_;
    QTimer checkDelay_;
    QUndoStack history_;
    Background checking_;
};

} // namespace lutin::gui
