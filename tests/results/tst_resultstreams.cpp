#include "results/core/readlimits.h"
#include "results/merge.h"
#include "results/reading.h"
#include "rules/ci/jobresults.h"
#include "support/paths.h"
#include "support/registry.h"

#include <QBuffer>
#include <QDirIterator>
#include <QStringEncoder>

#include <archive.h>
#include <archive_entry.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <algorithm>
#include <sstream>

namespace prdesk {

/// How an input arrives must not change what is read: in pieces, cut short, coloured, recoded or packed.
class ResultStreamsTest : public QObject
{
    Q_OBJECT

    using Members = QList<std::pair<QByteArray, QByteArray>>;
    using Option = int (*)(archive *);

    static QByteArray packed(const Members &members, Option format, Option filter = archive_write_add_filter_none)
    {
        QByteArray bytes;
        archive *writer = archive_write_new();
        format(writer);
        filter(writer);
        archive_write_set_bytes_in_last_block(writer, 1);
        const auto append = [](archive *, void *out, const void *data, size_t size) {
            static_cast<QByteArray *>(out)->append(static_cast<const char *>(data), qsizetype(size));
            return la_ssize_t(size);
        };
        archive_write_open(writer, &bytes, nullptr, append, nullptr);
        for (const auto &[name, content] : members) {
            archive_entry *entry = archive_entry_new();
            archive_entry_set_pathname(entry, name.constData());
            archive_entry_set_filetype(entry, AE_IFREG);
            archive_entry_set_size(entry, content.size());
            archive_write_header(writer, entry);
            archive_write_data(writer, content.constData(), size_t(content.size()));
            archive_entry_free(entry);
        }
        archive_write_free(writer);
        return bytes;
    }
    static QByteArray zipped(const Members &members) { return packed(members, archive_write_set_format_zip); }
    static QByteArray gzipped(const QByteArray &bytes)
    {
        return packed({{"x", bytes}}, archive_write_set_format_raw, archive_write_add_filter_gzip);
    }

    static void addFixtures(const QStringList &patterns)
    {
        QTest::addColumn<QByteArray>("input");
        for (QDirIterator files(testPath(u"fixtures/results"_s), patterns, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            if (file.fileName() != u"expected.json")
                QTest::newRow(qPrintable(file.fileName())) << readFile(file.filePath());
        }
    }
    static void addAllFixtures()
    {
        addFixtures({u"*.log"_s, u"*.xml"_s, u"*.json"_s, u"*.csv"_s, u"*.zip"_s, u"*.gz"_s});
    }

    /// Checks a property with a fixed seed, and gives RapidCheck's account if it fails.
    template<typename Property>
    static QByteArray counterexample(Property property)
    {
        rc::detail::TestParams params;
        params.seed = 20240607;
        params.maxSuccess = 20;
        rc::detail::TestListenerAdapter silent;
        const rc::detail::TestResult result =
            rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params, silent);
        std::ostringstream account;
        if (!result.is<rc::detail::SuccessResult>())
            rc::detail::printResultMessage(result, account);
        return QByteArray::fromStdString(account.str());
    }

    static int anyUpTo(qsizetype most) { return *rc::gen::resize(100, rc::gen::inRange(0, int(most) + 1)); }

private slots:
    void chunkedAnywhere_data() { addAllFixtures(); }
    void chunkedAnywhere()
    {
        QFETCH(QByteArray, input);
        // The first 64 KiB are gathered to tell the format, so a log's own lines must come after them.
        const int filler = QByteArray(QTest::currentDataTag()).endsWith(".log") ? 64 * 1024 : 0;
        if (filler > 0)
            input.prepend(QByteArray(filler, 'x') + '\n');
        const QString whole = dumpOf(readResultBytes(input));
        const QByteArray failure = counterexample([&] {
            const std::vector<int> sizes{1 + filler, 1 + anyUpTo(2), 1 + anyUpTo(40), 1 + anyUpTo(300)};
            RC_ASSERT(dumpOf(readResultPieces(input, sizes)).toStdString() == whole.toStdString());
        });
        QVERIFY2(failure.isEmpty(), failure.constData());
    }

