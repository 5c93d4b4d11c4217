#include "domain/tr.h"
#include "store/rowcodec.h"
#include "support/registry.h"

namespace prdesk {

class RowCodecTest : public QObject
{
    Q_OBJECT

private slots:
    void rowsShareWhatIsEqual()
    {
        const QStringList labels{u"算子"_s, u"contributor"_s};
        RowReader reader;
        const SummaryPtr one = reader.read(encodeRow({.number = 1, .labels = labels, .files = {labels[0]}}));
        const SummaryPtr other = reader.read(encodeRow({.number = 2, .labels = labels}));
        QVERIFY(one && other);
        QCOMPARE(other->labels, labels);
        QCOMPARE(one->files, QStringList{labels[0]});
        QVERIFY(other->files.isEmpty());
        QVERIFY(one->labels.isSharedWith(other->labels));
        QVERIFY(one->files[0].isSharedWith(other->labels[0]));
    }

    void aRowThatIsCutOrTooLongIsNoRow()
    {
        const QByteArray bytes = encodeRow({.number = 1, .title = u"Title"_s, .labels = {u"a"_s, u"b"_s}});
        RowReader reader;
        for (qsizetype size = 0; size < bytes.size(); ++size)
            QVERIFY(!reader.read(bytes.first(size)));
        QVERIFY(!reader.read(bytes + '\0'));
        QVERIFY(reader.read(bytes));
    }
};

PRDESK_TEST(RowCodecTest)

} // namespace prdesk

#include "tst_rowcodec.moc"
