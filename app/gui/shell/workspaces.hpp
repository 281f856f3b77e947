#pragma once

#include "app/gui/shell/workspace.hpp"

namespace lutin::gui {

/// What a tab needs to know of a workspace that may not have been made yet.
struct WorkspaceKind {
    View view;
    QString title;
    QString iconName;
    Qt::Key key; ///< with Ctrl
    Workspace* (*make)(Document&);
    /// It has parts that serve whichever workspace is shown, so it is made at once. The others are made on being shown.
    bool servesAll = false;
};

/// For the document's machine, in the order of their tabs.
std::vector<WorkspaceKind> workspaceKinds(const Document& document);

} // namespace lutin::gui
