#include "workflows/notes/worksheets.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "store/files.h"
#include "store/records.h"
#include "workflows/notes/notes.h"
#include "workflows/workspace.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace prdesk {

void describe(Worksheet &sheet, auto &&field)
{
    field("name", sheet.name);
    field("text", sheet.text);
}

namespace {

// In the user's records.
constexpr QLatin1StringView roundKind("notes-worksheets");        ///< by round: what was written
constexpr QLatin1StringView lastRoundKind("notes-last-round");    ///< by language
constexpr QLatin1StringView importedKind("notes-worksheet-read"); ///< by path: what was last read

QString notPlainText(const QString &file)
{
    return Tr::tr("%1 is not plain text. Save it as Markdown or text.").arg(file);
}

Result<bool> holdsUnreadEdits(const Records &records, const QString &path)
{
    if (!QFileInfo::exists(path))
        return false;
    const Result<QString> text = readNotesFile(path);
    PRDESK_TRY(text);
    const Result<QString> imported = records.get<QString>(importedKind, path);
    PRDESK_TRY(imported);
    const Result<QList<Worksheet>> written = records.get<QList<Worksheet>>(roundKind, worksheetHeader(*text).round);
    PRDESK_TRY(written);
    return *text != *imported && std::ranges::count(*written, *text, &Worksheet::text) == 0;
}

/// Worksheets that were written elsewhere are taken to have started from the bare titles.
Result<QList<Worksheet>> writtenIn(const Records &records, const QString &round, NotesDraft draft,
                                   NotesLanguage language)
{
    Result<QList<Worksheet>> written = records.get<QList<Worksheet>>(roundKind, round);
    if (!written || !written->isEmpty())
        return written;
    draft.edits.clear();
    return worksheetsOf(draft, language);
}

} // namespace

Result<QString> readNotesFile(const QString &path, qint64 maxBytes)
{
    const Result<QByteArray> bytes = path == u"-" ? readWholeInput(maxBytes) : readWholeFile(path, maxBytes);
    PRDESK_TRY(bytes);
    QString text = decodeText(*bytes);
    if (text.contains(QChar(0)) || text.startsWith(u"{\\rtf") || text.startsWith(u"%PDF"))
        return Error{Error::Kind::BadInput, notPlainText(path)};
    return text;
}

Result<QStringList> writeWorksheets(Workspace &workspace, const NotesDraft &draft, const NotesView &view,
                                    const QString &folder)
{
    const QList<Worksheet> round = worksheetsOf(draft, view.language);
    QList<Worksheet> sheets = round;
    sheets.removeIf([&](const Worksheet &sheet) {
        return !view.category.isEmpty() && worksheetHeader(sheet.text).category != view.category;
    });
    if (sheets.isEmpty())
        return Error{Error::Kind::BadInput, Tr::tr("These notes have no entries.")};
    if (!QDir().mkpath(folder))
        return Error{Error::Kind::Storage, Tr::tr("The folder %1 could not be made.").arg(folder)};
    Records records(workspace.userData());
    QStringList paths;
    for (const Worksheet &sheet : std::as_const(sheets)) {
        paths.append(QDir(QDir(folder).canonicalPath()).filePath(sheet.name));
        const Result<bool> unread = holdsUnreadEdits(records, paths.last());
        PRDESK_TRY(unread);
        if (*unread) {
            return Error{
                Error::Kind::BadInput,
                Tr::tr(
                    "%1 has edits that were not imported, so nothing was written. Import it first, or choose another folder.")
                    .arg(paths.last())};
        }
    }
    const QString id = worksheetHeader(round.first().text).round;
    PRDESK_TRY(records.put(roundKind, id, round));
    PRDESK_TRY(records.put(lastRoundKind, nameOf(view.language), id));
    for (qsizetype index = 0; index < sheets.size(); ++index) {
        PRDESK_TRY(replaceFile(paths[index], sheets[index].text.toUtf8()));
        PRDESK_TRY(records.remove(importedKind, paths[index]));
    }
    return paths;
}

Result<WorksheetFiles> readWorksheetFiles(const QString &path)
{
    constexpr qsizetype mostWorksheets = 500;
    const QFileInfo given(path);
    QFileInfoList files{given};
    if (given.isDir())
        files = QDir(given.canonicalFilePath()).entryInfoList(QDir::Files, QDir::Name);
    // Word's locks, and the resource forks that macOS leaves on other disks.
    files.removeIf(
        [](const QFileInfo &file) { return file.fileName().startsWith(u"~$") || file.fileName().startsWith(u"._"); });
    WorksheetFiles read;
    files.removeIf([&](const QFileInfo &file) {
        const QString name = file.fileName();
        if (QDir::match(u"*.doc;*.docx;*.odt;*.rtf;*.pages;*.wps;*.pdf;*.htm;*.html"_s, name))
            read.warnings.append(notPlainText(name));
        return given.isDir() && !QDir::match(u"*.md;*.markdown;*.txt"_s, name);
    });
    if (files.isEmpty())
        return Error{Error::Kind::BadInput, Tr::tr("%1 holds no Markdown files.").arg(path)};
    if (files.size() > mostWorksheets)
        return Error{Error::Kind::BadInput,
                     Tr::tr("%1 holds more than %2 Markdown files.").arg(path, QString::number(mostWorksheets))};
    for (const QFileInfo &file : std::as_const(files)) {
        const Result<QString> text = readNotesFile(file.absoluteFilePath());
        PRDESK_TRY(text);
        read.sheets.append({file.absoluteFilePath(), *text});
    }
    return read;
}

Result<SheetImport> importWorksheetFiles(Workspace &workspace, NotesDraft draft, const WorksheetFiles &files,
                                         NotesLanguage language, const Task &task)
{
    Records records(workspace.userData());
    QMap<std::pair<NotesLanguage, QString>, QList<ReturnedSheet>> rounds;
    for (const Worksheet &file : files.sheets) {
        const WorksheetHeader header = worksheetHeader(file.text);
        const QString name = QFileInfo(file.name).fileName();
        const NotesLanguage own = header.language.value_or(name.contains(u".zh.") ? NotesLanguage::Chinese : language);
        const Result<QString> round =
            header.round.isEmpty() ? records.get<QString>(lastRoundKind, nameOf(own)) : header.round;
        PRDESK_TRY(round);
        const Result<QString> imported = records.get<QString>(importedKind, file.name);
        PRDESK_TRY(imported);
        rounds[{own, *round}].append({{name, file.text}, *imported});
    }

    SheetImport all{.warnings = files.warnings};
    for (auto round = rounds.cbegin(); round != rounds.cend(); ++round) {
        PRDESK_TRY(task.proceed());
        const auto &[own, id] = round.key();
        const Result<QList<Worksheet>> written = writtenIn(records, id, draft, own);
        PRDESK_TRY(written);
        const SheetImport part = importWorksheets(draft, own, *written, *round);
        applyPatch(draft.edits, part.patch);
        all.patch.insert(part.patch);
        all.taken += part.taken;
        all.conflicts += part.conflicts;
        all.warnings += part.warnings;
    }
    PRDESK_TRY(task.proceed());
    PRDESK_TRY(saveNoteEdits(workspace, all.patch));
    for (const Worksheet &file : files.sheets)
        PRDESK_TRY(records.put(importedKind, file.name, file.text));
    return all;
}

} // namespace prdesk
