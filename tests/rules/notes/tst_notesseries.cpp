#include "rules/notes/folding.h"
#include "rules/notes/foldrows.h"
#include "rules/notes/releasenote.h"
#include "support/noteshistory.h"
#include "support/paths.h"
#include "support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace prdesk {

class NotesSeriesTest : public QObject
{
    Q_OBJECT

    static QList<QJsonObject> rowsIn(const QString &path)
    {
        QList<QJsonObject> rows;
        for (const QByteArray &line : readFile(path).trimmed().split('\n'))
            rows.append(QJsonDocument::fromJson(line).object());
        return rows;
    }

    static QJsonArray folded(const QString &lines)
    {
        return foldRows(lines, paddleProfile().notes).value_or({}).value(u"bullets").toArray();
    }

    static QStringList textsOf(const QStringList &titles)
    {
        QString lines;
        for (const QString &title : titles) {
            const QJsonObject row{
                {u"number"_s, lines.count(u'\n') + 1}, {u"title"_s, title}, {u"author"_s, u"author-a"_s}};
            lines += QString::fromUtf8(QJsonDocument(row).toJson(QJsonDocument::Compact)) + u'\n';
        }
        QStringList texts;
        for (const QJsonValue bullet : folded(lines))
            texts.append(bullet[u"text"].toString());
        return texts;
    }

    /// B-cubed, against the bullet that each number is known to have.
    static double precisionOf(const QJsonArray &bullets, const QHash<int, QString> &known)
    {
        double sum = 0;
        for (const QJsonValue bullet : bullets) {
            QHash<QString, int> counts;
            for (const QJsonValue number : bullet[u"numbers"].toArray())
                ++counts[known[number.toInt()]];
            for (const int count : std::as_const(counts))
                sum += double(count) * count / double(bullet[u"numbers"].toArray().size());
        }
        return sum / double(known.size());
    }

    static QStringList listedTexts(const NotesDraft &draft)
    {
        const NotesOutline outline = outlineOf(draft, {});
        QStringList texts;
        for (const Bullet *bullet : outline.listed())
            texts.append(bullet->text);
        return texts;
    }

    static NotesHistory ports()
    {
        return NotesHistory()
            .squash(1, u"Port gather to PIR"_s)
            .squash(2, u"Free the workspace"_s)
            .squash(3, u"Port tile to PIR"_s);
    }

    static NotesDraft proposed(const NotesHistory &history)
    {
        NotesDraft draft = history.draft();
        draft.proposals = proposeSeries(*draft.release, draft.settings);
        return draft;
    }

private slots:
    void seriesAreFoundAndNothingElse()
    {
        const QString path = testPath(u"fixtures/notes/rows.jsonl"_s);
        QHash<int, QString> known;
        for (const QJsonObject &row : rowsIn(path))
            known.insert(row[u"number"].toInt(), row[u"bullet"].toString());
        const QJsonArray bullets = folded(QString::fromUtf8(readFile(path)));
        QCOMPARE(bullets.size(), QSet<QString>(known.begin(), known.end()).size());
        QCOMPARE(precisionOf(bullets, known), 1.0);

        const QString editors = sharedPath(u"data/paddle-bullets.jsonl"_s);
        if (editors.isEmpty())
            return;
        known.clear();
        for (const QJsonObject &bullet : rowsIn(editors)) {
            for (const QJsonValue number : bullet[u"numbers"].toArray())
                known.insert(number.toInt(), QString::number(bullet[u"numbers"][0].toInt()));
        }
        const QJsonArray paddle = folded(QString::fromUtf8(readFile(sharedPath(u"data/paddle-prs.jsonl"_s))));
        QCOMPARE_LE(paddle.size(), known.size() / 2);
        QCOMPARE_GE(precisionOf(paddle, known), 0.92);
    }

