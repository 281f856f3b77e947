#include "app/gui/look/language.hpp"

#include "model/base/phrase.hpp"

#include <QActionGroup>
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace lutin::gui {
namespace {

struct SpokenLanguage {
    QLocale::Language language;
    const char* ownName;
};

constexpr std::array spokenLanguages{
    SpokenLanguage{QLocale::English, "English"}, SpokenLanguage{QLocale::Spanish, "Español"},
    SpokenLanguage{QLocale::French, "Français"}, SpokenLanguage{QLocale::Japanese, "日本語"}};

QString chosenLanguageCode() {
    return QSettings().value("language").toString();
}

/// The model's messages are filed under the context that has no name.
std::string translateForModel(const std::string& english, int count) {
    const std::string found = QCoreApplication::translate("", english.c_str(), nullptr, count).toStdString();
    return found == english ? std::string() : found;
}

void installCatalogue(QLocale::Language language, const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(QLocale(language), name, "_", folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QLocale::Language preferredLanguage(const QLocale& system) {
    for (const QString& code : QStringList{chosenLanguageCode()} + system.uiLanguages()) {
        const QLocale::Language language = QLocale::codeToLanguage(code.section('-', 0, 0));
        if (std::ranges::count(spokenLanguages, language, &SpokenLanguage::language) > 0)
            return language;
    }
    return QLocale::English;
}

void speak(QLocale::Language language) {
    if (language == QLocale::English)
        return;
    // So that 2,242 is not read as a fraction.
    QLocale::setDefault(QLocale(language, QLocale().territory()));
    installCatalogue(language, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalogue(language, "lutin", ":/translations");
    setTranslator(translateForModel);
}

QMenu* makeLanguageMenu(QWidget* parent, const std::function<void(const QString&)>& announce) {
    auto* menu = new QMenu(QObject::tr("Language"), parent);
    auto* choices = new QActionGroup(menu);
    const auto offer = [&](const QString& name, const QString& code) {
        QAction* action = choices->addAction(name);
        action->setCheckable(true);
        action->setChecked(code == chosenLanguageCode());
        action->setData(code);
    };
    offer(QObject::tr("Follow the System"), {});
    for (const auto& [language, ownName] : spokenLanguages)
        offer(QString::fromUtf8(ownName), QLocale::languageToCode(language));
    menu->addActions(choices->actions());
    QObject::connect(choices, &QActionGroup::triggered, parent, [announce](const QAction* choice) {
        QSettings().setValue("language", choice->data());
        announce(QObject::tr("The language will change when Lutin next starts."));
    });
    return menu;
}

} // namespace lutin::gui
