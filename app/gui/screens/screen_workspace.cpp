#include "app/gui/screens/screen_workspace.hpp"

#include "app/gui/assets/asset_list.hpp"
#include "app/gui/look/images.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/base/reorder.hpp"
#include "model/project/art_edits.hpp"

namespace lutin::gui {
namespace {

template <class AnyProject>
auto& screenName(AnyProject& project, int screen) {
    return visitScreens(
        project, [screen](auto& screens) -> auto& { return screens[screen].name; });
}

AssetKind screenAssets(const Document& document) {
    const Project& shown = document.project();
    const auto add = [](Project& project, Selection& selection) {
        selection.screen = screenCount(project);
        return appendScreen(project, QObject::tr("screen %1").arg(selection.screen + 1).toStdString(), std::nullopt);
    };
    const auto duplicate = [](Project& project, Selection& selection) {
        const int model = std::exchange(selection.screen, screenCount(project));
        return appendScreen(project, copyName(screenName(project, model)), model);
    };
    const auto remove = [](Project& project, Selection& selection) {
        visitScreens(project, [&](auto& screens) { screens.erase(screens.begin() + selection.screen); });
        return Result<>();
    };
    return {
        .title = QObject::tr("Screens"),
        .mimeType = "application/x-lutin-screen",
        .home = View::Screens,
        .count = [&shown] { return screenCount(shown); },
        .current = [](const Selection& now) { return now.screen; },
        .choose = [](Selection& selection, int screen) { selection.screen = screen; },
        .name = [&shown](int screen) { return toQt(screenName(shown, screen)); },
        .detail = [](int screen) { return QObject::tr("screen %1").arg(screen + 1); },
        .image = [&document, &shown](int screen) { return toTrueShape(document.display(screenPixels(shown, screen))); },
        .add = {QObject::tr("New Screen"), {}, add},
        .duplicate = {QObject::tr("Duplicate Screen"), {}, duplicate},
        .remove = {QObject::tr("Delete Screen"), Qt::Key_Delete, remove},
        .move = [](Project& project, int from,
                   int to) { visitScreens(project, [=](auto& screens) { moveElement(screens, from, to); }); },
    };
}

} // namespace

ScreenWorkspace::ScreenWorkspace(Document& document)
    : DrawingWorkspace(document, View::Screens, tr("Screens"), "screens", tr("Screen canvas")),
      form_(new Form(document)) {
    canvas().setHint(tr("There are no whole screens yet. Press + below to draw a title or loading picture for your own "
                        "program. Lutin's own games do not need one."));
    auto* screens = new AssetList(document, screenAssets(document), AssetList::Style::Strip);
    setDrawingPage(screens, false);
    addSubmenu(tr("Screens"), screens->commands());
    form_->addText(fieldAt<std::string>(
        document, tr("Name"),
        {}, [&document](auto& project) -> auto& { return screenName(project, document.selection().screen); }));
    bytesView()->setContentsMargins({});
    preview()->setFixedHeight(110);
    details_ = packed(Qt::Vertical, {makeHeading(tr("Screen")), preview(), form_});
    details_->layout()->setSpacing(5);
    parts_.sidePanel = makeColumn({penPanel(), details_, bytesView()}, bytesView());
}

void ScreenWorkspace::refresh() {
    const bool exists = screenCount(document().project()) > 0;
    setSurface(exists ? std::optional(surface()) : std::nullopt);
    form_->refreshIf(exists);
    details_->setVisible(exists);
}

Surface ScreenWorkspace::surface() const {
    const Project& shown = document().project();
    const int screen = document().selection().screen;
    Surface surface;
    if (document().isCpc()) {
        surface = cpcSurface(shown, [screen](const Project& project) { return project.cpc.screens[screen].pens; });
        surface.describe = [&shown](Point pixel) {
            return tr("address %1").arg(hexText(cpc::screenAddress({pixel.x / groupWidth(shown), pixel.y}), 4));
        };
    } else {
        surface = twoColourSurface(shown, [screen](const Project& project) { return project.msx.screens[screen]; });
        surface.describe = [](Point pixel) {
            return tr("bank %1, character %2").arg(pixel.y / 64).arg(pixel.y / 8 % 8 * 32 + pixel.x / 8);
        };
    }
    surface.paint = [screen](Project& project, const Patch& patch) {
        paintScreen(project, screen, patch);
        return Result<>();
    };
    return surface;
}

} // namespace lutin::gui