    void aTextSaysWhatTheTitlesShare()
    {
        QStringList many;
        for (int index = 0; index < 41; ++index)
            many.append(u"[PIR] Add PIR support for op%1"_s.arg(index));
        QCOMPARE(textsOf(many), QStringList{u"Add PIR support for op0, op1, op2, op3 and 37 more"_s});
        QCOMPARE(textsOf({u"【Hackathon No.1】为 Paddle 新增 pdist API"_s,
                          u"【Hackathon No.2】为 Paddle 新增 signbit API"_s}),
                 QStringList{u"为 Paddle 新增 pdist 和 signbit API"_s});
        QCOMPARE(textsOf({u"Verify the tracer - Part 1"_s, u"Verify the tracer - Part 2"_s}),
                 QStringList{u"Verify the tracer"_s});
        QCOMPARE(textsOf({u"Fix lenght length"_s, u"Fix recieve receive"_s, u"fix some typos (teh, adn)"_s}),
                 QStringList{u"Fix typos"_s});
        QCOMPARE(textsOf({u"[xpu] add a cache for the tile kernel"_s, u"[XPU] Clear the tile cache at exit."_s,
                          u"[XPU] fix the size of the tile cache"_s}),
                 QStringList{u"XPU: Add a cache for the tile kernel; clear the tile cache at exit; fix the size of the "
                             "tile cache"_s});
    }

    void whatSentencesShareIsSaidOnce()
    {
        QCOMPARE(textsOf({u"Fix the overflow of the tile cache"_s, u"Fix a leak in the tile cache"_s}),
                 QStringList{u"Fix the overflow of the tile cache, and a leak in the tile cache"_s});
        QCOMPARE(textsOf({u"Fix rare index overflow in tile cache"_s, u"Fix slow warm start in tile cache"_s}),
                 QStringList{u"Fix rare index overflow and slow warm start in tile cache"_s});
        QCOMPARE(textsOf({u"Port paddle.i0 to PIR"_s, u"Port paddle.i0e to PIR"_s}),
                 QStringList{u"Port paddle.i0 and paddle.i0e to PIR"_s});
        QCOMPARE(textsOf({u"Add flip onnx converter"_s, u"Add tile onnx converter"_s, u"Add roll onnx converter"_s,
                          u"onnx converter, cast"_s, u"onnx converter, mean"_s, u"onnx converter is slow"_s,
                          u"An onnx converter leaks"_s}),
                 QStringList{u"Add flip, tile and roll onnx converter; 4 related changes"_s});
    }

    void aLongSeriesWithNoCommonFormIsCounted()
    {
        const QStringList texts =
            textsOf({u"[SOT] Add a guard for each frame"_s, u"[SOT] Skip the guard of a dead frame"_s,
                     u"[SOT] frame guard is too slow"_s, u"[SOT] Print the guard that a frame fails"_s,
                     u"[SOT] Share one guard between frames"_s, u"[SOT] frame guard leaks"_s,
                     u"[SOT] Check each frame guard once"_s});
        QCOMPARE(texts.size(), 1);
        QVERIFY2(texts.first().startsWith(u"SOT, guard frame: 7 changes, such as “"), qPrintable(texts.first()));
    }

