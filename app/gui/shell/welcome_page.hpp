#pragma once

#include "app/gui/shell/project_files.hpp"

#include <QToolButton>

namespace lutin::gui {

/// The window's content while no project is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// The actions start and open projects.
    WelcomePage(ProjectFiles& files, const QList<QAction*>& actions);

private:
    QWidget* makeBanner() const;
    QWidget* makeStartColumn(const QList<QAction*>& actions);
    QToolButton* makeExampleCard(const std::string& name);

    ProjectFiles& files_;
};

} // namespace lutin::gui
