#include "rules/notes/folding.h"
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
        return foldRows(lines, paddleProfile().notes, NotesLanguage::English).value_or({}).value(u"bullets").toArray();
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
        QCOMPARE(textsOf(many), QStringList{u"[PIR] Add PIR support for op0, op1, op2, op3 and 37 more"_s});
        QCOMPARE(textsOf({u"【Hackathon No.1】为 Paddle 新增 pdist API"_s,
                          u"【Hackathon No.2】为 Paddle 新增 signbit API"_s}),
                 QStringList{u"为 Paddle 新增 pdist、signbit API"_s});
        QCOMPARE(textsOf({u"Verify the tracer - Part 1"_s, u"Verify the tracer - Part 2"_s}),
                 QStringList{u"Verify the tracer"_s});
        QCOMPARE(textsOf({u"Fix lenght length"_s, u"Fix recieve receive"_s, u"Fix recieve receive"_s}).last().left(10),
                 u"Fix typos:"_s);
    }

    void vagueWordsMakeNoSeries()
    {
        const QStringList titles{u"Fix a bug in gather"_s, u"Fix a bug in tile"_s, u"Fix a bug in the loader"_s,
                                 u"Fix bug"_s};
        QCOMPARE(textsOf(titles), titles);
    }

    void aBrokenRowIsNamed()
    {
        const Result<QJsonObject> result =
            foldRows(u"{\"number\": 1, \"title\": \"A\"}\r\n\r\n{\"number\": 2"_s, {}, {});
        QVERIFY(!result && result.error().message.startsWith(u"Line 3 "));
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
        NotesHistory longer = ports().squash(4, u"Port flip to PIR"_s).squash(5, u"Port the loader"_s);
        draft.release =
            longer.squash(6, u"Port roll to PIR"_s).classed({u"Inference"_s}, {u"Bug fixes"_s}).draft().release;
        const NotesOutline outline = outlineOf(draft, {});
        const Bullet &series = *outline.listed().first();
        QCOMPARE(series.text, u"Port gather, tile, flip to PIR"_s);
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
