#include "app/gui/assets/assets_panel.hpp"

#include "app/gui/assets/asset_list.hpp"
#include "app/gui/widgets/parts.hpp"

namespace lutin::gui {

AssetsPanel::AssetsPanel(Document& document) : QSplitter(Qt::Vertical) {
    using enum AssetList::Style;
    const bool cpc = document.isCpc();
    auto* art = cpc ? new AssetList(document, spriteAssets(document), Rows)
                    : new AssetList(document, tileAssets(document), Sheet);
    auto* fixed = new AssetList(document, cpc ? shotAssets(document) : poseAssets(document), Sheet);
    fixed->setVisibleRows(1);
    auto* levels = new AssetList(document, levelAssets(document), Rows);

    addWidget(packed(Qt::Vertical, {art, makeRule(Qt::Horizontal), fixed}, art));
    addWidget(levels);
    setAccessibleName(tr("Assets"));
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    setSizes({400, 160});
    setMinimumWidth(184);

    menus_ = {new QMenu(cpc ? tr("&Sprite") : tr("T&ile"), this), new QMenu(tr("&Level"), this)};
    menus_[0]->addActions(art->commands());
    menus_[1]->addActions(levels->commands());
}

} // namespace lutin::gui