    void cutAnywhere_data() { addAllFixtures(); }
    void cutAnywhere()
    {
        QFETCH(QByteArray, input);
        const Report whole = *readResultBytes(input);
        const QByteArray failure = counterexample([&] {
            const QByteArray head = input.left(anyUpTo(input.size() - 2));
            const Result<Report> cut = readResultBytes(head);
            if (!cut)
                return;
            RC_LOG() << head.right(80).toStdString();
            // No test is made up, and none that never failed is said to have.
            for (const TestResult &test : cut->tests) {
                RC_ASSERT(isUnnamed(test)
                          || std::any_of(whole.tests.begin(), whole.tests.end(), [&test](const TestResult &known) {
                                 // A file stands for its cases until they are named.
                                 return (testKey(known).endsWith(testKey(test))
                                         || known.name.contains(u'.' + test.name + u'.'))
                                        && (isFailedOrFlaky(known) || !isFailedOrFlaky(test)
                                            || test.name.contains(u"test_race"));
                             }));
            }
            const bool isDocument =
                cut->format == u"junit" || cut->format.endsWith(u"xml") || cut->format.endsWith(u"json");
            // A zip that lacks only its directory has lost nothing.
            RC_ASSERT(cut->partial || !isDocument || cut->format.contains(u'+'));
        });
        QVERIFY2(failure.isEmpty(), failure.constData());
    }

    void anyLineEndings_data() { addFixtures({u"*.log"_s, u"*.xml"_s, u"*.json"_s, u"*.csv"_s}); }
    void anyLineEndings()
    {
        QFETCH(QByteArray, input);
        const QString whole = dumpOf(readResultBytes(input));
        const QByteArray failure = counterexample([&] {
            QByteArray changed;
            for (const QByteArray &line : input.replace("\r\n", "\n").split('\n'))
                changed += (changed.isEmpty() ? ""
                            : anyUpTo(3) > 0  ? "\r\n"
                                              : "\n")
                           + (changed.isEmpty() && line.isEmpty() ? " " : line);
            RC_ASSERT(dumpOf(readResultPieces(changed, {1 + anyUpTo(99)})).toStdString() == whole.toStdString());
        });
        QVERIFY2(failure.isEmpty(), failure.constData());
    }

    void colouredAnywhere_data() { addFixtures({u"*.log"_s}); }
    void colouredAnywhere()
    {
        QFETCH(QByteArray, input);
        const QString whole = dumpOf(readResultBytes(input));
        const QList<QByteArray> codes{"\x1B[0m", "\x1B[1;31m", "\x1B[38;5;208m", "\x1B[K", "\x1B(B", "\x1B]0;title\a"};
        const QByteArray failure = counterexample([&] {
            QByteArray coloured = input;
            for (qsizetype at = input.size() - 1; at > 0; at -= 1 + anyUpTo(60)) {
                // Not inside a character or another code.
                if (quint8(input[at]) < 0x80 && input[at - 1] != '\r' && !input.first(at).right(8).contains('\x1B'))
                    coloured.insert(at, codes.at(anyUpTo(codes.size() - 1)));
            }
            RC_ASSERT(dumpOf(readResultBytes(coloured)).toStdString() == whole.toStdString());
        });
        QVERIFY2(failure.isEmpty(), failure.constData());
    }

