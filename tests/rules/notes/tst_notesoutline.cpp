#include "rules/notes/headingkeys.h"
#include "support/noteshistory.h"
#include "support/registry.h"

namespace prdesk {

class NotesOutlineTest : public QObject
{
    Q_OBJECT

    NotesDraft m_draft;
    NotesOutline m_outline;

    /// "Section/Group: 1 2+3", one group a line.
    QString arranged(const NotesView &view = {})
    {
        m_outline = outlineOf(m_draft, view);
        QStringList lines;
        for (const NotesSection &section : std::as_const(m_outline.sections)) {
            for (const NotesGroup &group : section.groups) {
                QString line = section.heading + u'/' + group.heading + u':';
                for (const Bullet &bullet : group.bullets) {
                    for (const Change *change : bullet.changes)
                        line += (change == bullet.changes.first() ? u' ' : u'+') + QString::number(change->number);
                }
                lines.append(line);
            }
        }
        return lines.join(u'\n');
    }

    const Bullet *bullet(int number) const
    {
        for (const Bullet *candidate : m_outline.listed() + m_outline.omitted()) {
            if (std::ranges::count(candidate->changes, number, &Change::number) > 0)
                return candidate;
        }
        return nullptr;
    }

    NoteEdits apply(const NoteEdits &patch)
    {
        const NoteEdits inverse = applyPatch(m_draft.edits, patch);
        arranged();
        return inverse;
    }

    /// With the classes' own names for headings.
    static NotesDraft draftOf(const NotesHistory &history)
    {
        NotesDraft draft = history.draft();
        draft.settings.english.classes.clear();
        draft.settings.chinese.classes.clear();
        return draft;
    }

    void reword(int number, const QString &text, NotesLanguage language = NotesLanguage::English)
    {
        apply(rewordBullet(m_draft.edits, *bullet(number), language, text));
    }

    static NotesHistory three() { return NotesHistory().squash(1, u"A"_s).squash(2, u"B"_s).squash(3, u"C"_s); }

private slots:
    void init()
    {
        m_draft = draftOf(three());
        arranged();
    }

    void everyChangeHasOnePlace()
    {
        NotesHistory history;
        history.squash(1, u"A"_s).classed({u"Inference"_s, u"CINN"_s}, {u"Bug fixes"_s, u"Security"_s});
        history.squash(2, u"B"_s).classed({u"CINN"_s}, {u"Not User Facing"_s});
        history.squash(3, u"C"_s).classed({}, {u"Docs"_s});
        history.squash(4, u"D"_s).classed({u"CINN"_s}, {});
        history.squash(5, u"E"_s).classed({u"CINN"_s}, {u"New features"_s}).commit(u"Bump"_s);
        m_draft = draftOf(history);
        QCOMPARE(arranged(), u"Security/: 1\nCINN/New features: 5\nCINN/Other changes: 4\nInference/Bug fixes: 1\n"
                             u"Unclassified/Docs: 3\nCommits without a pull request/: 0\nNot User Facing/CINN: 2"_s);
        QCOMPARE(m_outline.listed().size(), 6);
        QCOMPARE(arranged({NotesLanguage::Chinese, u"Inference"_s}), u"安全相关/: 1\n推理/bug修复: 1"_s);
        QCOMPARE(m_outline.title, u"v2 发布说明 · 推理"_s);

        m_draft.settings.english.classes.insert(u"Inference"_s, u"Deployment"_s);
        QVERIFY(arranged().contains(u"Deployment/Bug fixes: 1"));
    }

    void withoutCategoriesNothingIsUnclassified()
    {
        m_draft = NotesHistory().squash(1, u"A"_s).classed({}, {}).draft(generalProfile());
        m_draft.taxonomy = {};
        QCOMPARE(arranged(), u"Changes/: 1"_s);
    }

    void contributorsAreSortedPeople()
    {
        NotesHistory history;
        history.squash(1, u"A"_s)
            .by(u"Author-c"_s)
            .squash(2, u"B"_s)
            .by(u"author-b"_s)
            .squash(3, u"C"_s)
            .by(u"ghost"_s);
        history.squash(4, u"D"_s).by(u"robot"_s, true).pull(9, u"E"_s).by(u"author-d"_s);
        history.squash(5, u"[release] E"_s, {}, 9).by(u"picker"_s, true).squash(6, u"F"_s).by(u"author-b"_s);
        history.squash(7, u"G"_s).by(paddleProfile().review.bots.first());
        QCOMPARE(outlineOf(history.draft(), {}).contributors.join(u' '), u"author-b Author-c author-d"_s);
    }

    void wordingIsKeptByLanguage()
    {
        apply(rewordBullet(m_draft.edits, *bullet(1), NotesLanguage::Chinese, u" 更快了\n"_s));
        QCOMPARE(bullet(1)->text, u"A"_s);
        arranged({NotesLanguage::Chinese, {}});
        QCOMPARE(bullet(1)->text, u"更快了"_s);
        apply(rewordBullet(m_draft.edits, *bullet(1), NotesLanguage::Chinese, {}));
        QVERIFY(m_draft.edits.isEmpty());
    }

    void patchesUndo()
    {
        const QString before = arranged();
        QList<NoteEdits> undo{apply(moveBullets(m_draft.edits, {bullet(1)}, u"Inference"_s, {}))};
        undo.prepend(apply(pinBullets(m_draft.edits, {bullet(2)}, true)));
        undo.prepend(apply(excludeBullets(m_draft.edits, {bullet(3)}, true)));
        QCOMPARE(arranged(),
                 u"Highlights/: 2\nCINN/Bug fixes: 2\nInference/Bug fixes: 1\nLeft out/Excluded by you: 3"_s);
        for (const NoteEdits &patch : std::as_const(undo))
            apply(patch);
        QCOMPARE(arranged(), before);
        QVERIFY(m_draft.edits.isEmpty());
    }

