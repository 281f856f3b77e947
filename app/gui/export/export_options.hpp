#pragma once

#include "app/gui/widgets/form.hpp"

namespace lutin::gui {

/// The current export's file and options. Those that its format and tables have no use for are hidden.
class ExportOptions : public QWidget {
    Q_OBJECT

public:
    ExportOptions(Document& document, QAction* chooseFile);

    void refresh();

private:
    using Applies = std::function<bool(const ExportSettings&)>;

    Form& addGroup(const QString& title, Applies applies);
    void addLayoutNote(const QString& text, Applies applies);
    template <class Find>
    Field<int> setting(const QString& label, const QString& help, Find find) const;

    void addFile(QAction* chooseFile);
    void addSource();
    void addPlacing();
    void addArtStudio();
    void addLayout();

    Document& document_;
    std::vector<std::pair<Form*, Applies>> groups_;
};

} // namespace lutin::gui
