#include "tests/gui/tour.hpp"

#include "app/gui/look/language.hpp"
#include "exporters/examples.hpp"
#include "exporters/export/export.hpp"

#include <QtWidgets>

using namespace lutin;
using namespace lutin::test;

namespace {

struct Translation {
    QString source;
    QString text;
    bool isTheModels = false;
};

/// One for each plural form of each finished message.
std::vector<Translation> translationsInto(QLocale::Language language) {
    QFile file(LUTIN_SOURCE_DIR "/resources/translations/lutin_" + QLocale::languageToCode(language) + ".ts");
    REQUIRE(file.open(QIODevice::ReadOnly));
    std::vector<Translation> translations;
    Translation next;
    bool isPlural = false;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            next.isTheModels = xml.readElementText().isEmpty();
        } else if (xml.name() == u"message") {
            isPlural = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            next.source = xml.readElementText();
        } else if (xml.attributes().value("type") == u"unfinished") {
            xml.skipCurrentElement();
        } else if (xml.name() == (isPlural ? u"numerusform" : u"translation")) {
            next.text = xml.readElementText();
            translations.push_back(next);
        }
    }
    return translations;
}

/// The values that a text takes in, each with its number and format. Code also looks for the arrow and the file
/// filters.
std::set<std::string> blanksOf(const QString& text, bool isTheModels) {
    static const QRegularExpression ofTheModel(R"(\{(\d*)(:[^}]*)?\}| →)");
    static const QRegularExpression ofQt(R"(%L?\d|%[fnp]|\*\.\w+|;;|\[\*\])");
    std::set<std::string> blanks;
    int unnumbered = 0;
    bool numbered = false;
    for (const QRegularExpressionMatch& match : (isTheModels ? ofTheModel : ofQt).globalMatch(text)) {
        QString blank = match.captured();
        if (blank.startsWith('{')) {
            numbered = numbered || !match.captured(1).isEmpty();
            blank =
                (match.captured(1).isEmpty() ? QString::number(unnumbered++) : match.captured(1)) + match.captured(2);
        }
        blanks.insert(blank.toStdString());
    }
    if (numbered && unnumbered > 0)
        blanks.insert("fmt refuses a mix of {} and {0} in " + text.toStdString());
    return blanks;
}

QStringList textsOf(const QWidget& widget) {
    QStringList texts{widget.accessibleName(), widget.toolTip()};
    if (widget.inherits("QLabel") || widget.inherits("QAbstractButton"))
        texts.append(widget.property("text").toString());
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        for (int item = 0; item < box->count(); ++item)
            texts.append(box->itemText(item));
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
        for (int tab = 0; tab < tabs->count(); ++tab)
            texts.append(tabs->tabText(tab));
    return texts;
}

void checkMnemonics(const QWidget& menu) {
    std::set<QKeySequence> taken;
    for (const QAction* action : menu.actions()) {
        INFO(action->text().toStdString());
        if (const QKeySequence key = QKeySequence::mnemonic(action->text()); !key.isEmpty())
            CHECK(taken.insert(key).second);
        if (action->menu() != nullptr)
            checkMnemonics(*action->menu());
    }
}

} // namespace

TEST_CASE("A translation takes the same values as its source") {
    const auto translations = translationsInto(GENERATE(QLocale::French, QLocale::Spanish, QLocale::Japanese));
    CHECK(translations.size() > 1500);
    for (const auto& [source, text, isTheModels] : translations) {
        INFO(source.toStdString());
        CHECK(blanksOf(text, isTheModels) == blanksOf(source, isTheModels));
        CHECK(text.count('{') == text.count('}'));
    }
}

TEST_CASE("The language follows the system until the user chooses one") {
    User user;
    CHECK(gui::preferredLanguage(QLocale("fr_CA")) == QLocale::French);
    CHECK(gui::preferredLanguage(QLocale("es_MX")) == QLocale::Spanish);
    CHECK(gui::preferredLanguage(QLocale("ja_JP")) == QLocale::Japanese);
    CHECK(gui::preferredLanguage(QLocale("de_DE")) == QLocale::English);
    CHECK(gui::preferredLanguage(QLocale::c()) == QLocale::English);

    user.press("Alt+V");
    for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Up, Qt::Key_Return}) {
        REQUIRE(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), key);
    }
    CHECK(gui::preferredLanguage(QLocale("fr_FR")) == QLocale::Japanese);
}

TEST_CASE("No English is left in the translated window, and nothing is wider than it") {
    const QLocale::Language language = GENERATE(QLocale::French, QLocale::Spanish, QLocale::Japanese);
    QSet<QString> english;
    for (const Translation& translation : translationsInto(language))
        english.insert(translation.source);
    for (const Translation& translation : translationsInto(language))
        english.remove(translation.text);
    const Project invaders = required(exampleProject("invaders"));
    for (const InvaderKind& kind : invaders.cpc.kinds)
        english.remove(QString::fromStdString(kind.name));
    User user;
    gui::speak(language);
    user.restart();
    std::set<std::string> left;
    tourTheWindow(user, [&] {
        QStringList texts;
        for (const QAction* action : user.window->findChildren<QAction*>())
            texts.append(action->text());
        for (const QWidget* widget : visibleWidgets(*user.window))
            texts.append(textsOf(*widget));
        for (const QString& text : texts)
            if (english.contains(text))
                left.insert(text.toStdString());
        checkMnemonics(*user.window->menuBar());
        CHECK(user.window->minimumSizeHint().width() <= 1280);
    });
    CAPTURE(left);
    CHECK(left.empty());
}

TEST_CASE("The model's messages are translated, and exported files are not") {
    const Project project = required(exampleProject(GENERATE("invaders", "dungeon")));
    const auto source = [&] { return required(renderExport(project, {.file = "game.asm"})); };
    const Bytes inEnglish = source();
    const User user;
    gui::speak(QLocale::French);
    CHECK(exampleProject("x").error().cause.starts_with("il n’y a pas d’exemple nommé x"));
    CHECK(counted(0, "{} tile", "{} tiles") == "0 tuile");
    CHECK(counted(2, "{} tile", "{} tiles") == "2 tuiles");
    CHECK(source() == inEnglish);
}
