#include "app/gui/tidy/tidy_dialog.hpp"

#include "app/gui/document/progress.hpp"
#include "app/gui/look/images.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/art_edits.hpp"
#include "model/project/tile_edits.hpp"

#include <QDialogButtonBox>
#include <QPushButton>

namespace lutin::gui {
namespace {

/// Only the rows that are looked at are drawn: there may be hundreds, each of a whole screen.
class ClutterRow : public QListWidgetItem {
public:
    ClutterRow(const QString& text, std::function<QPixmap()> draw) : QListWidgetItem(text), draw_(std::move(draw)) {}

    QVariant data(int role) const override {
        return role == Qt::DecorationRole ? QVariant(QIcon(draw_())) : QListWidgetItem::data(role);
    }

private:
    std::function<QPixmap()> draw_;
};

} // namespace

TidyDialog::TidyDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), list_(new QListWidget) {
    setWindowTitle(tr("Tidy Up"));
    clutter_ = *runWithProgress(
        *this, tr("Looking for doubled and unused art…"),
        [project = document.project()] { return findClutter(project); }, Cancelling::Refused);
    list_->setAccessibleName(tr("Doubled and unused art"));
    list_->setIconSize({32, 32});
    list_->setSpacing(2);
    list_->setUniformItemSizes(true);
    list_->setSelectionMode(QListWidget::NoSelection);
    for (const Clutter& item : clutter_) {
        const QString name = nameOf(item.kind, item.index);
        const auto draw = [this, pixels = pixelsOf(item)] {
            return thumbnail(toTrueShape(document_.display(pixels)), list_->iconSize(), devicePixelRatio());
        };
        auto* row = new ClutterRow(item.sameAs ? tr("Merge %1 into %2").arg(name, nameOf(item.kind, *item.sameAs))
                                               : tr("Delete %1, which nothing uses").arg(name),
                                   draw);
        // Unused art may be work in progress, or be for the user's own engine.
        row->setCheckState(item.sameAs ? Qt::Checked : Qt::Unchecked);
        list_->addItem(row);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* all = buttons->addButton(tr("Tick All"), QDialogButtonBox::ResetRole);
    QPushButton* apply = buttons->addButton(tr("Tidy Up"), QDialogButtonBox::AcceptRole);
    all->setAutoDefault(false);
    for (QPushButton* button : {all, apply})
        button->setEnabled(!clutter_.empty());
    connect(all, &QPushButton::clicked, this, [this] {
        for (int row = 0; row < list_->count(); ++row)
            list_->item(row)->setCheckState(Qt::Checked);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &TidyDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &TidyDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(makeNote(clutter_.empty() ? tr("Nothing is doubled or unused.")
                                                : tr("Levels keep their look. Later tiles and sprites move up, so "
                                                     "numbers that your own code holds may need to follow.")));
    column->addWidget(list_);
    column->addWidget(buttons);
    apply->setDefault(true);
    resize(520, 420);
}

void TidyDialog::accept() {
    std::vector<Clutter> ticked;
    for (int row = 0; row < list_->count(); ++row)
        if (list_->item(row)->checkState() == Qt::Checked)
            ticked.push_back(clutter_[row]);
    auto tidied = runWithProgress(*this, tr("Tidying up…"), [project = document_.project(), ticked]() mutable {
        removeClutter(project, ticked);
        return std::move(project);
    });
    if (!tidied)
        return;
    document_.edit(tr("Tidy Up"), [&](Project& project) { project = std::move(*tidied); });
    QDialog::accept();
}

QString TidyDialog::nameOf(Clutter::Kind kind, int index) const {
    if (kind == Clutter::Kind::Character)
        return tr("character %1").arg(index);
    if (kind == Clutter::Kind::Sprite)
        return tr("sprite “%1”").arg(toQt(spritesOf(document_.project())[index].name));
    const QString name = toQt(document_.msx().tiles[index].name);
    return name.isEmpty() ? tr("tile %1").arg(index) : tr("tile %1 “%2”").arg(index).arg(name);
}

Grid TidyDialog::pixelsOf(const Clutter& item) const {
    if (item.kind == Clutter::Kind::Sprite)
        return spritesOf(document_.project())[item.index].frames[0].pens;
    const CharacterSet characters = characterSet(document_.msx());
    return item.kind == Clutter::Kind::Tile ? tileColours(characters, document_.msx().tiles[item.index])
                                            : glyphColours(characters[item.index]);
}

} // namespace lutin::gui