    void recodedOrPacked_data() { anyLineEndings_data(); }
    void recodedOrPacked()
    {
        QFETCH(QByteArray, input);
        const QString whole = outlineOf(readResultBytes(input));
        const QString text = QString::fromUtf8(input);
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            QCOMPARE(outlineOf(readResultPieces(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text), {7})),
                     whole);
        QCOMPARE(outlineOf(readResultBytes(gzipped(input))), whole);
        QCOMPARE(outlineOf(readResultBytes(
                     zipped({{"../../x.png", input}, {"lib.so", QByteArray("\177ELF\2\1\1\0\n", 9) + input}}))),
                 whole);
        QCOMPARE(outlineOf(readResultBytes(packed({{"a.zip", zipped({{"b", input}})}}, archive_write_set_format_ustar,
                                                  archive_write_add_filter_xz))),
                 whole);
    }

    void oneTestInSeveralMembersCountsOnce()
    {
        const auto together = [](const QString &first, const QString &second) {
            return readResultBytes(zipped({{"1", resultFixture(first)}, {"2", resultFixture(second)}}));
        };
        QCOMPARE(together(u"gtest.log"_s, u"junit-gtest.xml"_s)->tests.size(), 6);
        QCOMPARE(together(u"junit-pytest.xml"_s, u"pytest-plain.log"_s)->tests.size(), 7);
        QCOMPARE(together(u"junit-gtest.xml"_s, u"unittest-plain.log"_s)->tests.size(), 11);
        QCOMPARE(together(u"gbench.log"_s, u"gbench.json"_s)->benchmarks.size(), 2);
        const Result<Report> retried = together(u"junit-pytest.xml"_s, u"pytest-verbose.log"_s);
        QCOMPARE(retried->format, u"junit+pytest-log");
        QCOMPARE(retried->tests.last().status, TestStatus::Flaky);

        const QByteArray time = "[{\"name\": \"a\", \"unit\": \"ns\", \"value\": ";
        QCOMPARE(outlineOf(readResultBytes(zipped({{"x", time + "1}]"}, {"y", time + "2}]"}}))),
                 u"a (x)=1 ns; a (y)=2 ns");
        QCOMPARE(outlineOf(readResultBytes(zipped({{"y", time + "1}]"}, {"x", time + "1}]"}}))),
                 u"a (y)=1 ns; a (x)=1 ns");
    }

    void aCutArchiveGivesItsWholeMembers()
    {
        const QByteArray archive =
            zipped({{"1", resultFixture(u"nvbench.json"_s)}, {"2", resultFixture(u"gtest.log"_s)}});
        QCOMPARE(outlineOf(readResultBytes(archive.left(archive.indexOf("PK\3\4", 4) + 20))),
                 u"scan/Device=0 T=F32=2500 ns; partial");
        QVERIFY(outlineOf(readResultBytes(archive.left(20))).startsWith(u"The archive is damaged"));
    }

    void limitsAreEnforced()
    {
        QByteArray nested = resultFixture(u"nvbench.json"_s);
        for (int depth = 0; depth < readlimits::nesting; ++depth)
            nested = zipped({{"x", nested}});
        VERIFY_OK(readResultBytes(nested));
        QVERIFY(outlineOf(readResultBytes(zipped({{"x", nested}}))).contains(u"nested more than 5 deep"));

        const QByteArray bomb = gzipped(QByteArray(4 * readlimits::mebibyte, 'x').prepend('\0')).repeated(1000);
        QVERIFY(outlineOf(readResultBytes(gzipped(bomb))).contains(u"more than 500 times its size"));
        QVERIFY(outlineOf(readResultBytes(QByteArray(readlimits::lineBytes + 1, 'x')))
                    .contains(u"Line 1 is longer than 256 MiB"));
    }

    void readingCanBeCancelled()
    {
        const std::stop_source stop;
        stop.request_stop();
        QBuffer input;
        input.setData(resultFixture(u"gtest.log"_s));
        input.open(QIODevice::ReadOnly);
        QCOMPARE(readResults(input, {}, Task{stop.get_token()}).error().kind, Error::Kind::Cancelled);
    }
};

PRDESK_TEST(ResultStreamsTest)

} // namespace prdesk

#include "tst_resultstreams.moc"
