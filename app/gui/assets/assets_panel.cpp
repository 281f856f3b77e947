#include "app/gui/assets/assets_panel.hpp"

#include "app/gui/assets/asset_list.hpp"
#include "app/gui/tidy/tidy_dialog.hpp"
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

    QList<QWidget*> lists{art, makeRule(Qt::Horizontal), fixed};
    auto* sprites = cpc ? nullptr : new AssetList(document, spriteAssets(document), Sheet);
    if (sprites != nullptr) {
        sprites->setVisibleRows(1);
        lists << makeRule(Qt::Horizontal) << sprites;
    }
    addWidget(packed(Qt::Vertical, lists, art));
    addWidget(levels);
    setAccessibleName(tr("Assets"));
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    setSizes({480, 164});
    setMinimumWidth(184);

    menus_ = {new QMenu(cpc ? tr("&Sprite") : tr("T&ile"), this), new QMenu(tr("&Level"), this)};
    menus_[0]->addActions(art->commands());
    menus_[0]->addSeparator();
    if (sprites != nullptr)
        menus_[0]->addMenu(tr("Sprites"))->addActions(sprites->commands());
    menus_[0]->addAction(makeAction(this, tr("Tidy Up Doubled and Unused Art…"), {}, {},
                                    [this, &document] { TidyDialog(document, window()).exec(); }));
    menus_[1]->addActions(levels->commands());
}

} // namespace lutin::gui
