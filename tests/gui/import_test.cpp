#include "exporters/export/export.hpp"
#include "exporters/files/file_io.hpp"
#include "tests/gui/user.hpp"

#include <QtWidgets>

using namespace lutin;
using namespace lutin::test;

namespace {

void typeInto(QWidget& field, const QString& text) {
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
}

/// Drops files, lets `adjust` work the dialog, and accepts it.
void importByDrop(
    User& user, const QStringList& paths, const std::function<void()>& adjust = [] {}) {
    user.answer([&](QWidget& dialog) {
        adjust();
        user.click("Accept the import");
        dialog.close();
    });
    user.drop(paths);
}

} // namespace

TEST_CASE("Dropping sample011's files together or one by one gives the same project") {
    const auto folder = corpusPath("sample011");
    if (!folder)
        return;
    QStringList files;
    for (const char* name : {"enemy", "sprite", "map", "pcg"})
        files.append(QString::fromStdString(*folder) + "/data_" + name + ".asm");
    User user;
    importByDrop(user, files);
    const Project together = user.project();
    CHECK(together.msx.levels[0].spawnPoints.size() == 16);
    CHECK(user.document().history().count() == 1);
    user.press("Ctrl+Z");
    for (const QString& file : files)
        importByDrop(user, {file});
    CHECK((user.project() == together));
}

TEST_CASE("A sprite sheet dropped on a new project is cut as the dialog says") {
    const auto sheet = corpusPath("cpc/png/mrog-spritesheet");
    if (!sheet)
        return;
    User user;
    user.press("Ctrl+N");
    importByDrop(user, {QString::fromStdString(*sheet + ".png")}, [&] {
        typeInto(user.find("Cell width"), "16");
        typeInto(user.find("Cell height"), "16");
        typeInto(user.find<QLineEdit>("Inks"), "0 2 3 4 6 9 12 13 15 16 17 18 20 24 25 26");
    });
    CHECK(required(renderExport(user.project(), {.file = "a.bin", .tables = {"pixels"}})) ==
          required(readFile(*sheet + ".expected.bin")));
}

TEST_CASE("A binary's width is stepped until its picture appears, and the import is one undo step") {
    User user;
    required(writeFile(user.path("a.bin").toStdString(), Bytes{0xC0, 0, 0, 0xC0, 0, 0, 0xC0, 0, 0, 0xC0, 0, 0}));
    required(writeFile(user.path("b.bin").toStdString(), Bytes{1, 2, 3, 4}));
    importByDrop(user, {user.path("a.bin")}, [&] {
        CHECK(user.find<QSpinBox>("Width").value() == 3);
        QTest::keyClick(&user.find("Width"), Qt::Key_Up);
    });
    const Project first = user.project();
    CHECK(first.cpc.sprites.at(0).width() == 8);
    CHECK(first.cpc.sprites[0].height() == 3);
    importByDrop(user, {user.path("b.bin")});
    const Project second = user.project();
    CHECK(second.cpc.sprites.size() == 2);
    user.press("Ctrl+Z");
    CHECK((user.project() == first));
    user.press("Ctrl+Z");
    CHECK(user.project().cpc.sprites.empty());
    user.press("Ctrl+Shift+Z");
    user.press("Ctrl+Shift+Z");
    CHECK((user.project() == second));
}

TEST_CASE("Excess tiles block an import, are listed, and are merged by the button") {
    User user;
    QImage image(256, 72, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(
                x, y, (std::min(y / 8 * 32 + x / 8, 257) >> (x % 8 + y % 2 * 8) & 1) != 0 ? 0xFFFFFFFF : 0xFF000000);
    REQUIRE(image.save(user.path("cave.png")));
    importByDrop(user, {user.path("cave.png")}, [&] {
        CHECK_FALSE(user.find("Accept the import").isEnabled());
        CHECK(user.find<QLabel>("Import obstacle").text().contains("258/256"));
        CHECK(user.find<QListWidget>("Flaws").count() == 2);
        user.click("Merge the Most Alike");
    });
    CHECK(user.project().msx.characters.size() == 256);
    CHECK(user.project().msx.levels[0].map.height() == 9);
}
