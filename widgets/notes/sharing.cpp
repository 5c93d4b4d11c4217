#include "notes/sharing.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "live/notes/notessession.h"
#include "notes/noteseditor.h"
#include "shell/dialogs/dialogparts.h"
#include "shell/shell.h"

#include <QFileDialog>
#include <QMenu>
#include <QPlainTextEdit>

namespace prdesk {
namespace {

void showNotesReport(Shell &shell, const QString &title, const QString &lead, const QStringList &lines)
{
    auto *dialog = new QDialog(&shell);
    QVBoxLayout *column = startDialog(dialog, title, 620);
    column->addWidget(new TextLabel(lead, TextRole::Body, TextLabel::Overflow::Wrap));
    auto *report = new QPlainTextEdit(inertText(lines.join(u"\n\n")));
    report->setObjectName(u"notesReport"_s);
    report->setAccessibleName(title);
    report->setReadOnly(true);
    column->addWidget(report);
    finishDialog(dialog, column);
    dialog->open();
}

/// Calls `chosen` if there still is a draft by then.
void askForNotesPath(Shell &shell, NotesEditor &editor, const QString &title, QFileDialog::FileMode mode,
                     const std::function<void(const QString &)> &chosen)
{
    auto *dialog = new QFileDialog(&shell, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::fileSelected, &editor, [&editor, chosen](const QString &path) {
        if (editor.outline())
            chosen(path);
    });
    dialog->open();
}

void writeSheetsTo(Shell &shell, NotesEditor &editor, const QString &folder)
{
    editor.session().writeWorksheets(editor.draft(), editor.view(), folder, [&shell](const Result<QStringList> &paths) {
        shell.announce(paths ? Tr::tr("Wrote %Ln worksheets.", nullptr, static_cast<int>(paths->size()))
                             : paths.error().message);
    });
}

void importSheetsFrom(Shell &shell, NotesEditor &editor, const QString &folder)
{
    editor.session().importWorksheets(
        editor.draft(), editor.view().language, folder, [&shell, &editor](const Result<SheetImport> &imported) {
            if (!imported) {
                shell.announce(imported.error().message);
                return;
            }
            editor.record(Tr::tr("Import worksheets"), imported->patch);
            QString lead = Tr::tr("Took %Ln edits from the worksheets.", nullptr, imported->taken);
            QStringList lines;
            for (const SheetConflict &conflict : imported->conflicts)
                lines.append(describeConflict(conflict));
            if (!lines.isEmpty())
                lead += u' ' + Tr::tr("Where wordings conflict, both are kept: select the entry to choose.");
            lines += imported->warnings;
            if (lines.isEmpty())
                shell.announce(lead);
            else
                showNotesReport(shell, Tr::tr("Import worksheets"), lead, lines);
        });
}

void checkNotesFile(Shell &shell, NotesEditor &editor, const QString &path)
{
    editor.session().check(
        editor.draft(), editor.view().category, path, [&shell, path](const Result<NotesCheck> &check) {
            if (!check || check->isClean())
                shell.announce(check ? describeCheck(*check).first() : check.error().message);
            else
                showNotesReport(shell, Tr::tr("Check finished notes"),
                                Tr::tr("%1 does not match the range.").arg(QFileInfo(path).fileName()),
                                describeCheck(*check));
        });
}

} // namespace

QPushButton *makeShareButton(Shell &shell, NotesEditor &editor)
{
    QPushButton *button = makeButton(Tr::tr("Share"));
    auto *menu = new QMenu(button);
    const auto add = [&](const QString &name, const QString &icon, const QString &title, QFileDialog::FileMode mode,
                         void (*perform)(Shell &, NotesEditor &, const QString &)) {
        QAction *action = menu->addAction(themedIcon(icon), title + u'…');
        action->setObjectName(name);
        QObject::connect(action, &QAction::triggered, &editor, [=, &shell, &editor] {
            askForNotesPath(shell, editor, title, mode,
                            [perform, &shell, &editor](const QString &path) { perform(shell, editor, path); });
        });
    };
    add(u"writeWorksheets"_s, u"folder"_s, Tr::tr("Write worksheets"), QFileDialog::Directory, writeSheetsTo);
    add(u"importWorksheets"_s, u"inbox"_s, Tr::tr("Import worksheets"), QFileDialog::Directory, importSheetsFrom);
    add(u"checkNotes"_s, u"check-circle"_s, Tr::tr("Check finished notes"), QFileDialog::ExistingFile, checkNotesFile);
    button->setMenu(menu);
    return button;
}

} // namespace prdesk
