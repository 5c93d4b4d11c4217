#include "rules/notes/worksheet.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/notes/bullets.h"
#include "rules/notes/document.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUrl>

namespace prdesk {
namespace {

QString sheetComment(const QString &text)
{
    static const QRegularExpression dashes(u"-(?=-)"_s);
    return u"<!-- %1 -->\n"_s.arg(inertLine(text).replace(dashes, u"- "_s));
}

/// With what its editor needs to see, in comments: the titles behind it, its twin, and what conflicts with it.
QString sheetBullet(const Bullet &bullet, const NotesDraft &draft, NotesLanguage language)
{
    QString text = u"- %1 (%2)\n"_s.arg(markdownOf(bullet.wording()), citationsOf(bullet, draft.release->repo));
    QStringList remarks;
    const NoteEdit edit = draft.edits.value(bullet.key);
    if (const QString twin = edit.wordingIn(otherLanguage(language)).text; !twin.isEmpty())
        remarks.append(nameOf(otherLanguage(language)) + u": "_s + twin);
    if (bullet.outdated)
        remarks.append(Tr::tr("The other language was changed after this was written."));
    for (const QString &rival : edit.rivals.value(nameOf(language)))
        remarks.append(Tr::tr("Conflict. A worksheet said: %1").arg(rival));
    for (const Change *change : bullet.changes) {
        if (bullet.text != change->tidyTitle)
            remarks.append(change->reference().remove(u'#') + u": "_s + change->title);
    }
    for (const QString &remark : std::as_const(remarks))
        text += u"  "_s + sheetComment(remark);
    return text;
}

QString sheetBody(const NotesSection &section, const NotesOutline &outline, const NotesDraft &draft)
{
    const auto paragraphs = [](const QString &intro) {
        return intro.isEmpty() ? intro : u'\n' + closedMarkdown(intro) + u'\n';
    };
    QString text = u"# "_s + markdownLiteral(section.heading) + u'\n' + paragraphs(section.intro);
    for (const NotesGroup &group : section.groups) {
        if (!group.heading.isEmpty())
            text += u"\n## "_s + markdownLiteral(group.heading) + u'\n' + paragraphs(group.intro);
        // Without something between them, a list in the introduction would run on into the bullets.
        text += (group.heading.isEmpty() ? section.intro : group.intro).isEmpty() ? u"\n"_s : u"\n<!-- -->\n\n"_s;
        for (const Bullet &bullet : group.bullets)
            text += sheetBullet(bullet, draft, outline.language);
    }
    text += u"\n## "_s + markdownLiteral(headingsIn(draft.settings, outline.language).leftOut) + u"\n\n"_s;
    for (const Bullet *bullet : outline.omitted()) {
        if (bullet->omission == Omission::Excluded && bullet->category == section.name)
            text += sheetBullet(*bullet, draft, outline.language);
    }
    return text;
}

/// Names differ by more than case, which some file systems ignore.
QString sheetFileName(const NotesSection &section, NotesLanguage language, QSet<QString> &taken)
{
    static const QRegularExpression unsafe(uR"([^\w]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    QString stem =
        (section.name.isEmpty() ? nameOf(section.kind) : section.name).left(60).replace(unsafe, u" "_s).trimmed();
    stem = stem.isEmpty() ? u"category"_s : stem.replace(u' ', u'-');
    while (taken.contains(stem.toLower()))
        stem += u'_';
    taken.insert(stem.toLower());
    return stem + (language == NotesLanguage::English ? u".md"_s : u".zh.md"_s);
}

QString sheetHeader(const Release &release, NotesLanguage language, const QString &category, const QString &round)
{
    QStringList fields;
    for (const auto &[name, value] : QList<std::pair<QString, QString>>{{u"from"_s, release.from},
                                                                        {u"to"_s, release.to},
                                                                        {u"lang"_s, nameOf(language)},
                                                                        {u"category"_s, category},
                                                                        {u"round"_s, round}})
        fields.append(name + u'=' + QString::fromLatin1(QUrl::toPercentEncoding(value, {}, "-")));
    return sheetComment(u"prdesk-worksheet "_s + fields.join(u'&'))
           + sheetComment(Tr::tr(
               "Reword, reorder, merge or split the bullets, and keep each pull request's number in one of them."))
           + sheetComment(Tr::tr(
               "Add headings, and paragraphs under any heading. To drop a bullet, move it under the last heading."))
           + u'\n';
}

} // namespace

NotesOutline worksheetOutline(NotesDraft draft, NotesLanguage language)
{
    draft.settings.folded.clear();
    draft.settings.calledOut.clear();
    NotesOutline outline = outlineOf(draft, {language, {}});
    outline.sections.removeIf(
        [](const NotesSection &section) { return section.repeats() || section.kind == NotesSection::Kind::Commits; });
    return outline;
}

QList<Worksheet> worksheetsOf(const NotesDraft &draft, NotesLanguage language)
{
    const NotesOutline outline = worksheetOutline(draft, language);
    QList<Worksheet> sheets;
    QSet<QString> names;
    QCryptographicHash round(QCryptographicHash::Sha1);
    for (const NotesSection &section : outline.sections) {
        if (section.kind != NotesSection::Kind::Omitted) {
            sheets.append({sheetFileName(section, language, names), sheetBody(section, outline, draft)});
            round.addData((sheets.last().name + sheets.last().text).toUtf8());
        }
    }
    const QString id = QString::fromLatin1(round.result().toHex().left(12));
    for (qsizetype index = 0; index < sheets.size(); ++index)
        sheets[index].text.prepend(sheetHeader(*draft.release, language, outline.sections[index].name, id));
    return sheets;
}

} // namespace prdesk