    void aTitleBecomesASentence_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char *title, const char *sentence = nullptr) {
            QTest::newRow(title) << QString::fromUtf8(title) << QString::fromUtf8(sentence ? sentence : title);
        };
        row("[Dy2s][pir] supoort `my_api` on gpu.", "Dy2St, PIR: Support my_api on GPU");
        row("【PIR+CINN】rm the old pass - Part 2", "PIR: Remove the old pass");
        row("[Bug fix][XPU] fixed a hang on xpu", "Fix a hang on XPU");
        row("feat(cmake): add a preset", "CMake: Add a preset");
        row("[XPU]: add add a cache (Part 2)", "XPU: Add a cache");
        row("fix_windows_build", "Fix windows build");
        row("Keep `rm -r` and `ut`", "Keep rm -r and ut");
        row("gather supports operators in cpu/api.h and phi::Place");
        row("Fix argmin argmax");
        row("Fix conv2d conv3d");
    }

    void aTitleBecomesASentence()
    {
        QFETCH(QString, title);
        QTEST(TitleReader(paddleProfile().notes).read(title, u"CINN"_s).line(), "sentence");
    }

    void titlesStayAsWrittenUntilTheyAreTidied()
    {
        NotesDraft draft = NotesHistory().squash(1, u"[xpu] fix a hang"_s).squash(2, u"add a cache"_s).draft();
        const QStringList written{u"[xpu] fix a hang"_s, u"add a cache"_s};
        QCOMPARE(listedTexts(draft), written);
        applyPatch(draft.edits, tidyTitles(draft, true));
        QCOMPARE(listedTexts(draft), (QStringList{u"Add a cache"_s, u"XPU: Fix a hang"_s}));
        applyPatch(draft.edits, tidyTitles(draft, false));
        QCOMPARE(listedTexts(draft), written);
    }

    void theRestOfAHeadingIsGathered()
    {
        NotesHistory history;
        history.squash(1, u"Fix"_s).squash(2, u"Free the workspace"_s).touching({u"test/a.py"_s, u"paddle/a.cc"_s});
        history.squash(3, u"Wait longer"_s).touching({u"test/a.py"_s});
        history.squash(4, u"Run nightly"_s).touching({u".github/a.yml"_s});
        history.squash(5, u"Mend sums"_s).squash(6, u"Mend means"_s).squash(7, u"Drop a flag"_s);
        NotesDraft draft = history.classed({u"CINN"_s}, {u"Bug fixes"_s, u"BC Breaking"_s}).draft();
        draft.edits[u"#5"_s].done = true;
        draft.edits[u"#6"_s].setWording(NotesLanguage::Chinese, {u"均值"_s});
        const QStringList before = listedTexts(draft);
        const NotesOutline outline = outlineOf(draft, {});
        QCOMPARE(std::ranges::count_if(outline.listed(), &Bullet::isMinor), 3);

        applyPatch(draft.edits, gatherBullets(draft.edits, outline.listed(), draft.settings.calledOut));
        QCOMPARE(listedTexts(draft), (QStringList{u"Mend sums"_s, u"Mend means"_s, u"Drop a flag"_s,
                                                  u"2 other changes"_s, u"2 changes to tests and tooling only"_s}));
        const NotesOutline gathered = outlineOf(draft, {});
        QVERIFY(gatherBullets(draft.edits, gathered.listed(), draft.settings.calledOut).isEmpty());
        applyPatch(draft.edits, splitBullets(draft.edits, gathered.listed()));
        QCOMPARE(listedTexts(draft), before);
    }

    void vagueWordsMakeNoSeries()
    {
        const QStringList titles{u"Fix a bug in gather"_s, u"Fix a bug in tile"_s, u"Fix a bug in the loader"_s,
                                 u"Fix bug"_s};
        QCOMPARE(textsOf(titles), titles);
    }

    void aRevertOrAnotherReleaseStaysApart()
    {
        const QString revert = u"Revert \"Port sum to PIR\""_s;
        QCOMPARE(textsOf({u"Port gather to PIR"_s, revert, u"Port tile to PIR"_s}),
                 (QStringList{u"Port gather and tile to PIR"_s, revert}));
        const QString row = u"{\"number\": %1, \"title\": \"Port tile to PIR\", \"release\": 2.%1}\n"_s;
        QCOMPARE(folded(row.arg(5) + row.arg(6)).size(), 2);
        const QString typed = u"{\"number\": %1, \"title\": \"Port tile to PIR\", \"types\": [\"%2\"]}\n"_s;
        QCOMPARE(folded(typed.arg(u"1", u"Bug fixes") + typed.arg(u"2", u" bug Fixes.")).size(), 1);
    }

    void aBrokenRowIsNamed()
    {
        const Result<QJsonObject> result = foldRows(u"{\"number\": 1, \"title\": \"A\"}\r\n\r\n{\"number\": 2"_s, {});
        QVERIFY(!result && result.error().message.startsWith(u"Line 3 "));
        const Result<QJsonObject> untitled = foldRows(u"[{\"number\": 1, \"title\": \"A\"}, {\"number\": 2}]"_s, {});
        QVERIFY(!untitled && untitled.error().message.startsWith(u"Row 2 "));
    }

    void aProposalIsOnlyShown()
    {
        const NotesDraft draft = proposed(ports());
        QCOMPARE(outlineOf(draft, {}).listed().size(), 3);
        const NotesOutline shown = outlineOf(draft, {.proposals = true});
        QCOMPARE(shown.listed().size(), 2);
        QVERIFY(shown.listed().first()->proposed && !shown.listed().first()->done);
    }

    void anAcceptedSeriesTakesWhatComesLater()
    {
        NotesDraft draft = proposed(ports());
        applyPatch(draft.edits, acceptSeries(draft));
        NotesHistory longer = ports().squash(4, u"Port flip to PIR"_s).squash(5, u"Revert \"Port sum to PIR\""_s);
        draft.release =
            longer.squash(6, u"Port roll to PIR"_s).classed({u"Inference"_s}, {u"Bug fixes"_s}).draft().release;
        const NotesOutline outline = outlineOf(draft, {});
        const Bullet &series = *outline.listed().first();
        QCOMPARE(series.text, u"Port gather, tile and flip to PIR"_s);
        QVERIFY(series.isNew);
        QCOMPARE(series.fresh, QList{series.changes.last()});
        QCOMPARE(outline.listed().size(), 4);

        applyPatch(draft.edits, splitBullets(draft.edits, {&series}));
        draft.proposals = proposeSeries(*draft.release, draft.settings);
        QCOMPARE(outlineOf(draft, {.proposals = true}).listed().size(), 6);
    }

    void unfoldingSparesWhatWasWorkedOn()
    {
        NotesDraft draft = proposed(ports());
        const NoteEdits undo = applyPatch(draft.edits, acceptSeries(draft));
        QVERIFY(unfoldSeries(draft) == undo);
        const NotesOutline outline = outlineOf(draft, {});
        applyPatch(draft.edits,
                   rewordBullet(draft.edits, *outline.listed().first(), NotesLanguage::English, u"Ports"_s));
        QVERIFY(unfoldSeries(draft).isEmpty());
    }

    void aDescriptionsOwnLineIsRead_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("note");
        const auto row = [](const char *body, const char *note) {
            QTest::newRow(QByteArray(body).simplified().constData())
                << QString::fromUtf8(body) << QString::fromUtf8(note);
        };
        row("Why\r\n\r\n```release-note\r\nSums are exact.\r\n```", "Sums are exact.");
        row("### Release notes\n<!-- One line -->\nSums are\n`exact`.\n\nMore.", "Sums are exact.");
        row("Why\n**Release note:** 求和更精确", "求和更精确");
        row("## Release note (optional)\n- Sums are exact\n## Tests\nAll", "Sums are exact");
        row("## Release note\n\n## Tests\nAll", "");
        row("## Release note\nN/A.", "");
        row("```release-note\nNONE\n```", "");
        row("## Release note\nSay what changes.", "");
        row("See the release note: it is wrong", "");
    }

    void aDescriptionsOwnLineIsRead()
    {
        QFETCH(QString, body);
        QTEST(ReleaseNoteReader(generalProfile().notes, u"## Release note\nSay what changes."_s).noteIn(body), "note");
        if (!body.contains(u"```"))
            QCOMPARE(ReleaseNoteReader(generalProfile().notes, {}).noteIn(body), QString());
    }
};

PRDESK_TEST(NotesSeriesTest)

} // namespace prdesk

#include "tst_notesseries.moc"
