#include "shell/dialogs/smalldialogs.h"

#include "domain/tr.h"
#include "domain/version.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "shell/dialogs/dialogparts.h"

#include <QLineEdit>

namespace prdesk {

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
    column->addWidget(makeHint(
        Tr::tr("Built with Qt %1, cmark-gfm, dtl, ICU, libarchive, libcurl, LIBLINEAR, QtKeychain, SQLite and toml++.")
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
