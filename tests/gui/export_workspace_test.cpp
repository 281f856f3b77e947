#include "exporters/export/export.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/ocp/ocp.hpp"
#include "tests/gui/user.hpp"

#include <QtWidgets>

using namespace lutin;
using namespace lutin::test;

namespace {

struct Exporter : User {
    Exporter() {
        click("invaders");
        answerWithFile("game.lutin");
        press("Ctrl+S");
        press("Ctrl+E");
    }

    bool previews(const QString& text) {
        const auto& view = find<QPlainTextEdit>("Export preview");
        return QTest::qWaitFor([&] { return view.toPlainText().contains(text); });
    }

    void choose(const QString& name, const QString& start) { QTest::keyClicks(&find<QComboBox>(name), start); }
    void toggle(const QString& name) { QTest::keyClick(&find<QCheckBox>(name), Qt::Key_Space); }

    void tickTable(const QString& label) {
        auto& tables = find<QTreeWidget>("Tables");
        tables.setCurrentItem(tables.findItems(label, Qt::MatchRecursive).at(0));
        QTest::keyClick(&tables, Qt::Key_Space);
        QTest::qWait(1);
    }

    std::string contentOf(const QString& name) {
        return std::string(asText(required(readFile(path(name).toStdString()))));
    }
};

} // namespace

TEST_CASE_METHOD(Exporter, "Options chosen in the window are previewed, and written on saving") {
    REQUIRE(previews("SPRITE_TABLE:"));
    tickTable("compiled");
    choose("Masks", "i");
    choose("Dialect", "ras");
    toggle("Write on every save");
    REQUIRE(previews("db #"));
    const ExportSettings settings = project().exports.at(0);
    CHECK((settings.tables[0] == "compiled" && settings.layout.masks == Masks::Interleaved));
    CHECK(find<QTreeWidget>("Tables").findItems("compiled", Qt::MatchExactly).at(0)->child(0)->text(1).endsWith("µs"));
    CHECK_FALSE(QFile::exists(path("game.asm")));
    press("Ctrl+S");
    CHECK(contentOf("game.asm") == asText(required(renderExport(project(), settings))));
}

TEST_CASE_METHOD(Exporter, "One sprite is chosen for an Art Studio window, shown as a picture, and written") {
    auto& formats = find<QComboBox>("Format");
    while (formats.currentText() != "Art Studio window")
        QTest::keyClick(&formats, Qt::Key_Down);
    auto& list = find<QTreeWidget>("Tables");
    REQUIRE(QTest::qWaitFor([&] { return !list.findItems("moth", Qt::MatchExactly).isEmpty(); }));
    CHECK(find("Exported picture").isVisible());
    const QPoint place = list.visualItemRect(list.findItems("moth", Qt::MatchExactly).at(0)).center();
    QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, place);
    press("Ctrl+E");
    const Sprite moth = *std::ranges::find(project().cpc.sprites, "moth", &Sprite::name);
    CHECK(QDir(path("")).entryList({"*.win"}).size() == sizeOf(moth.frames));
    CHECK((required(ocp::readWindow(asBytes(contentOf("game.win")), 0)) == moth.frames[0].pens));
}

TEST_CASE_METHOD(Exporter, "The window asks before replacing the user's source, and can update it instead") {
    required(writeFile(path("game.asm").toStdString(), asBytes("SCREEN_MODE: db 2 ; mine\n")));
    answer([](QWidget& box) {
        QTest::mouseClick(static_cast<QMessageBox&>(box).button(QMessageBox::No), Qt::LeftButton);
    });
    press("Ctrl+E");
    CHECK(contentOf("game.asm") == "SCREEN_MODE: db 2 ; mine\n");
    choose("Format", "my");
    CHECK(previews("db 0 ; mine"));
    press("Ctrl+E");
    CHECK(contentOf("game.asm") == "SCREEN_MODE: db 0 ; mine\n");
}
