#include "shell/dialogs/smalldialogs.h"

#include "domain/tr.h"
#include "domain/version.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/pills.h"
#include "shell/dialogs/dialogparts.h"

#include <QLineEdit>
#include <QScrollArea>

#include <array>

namespace prdesk {

void showShortcutSheet(const QList<KeyHelp> &keys, QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    QVBoxLayout *column = startDialog(dialog, Tr::tr("Keyboard shortcuts"), 1040);
    auto *sheet = new QWidget;
    QHBoxLayout *row = makeRow(sheet, 0, Space::Xxl);
    row->setContentsMargins(0, 0, Space::M, 0);
    std::array<QVBoxLayout *, 3> lanes{};
    for (QVBoxLayout *&lane : lanes)
        row->addLayout(lane = makeColumn(nullptr, 0, Space::Xs), 1);

    QStringList groups;
    for (const KeyHelp &key : keys)
        groups.append(key.group);
    groups.removeDuplicates();
    for (const QString &group : std::as_const(groups)) {
        QVBoxLayout *lane =
            *std::min_element(lanes.begin(), lanes.end(), [](auto *a, auto *b) { return a->count() < b->count(); });
        lane->addSpacing(Space::L);
        lane->addWidget(new TextLabel(group, TextRole::Strong));
        for (const KeyHelp &key : keys) {
            if (key.group != group)
                continue;
            auto *caps = new PillRow;
            caps->setPills({{.text = key.keys}});
            caps->setFixedSize(caps->sizeHint());
            QHBoxLayout *line = makeRow(nullptr);
            line->addWidget(new TextLabel(key.meaning, TextRole::Muted, TextLabel::Overflow::Elide), 1);
            line->addWidget(caps);
            lane->addLayout(line);
        }
    }
    for (QVBoxLayout *lane : lanes)
        lane->addStretch();

    QScrollArea *area = makeScrollingPane(sheet);
    area->setAccessibleName(dialog->windowTitle());
    area->setFixedHeight(std::min(sheet->sizeHint().height(), parent->window()->height() - 180));
    column->addWidget(area);
    finishDialog(dialog, column);
    dialog->open();
}

void showAboutBox(QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    QVBoxLayout *column = startDialog(dialog, u"prdesk %1"_s.arg(programVersion()), 420);
    auto *logo = new IconLabel(u"prdesk"_s, Tone::Neutral, 56);
    column->insertWidget(0, logo);
    column->addWidget(new TextLabel(
        Tr::tr(
            "A desk for the pull requests of a busy repository: what each one changes, what it breaks, and who must act next."),
        TextRole::Body, TextLabel::Overflow::Wrap));
    column->addWidget(
        makeHint(Tr::tr("Built with Qt %1, cmark-gfm, libarchive, libcurl, LIBLINEAR, QtKeychain, SQLite and toml++.")
                     .arg(QString::fromLatin1(qVersion()))));
    finishDialog(dialog, column);
    dialog->open();
}

void askViewName(const QString &query, QWidget *parent, const std::function<void(const QString &)> &save)
{
    auto *dialog = new QDialog(parent);
    QVBoxLayout *column = startDialog(dialog, Tr::tr("Save as a view"), 420);
    auto *name = new QLineEdit(query.left(40));
    name->setMaxLength(80);
    name->selectAll();
    addField(column, Tr::tr("Name"), name,
             Tr::tr("It goes in the sidebar, with a live count. A view of the same name is replaced."));
    QPushButton *button = makeButton(Tr::tr("Save"), ButtonLook::Primary);
    finishDialog(dialog, column, button);
    QObject::connect(name, &QLineEdit::textChanged, button,
                     [=] { button->setDisabled(name->text().trimmed().isEmpty()); });
    QObject::connect(button, &QPushButton::clicked, dialog, [=] {
        save(name->text().simplified());
        dialog->accept();
    });
    dialog->open();
}

} // namespace prdesk