    void aMergedBulletOutlivesItsFirstPart()
    {
        apply(mergeBullets(m_draft.edits, {bullet(2), bullet(1)}));
        QCOMPARE(bullet(1)->text, u"B"_s);
        apply(rewordBullet(m_draft.edits, *bullet(1), NotesLanguage::English, u"All of it"_s));
        apply(mergeBullets(m_draft.edits, {bullet(1), bullet(3)}));
        QCOMPARE(arranged(), u"CINN/Bug fixes: 1+2+3"_s);

        m_draft.release = three().squash(4, u"Revert #2"_s).draft().release;
        QVERIFY(arranged().startsWith(u"CINN/Bug fixes: 1+3\n"));
        QCOMPARE(bullet(3)->text, u"All of it"_s);

        apply(splitBullets(m_draft.edits, {bullet(3)}));
        QCOMPARE(m_draft.edits.keys(), QStringList{u"#1"_s});
        QCOMPARE(bullet(1)->text, u"All of it"_s);
    }

    void wordingOutlivesMergingAndSplitting()
    {
        m_draft.edits[u"#1"_s].wording = {{u"en"_s, u"Plain *stars*"_s}};
        reword(2, u"`code`"_s);
        reword(3, u"三"_s, NotesLanguage::Chinese);
        const NoteEdits before = m_draft.edits;
        apply(mergeBullets(m_draft.edits, {bullet(2), bullet(3)}));
        apply(mergeBullets(m_draft.edits, {bullet(1), bullet(2)}));
        QCOMPARE(markdownOf(bullet(1)->wording()), u"Plain \\*stars\\*; `code`"_s);
        QCOMPARE(m_draft.edits[bullet(1)->key].wording[u"zh"_s], u"三"_s);
        apply(splitBullets(m_draft.edits, {bullet(1)}));
        QVERIFY(m_draft.edits == before);
    }

    void aTranslationFallsBehind()
    {
        const auto chinese = [this] {
            arranged({NotesLanguage::Chinese, {}});
            return std::pair(bullet(1)->untranslated, bullet(1)->outdated);
        };
        reword(1, u"Fast"_s);
        QCOMPARE(chinese(), std::pair(true, false));
        reword(1, u"快"_s, NotesLanguage::Chinese);
        QVERIFY(!bullet(1)->outdated);
        reword(1, u"Faster"_s);
        QCOMPARE(chinese(), std::pair(false, true));
        reword(1, u"更快"_s, NotesLanguage::Chinese);
        QVERIFY(!bullet(1)->outdated);
        QCOMPARE(chinese(), std::pair(false, false));
    }

    void headingsBelongToTheirRelease()
    {
        apply(putUnderSubheading(m_draft.edits, {bullet(1), bullet(3)}, u"Fusion"_s));
        apply(rankKeys(m_draft.edits, {u"#3"_s, u"#1"_s}));
        QCOMPARE(arranged(), u"CINN/Fusion: 3 1\nCINN/Bug fixes: 2"_s);
        apply(rankKeys(m_draft.edits, {m_outline.sections[0].groups[1].key}));
        apply(rewordKey(m_draft.edits, introKey(m_outline.key), NotesLanguage::English, {u"Hello"_s, true}));

        m_draft.release = NotesHistory().squash(9, u"Z"_s).squash(1, u"A"_s).draft().release;
        QCOMPARE(arranged(), u"CINN/Bug fixes: 9\nCINN/Fusion: 1"_s);
        QCOMPARE(m_outline.intro, u"Hello"_s);
        m_draft.release = NotesHistory().squash(4, u"D"_s).draft().release;
        arranged();
        QCOMPARE(m_outline.intro, QString());
    }

    void exportingOneCategoryLeavesTheOthersOld()
    {
        m_draft = draftOf(three().classed({u"Inference"_s}, {u"Docs"_s}));
        arranged({NotesLanguage::English, u"Inference"_s});
        for (const QString &key : exportedKeys(m_outline))
            m_draft.exported.insert(key);
        m_draft.release = three().squash(4, u"D"_s).draft().release;
        arranged();
        QVERIFY(!bullet(1)->isNew && bullet(4)->isNew);
        arranged({NotesLanguage::English, u"Inference"_s});
        QVERIFY(!exportedKeys(m_outline).contains(u"#4"_s));
    }

    void onlyTheBreakingPartIsCalledOut()
    {
        m_draft = draftOf(three().classed({u"Inference"_s}, {u"BC Breaking"_s}));
        arranged();
        apply(mergeBullets(m_draft.edits, {bullet(1), bullet(3)}));
        QCOMPARE(arranged(), u"BC Breaking/: 3\nCINN/Bug fixes: 1+3 2"_s);
    }

    void onlyAnExportedRangeHasNewEntries()
    {
        m_draft.exported = {u"#99"_s};
        arranged();
        QVERIFY(!bullet(3)->isNew);
        m_draft.exported = {u"#1"_s, u"#2"_s};
        arranged();
        QVERIFY(bullet(3)->isNew && !bullet(2)->isNew);
    }
};

PRDESK_TEST(NotesOutlineTest)

} // namespace prdesk

#include "tst_notesoutline.moc"
