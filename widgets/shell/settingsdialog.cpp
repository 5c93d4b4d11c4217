#include "shell/settingsdialog.h"

#include "domain/tr.h"
#include "items/classnames.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/picker.h"
#include "shell/dialogs/dialogparts.h"

#include <QAction>
#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollArea>

namespace prdesk {
namespace {

QStringList languageCodes()
{
    return {u"system"_s, u"en"_s, u"zh_CN"_s};
}

QStringList entriesOf(const QLineEdit *edit)
{
    static const QRegularExpression separators(uR"(\s*[,;，；、\n]\s*)"_s);
    QStringList entries = edit->text().trimmed().split(separators, Qt::SkipEmptyParts);
    entries.removeDuplicates();
    return entries;
}

void offerTeams(QLineEdit *edit, const QStringList &teams)
{
    QAction *choose = edit->addAction(themedIcon(u"plus"_s), QLineEdit::TrailingPosition);
    choose->setText(Tr::tr("Add a team that has been asked for reviews"));
    QObject::connect(choose, &QAction::triggered, edit, [edit, teams] {
        QList<PickerItem> items;
        for (const QString &team : teams)
            items.append({.text = team});
        auto *picker = new Picker(Tr::tr("Find a team"), items, edit);
        QObject::connect(picker, &Picker::picked, edit, [edit](const PickerItem &item) {
            edit->setText((entriesOf(edit) << item.text).join(u", "_s));
        });
        picker->popupBelow(edit);
    });
}

} // namespace

SettingsDialog::SettingsDialog(const Preferences &preferences, const Scope &scope, const Taxonomy &taxonomy,
                               const QStringList &teams, const QStringList &knownTeams, QWidget *parent)
    : QDialog(parent),
      m_theme(new SegmentedSwitch({Tr::tr("System"), Tr::tr("Light"), Tr::tr("Dark")})),
      m_language(new SegmentedSwitch({Tr::tr("System"), u"English"_s, u"简体中文"_s})),
      m_notifications(new QCheckBox(Tr::tr("Tell me when a pull request becomes my turn"))),
      m_paths(new QLineEdit(scope.paths.join(u", "_s))),
      m_teams(new QLineEdit(scope.teams.join(u", "_s)))
{
    m_theme->setCurrentIndex(int(preferences.theme));
    m_language->setCurrentIndex(int(languageCodes().indexOf(preferences.language)));
    m_notifications->setChecked(preferences.notifications);
    m_paths->setPlaceholderText(Tr::tr("Folders, files or patterns: docs/, *.cmake"));
    m_teams->setPlaceholderText(Tr::tr("organization/team"));
    if (!teams.isEmpty())
        offerTeams(m_teams, teams);

    QVBoxLayout *column = startDialog(this, Tr::tr("Settings"), 640);
    auto *form = new QFormLayout;
    form->setHorizontalSpacing(Space::Xxl);
    form->setVerticalSpacing(Space::L);
    column->addSpacing(Space::M);
    column->addLayout(form);
    const auto addRow = [form](const QString &name, QWidget *control) {
        control->setAccessibleName(name);
        auto *label = new TextLabel(name, TextRole::Muted);
        label->setMinimumHeight(std::min(ControlHeight, control->sizeHint().height()));
        form->addRow(label, control);
    };
    addRow(Tr::tr("Theme"), m_theme);
    addRow(Tr::tr("Language"), m_language);
    addRow(Tr::tr("Notifications"), m_notifications);
    form->addRow(makeDivider());
    form->addRow(new TextLabel(Tr::tr("What I look after in this repository"), TextRole::Heading));
    form->addRow(makeHint(Tr::tr(
        "What waits on a maintainer is your turn when it is in one of these categories or touches one of these paths. With none chosen, all of it is. So is a review asked of one of your teams.")));
    if (!taxonomy.categories.isEmpty() || !scope.categories.isEmpty())
        addRow(Tr::tr("Categories"), makeCategoryGrid(taxonomy, scope.categories));
    addRow(Tr::tr("Paths"), m_paths);
    addRow(Tr::tr("My teams"), m_teams);
    form->addRow(
        QString(),
        makeHint(knownTeams.isEmpty()
                     ? Tr::tr("GitHub lists no team of yours. It does so only for a token with the “read:org” scope.")
                     : Tr::tr("Besides those that GitHub lists for you: %1").arg(knownTeams.join(u", "_s))));

    QPushButton *save = makeButton(Tr::tr("Save"), ButtonLook::Primary);
    finishDialog(this, column, save);
    connect(save, &QPushButton::clicked, this, &QDialog::accept);
    m_theme->segment(m_theme->currentIndex())->setFocus();
    connect(m_theme, &SegmentedSwitch::currentChanged, this, [](int index) { Theme::apply(ThemeMode(index)); });
    connect(this, &QDialog::rejected, this, [before = preferences.theme] { Theme::apply(before); });
}

QWidget *SettingsDialog::makeCategoryGrid(const Taxonomy &taxonomy, const QStringList &chosen)
{
    constexpr int Tallest = 190;
    QStringList names;
    for (const ClassValue &category : taxonomy.categories)
        names << category.name;
    names << chosen;
    names.removeDuplicates();
    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    grid->setContentsMargins(0, Space::Xs, 0, 0);
    for (const QString &name : std::as_const(names)) {
        auto *box = new QCheckBox(plainCaption(shownClass(taxonomy, Facet::Category, name)));
        box->setChecked(chosen.contains(name));
        grid->addWidget(box, int(m_categories.size() / 2), int(m_categories.size() % 2));
        m_categories.append({name, box});
    }
    QScrollArea *area = makeScrollingPane(content);
    area->setFocusPolicy(Qt::NoFocus);
    area->setFixedHeight(std::min(Tallest, content->sizeHint().height()));
    return area;
}

Preferences SettingsDialog::preferences() const
{
    return {ThemeMode(m_theme->currentIndex()), languageCodes().at(m_language->currentIndex()),
            m_notifications->isChecked()};
}

Scope SettingsDialog::scope() const
{
    Scope scope{.paths = entriesOf(m_paths), .teams = entriesOf(m_teams)};
    for (const auto &[name, box] : m_categories) {
        if (box->isChecked())
            scope.categories.append(name);
    }
    return scope;
}

} // namespace prdesk
