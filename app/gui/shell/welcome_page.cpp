#include "app/gui/shell/welcome_page.hpp"

#include "app/gui/look/images.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/look/tile_set.hpp"
#include "app/gui/shell/menu_text.hpp"
#include "app/gui/widgets/parts.hpp"
#include "exporters/examples.hpp"

#include <QApplication>
#include <QDir>
#include <QFileInfo>

namespace lutin::gui {
namespace {

constexpr QSize cardPicture(320, 200);

/// The arena's first screen, or the corner of the maze's first map.
QImage examplePicture(const Project& project) {
    if (project.machine == Machine::Cpc)
        return levelThumbnail(project, 0, cpc::idealPalette(project.cpc.inks));
    const Grid& map = project.msx.levels[0].map;
    TileSet tiles;
    tiles.update(project, MapKind::Maze, tms9918::defaultPalette());
    return tiles.render(map, QRect(0, 0, 20, 13) & QRect(0, 0, map.width(), map.height()), tiles.tileSize())
        .copy({QPoint(), cardPicture});
}

QToolButton* makeEntry(QAction* action) {
    QToolButton* button = makeButton(action);
    button->setText(menuText(*action).replace('&', "&&"));
    button->setAccessibleName(menuText(*action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setObjectName("entry");
    button->setIconSize({30, 20}); // the spare width parts the icon from the text
    button->setFixedWidth(250);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

} // namespace

WelcomePage::WelcomePage(ProjectFiles& files, const QList<QAction*>& actions) : files_(files) {
    setAccessibleName(tr("Welcome"));
    setFocusPolicy(Qt::ClickFocus);
    QList<QWidget*> cards;
    for (const std::string& name : exampleNames())
        cards.append(makeExampleCard(name));
    QWidget* row = packed(Qt::Horizontal, cards);
    row->layout()->setSpacing(14);
    QWidget* examples = packed(Qt::Vertical, {makeHeading(tr("Examples")), row,
                                              makeNote(tr("You can also drop a project, assembler source or a sprite "
                                                          "sheet anywhere in this window."))});
    examples->layout()->setSpacing(8);

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(28);
    grid->setVerticalSpacing(26);
    grid->addWidget(makeBanner(), 1, 1, 1, 2);
    grid->addWidget(makeStartColumn(actions), 2, 1, Qt::AlignTop);
    grid->addWidget(examples, 2, 2, Qt::AlignTop);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(3, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(3, 1);
}

QWidget* WelcomePage::makeBanner() const {
    auto* logo = new QLabel;
    logo->setPixmap(icon("lutin").pixmap(QSize(64, 64), devicePixelRatio()));
    auto* name = new QLabel("Lutin");
    QFont font = name->font();
    font.setPointSizeF(font.pointSizeF() * 2.6);
    font.setBold(true);
    name->setFont(font);
    QWidget* words = packed(
        Qt::Vertical, {name, makeNote(tr("Draw, place, play and export games for the Amstrad CPC and the MSX1"))});
    QWidget* banner = packed(Qt::Horizontal, {logo, words}, words);
    banner->layout()->setSpacing(16);
    return banner;
}

QWidget* WelcomePage::makeStartColumn(const QList<QAction*>& actions) {
    constexpr int recentShown = 5;
    QList<QWidget*> entries{makeHeading(tr("Start"))};
    for (QAction* action : actions)
        entries.append(makeEntry(action));
    QWidget* heading = makeHeading(tr("Recent"));
    heading->layout()->setContentsMargins(0, 14, 0, 0);
    entries.append(heading);
    for (const QString& path : ProjectFiles::recent().mid(0, recentShown)) {
        QAction* action = makeAction(this, QFileInfo(path).completeBaseName().replace('&', "&&"), "new", {},
                                     [this, path] { files_.open(path); });
        action->setToolTip(QDir::toNativeSeparators(path));
        entries.append(makeEntry(action));
    }
    if (entries.back() == heading)
        entries.append(makeNote(tr("Projects that you open or save are listed here.")));
    QWidget* column = packed(Qt::Vertical, entries);
    column->layout()->setSpacing(2);
    return column;
}

QToolButton* WelcomePage::makeExampleCard(const std::string& name) {
    auto* card = new QToolButton;
    card->setObjectName("card");
    card->setAccessibleName(toQt(name));
    card->setCursor(Qt::PointingHandCursor);
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setIconSize(cardPicture);
    if (const auto project = exampleProject(name)) {
        const QPixmap picture =
            QPixmap::fromImage(examplePicture(*project).scaled(cardPicture * qCeil(qApp->devicePixelRatio())));
        card->setIcon(picture);
        card->setText(
            (project->machine == Machine::Cpc ? tr("%1: an arena for the Amstrad CPC") : tr("%1: a maze for the MSX1"))
                .arg(toQt(name)));
    }
    connect(card, &QToolButton::clicked, this, [this, name] { files_.openExample(name); });
    return card;
}

} // namespace lutin::gui
