#include "notes/exporting.h"

#include "domain/names.h"
#include "domain/tr.h"
#include "items/list/listcsv.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "live/desk.h"
#include "live/notes/notessession.h"
#include "notes/noteseditor.h"
#include "rules/notes/formats.h"
#include "shell/shell.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace prdesk {
namespace {

QString formatTitle(NotesFormat format)
{
    return format == NotesFormat::Markdown ? u"Markdown"_s : nameOf(format).toUpper();
}

/// Asks where, then replaces that file with what `render` gives.
void saveExport(Shell &shell, NotesSession &session, const QString &stem, NotesFormat format,
                const std::function<QByteArray()> &render, const std::function<void()> &saved)
{
    static const QRegularExpression unsafe(uR"([^\w.-]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    auto *dialog =
        new QFileDialog(&shell, Tr::tr("Export"), {}, u"%1 (*.%2)"_s.arg(formatTitle(format), nameOf(format)));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(nameOf(format));
    dialog->selectFile(QString(stem).replace(unsafe, u"-"_s) + u'.' + nameOf(format));
    QObject::connect(dialog, &QFileDialog::fileSelected, &session,
                     [&shell, &session, render, saved](const QString &path) {
                         session.saveFile(path, render, [&shell, path, saved](const Result<void> &written) {
                             shell.announce(written ? Tr::tr("Exported to %1.").arg(QFileInfo(path).fileName())
                                                    : written.error().message);
                             if (written && saved)
                                 saved();
                         });
                     });
    dialog->open();
}

void exportNotesToFile(Shell &shell, NotesEditor &editor, NotesFormat format)
{
    const std::shared_ptr<const NotesOutline> outline = editor.outlineToExport();
    if (!outline)
        return;
    QStringList name{u"release-notes"_s, outline->release->to, editor.view().category, nameOf(outline->language)};
    name.removeAll(QString());
    saveExport(
        shell, editor.session(), name.join(u'-'), format, [outline, format] { return renderNotes(*outline, format); },
        [outline, &editor] { editor.markExported(exportedKeys(*outline)); });
}

void copyNotes(Shell &shell, NotesEditor &editor, NotesFormat format)
{
    const std::shared_ptr<const NotesOutline> outline = editor.outlineToExport();
    if (!outline)
        return;
    editor.session().renderText([outline, format] { return renderNotes(*outline, format); },
                                [&shell, &editor, outline, format](const QString &text) {
                                    auto *data = new QMimeData;
                                    data->setText(text);
                                    if (format == NotesFormat::Html)
                                        data->setHtml(text);
                                    QGuiApplication::clipboard()->setMimeData(data);
                                    editor.markExported(exportedKeys(*outline));
                                    shell.announce(Tr::tr("Copied the notes as %1.").arg(formatTitle(format)));
                                });
}

} // namespace

QPushButton *makeExportButton(Shell &shell, NotesEditor &editor)
{
    QPushButton *button = makeButton(Tr::tr("Export"));
    auto *menu = new QMenu(button);
    QAction *separator = menu->addSeparator();
    for (const NotesFormat format : {NotesFormat::Markdown, NotesFormat::Html, NotesFormat::Csv, NotesFormat::Json}) {
        auto *save = new QAction(themedIcon(u"download"_s), Tr::tr("Save as %1…").arg(formatTitle(format)), menu);
        auto *copy = new QAction(themedIcon(u"copy"_s), Tr::tr("Copy as %1").arg(formatTitle(format)), menu);
        save->setObjectName(u"save-"_s + nameOf(format));
        copy->setObjectName(u"copy-"_s + nameOf(format));
        QObject::connect(save, &QAction::triggered, &editor,
                         [&shell, &editor, format] { exportNotesToFile(shell, editor, format); });
        QObject::connect(copy, &QAction::triggered, &editor,
                         [&shell, &editor, format] { copyNotes(shell, editor, format); });
        menu->insertAction(separator, save);
        menu->addAction(copy);
    }
    button->setMenu(menu);
    return button;
}

void exportListToFile(Shell &shell, NotesSession &session)
{
    const QList<SummaryPtr> pulls = shell.listedPulls();
    if (pulls.isEmpty()) {
        shell.announce(Tr::tr("The list is empty, so there is nothing to export."));
        return;
    }
    const RepoId repo = shell.desk().repo();
    saveExport(shell, session, repo.name + u"-pull-requests"_s, NotesFormat::Csv,
               [pulls, repo] { return listCsv(pulls, repo); }, {});
}

} // namespace prdesk
