#pragma once

#include "app/gui/widgets/parts.hpp"

namespace lutin::gui {

/// A tab's page that keeps its content out of the window until it is first shown. Styling and laying out pages that
/// nobody looks at would be a good part of the editor's start.
class LazyPage : public QWidget {
public:
    explicit LazyPage(QWidget* content) : content_(content) {}

protected:
    void showEvent(QShowEvent*) override {
        if (QWidget* content = content_.release()) {
            packInto(this, Qt::Vertical, {content});
            content->show();
        }
    }

private:
    std::unique_ptr<QWidget> content_;
};

} // namespace lutin::gui
