#include "rules/batch/assignmentsheet.h"
#include "support/paths.h"
#include "support/profiles.h"
#include "support/registry.h"

namespace prdesk {

class AssignmentSheetTest : public QObject
{
    Q_OBJECT

    static Result<AssignmentSheet> readSheet(const QByteArray &bytes)
    {
        return readAssignmentSheet(bytes, u"O/r"_s, paddleProfile().taxonomy, [](int number) { return number < 2000; });
    }

private slots:
    void sheetsAreReadAsPeopleFillThem()
    {
        const Result<AssignmentSheet> sheet = readSheet("Type;Number;Category\n;#7;推理，cinn\nnone;1,234;\n;8.0;\n");
        VERIFY_OK(sheet);
        QCOMPARE(sheet->rows.size(), 2);
        QCOMPARE(sheet->rows.at(0).choice.categories, QStringList({u"Inference"_s, u"CINN"_s}));
        QVERIFY(!sheet->rows.at(0).choice.types);
        QCOMPARE(sheet->rows.at(1).choice.number, 1234);
        QCOMPARE(sheet->rows.at(1).choice.types, QStringList());
    }

    void everyBadRowIsNamed()
    {
        const QString message =
            readSheet(
                "number,category\n1,Inferense\n7.5,CINN\n2,CINN\n2,推理\n3,CINN,推理\n2001,CINN\no/other#4,CINN\nhttps://github.com/x/r/pull/5,CINN\n")
                .error()
                .message;
        for (const QStringView expected :
             {u"Line 2: “Inferense” is not a category. The nearest is “Inference”", u"Line 3: “7.5”", u"Line 5: Line 4",
              u"Line 6: It has more cells", u"Line 7: #2001", u"Line 8: “o/other#4” is not a pull request of O/r",
              u"Line 9: "})
            QVERIFY2(message.contains(expected), qPrintable(message));
    }

    void headersAreReadAsPeopleWriteThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const char *sheet :
             {"编号,类别,类型\n3,CINN,Docs、Devs", "#,category,type\n3,CINN,Docs/Devs",
              "PR,Category,Types\nPR #3,CINN,Docs + Devs", "number,类别,type\n3,CINN,\"Docs\nDevs\"",
              "PR 编号;PR 分类;类型（可多选）\n3;编译器;文档，Devs",
              "Pull request no.\tPR Category\tType 1\tType 2\no/r#3\tCINN\tDocs\tDevs",
              "PR,triage\n\nURL,category,type\nhttps://github.com/o/r/pull/3/files#r12,CINN,Docs & Devs",
              "title,pr_number,category,type,notes\nA,3,CINN,Docs;Devs,"})
            QTest::newRow(sheet) << QByteArray(sheet);
    }

    void headersAreReadAsPeopleWriteThem()
    {
        QFETCH(QByteArray, bytes);
        const Result<AssignmentSheet> sheet = readSheet(bytes);
        VERIFY_OK(sheet);
        QCOMPARE(sheet->warnings, QStringList());
        QCOMPARE(sheet->rows.size(), 1);
        QCOMPARE(sheet->rows[0].choice.number, 3);
        QCOMPARE(sheet->rows[0].choice.categories, QStringList{u"CINN"_s});
        QCOMPARE(sheet->rows[0].choice.types, QStringList({u"Docs"_s, u"Devs"_s}));
    }

    void aColumnThatIsNotReadIsNamed()
    {
        const Result<AssignmentSheet> sheet = readSheet("#,PR,Catgory,type,\n1,3,CINN,Docs,soon\n");
        VERIFY_OK(sheet);
        QCOMPARE(sheet->rows[0].choice.number, 3);
        QVERIFY2(sheet->warnings.value(0).contains(u"“#”, “Catgory”, column 5"), qPrintable(sheet->warnings.value(0)));
        QVERIFY(readSheet("number,Catgory\n3,CINN\n").error().message.contains(u"“Catgory”"));
    }

    void thePickerRanksByPrefix()
    {
        const auto rank = [](const QString &typed, const QString &name) {
            return rankClass(typed, {.name = name}).value_or(-1);
        };
        QVERIFY(rank(u"performance"_s, u"Performance"_s) < rank(u"performance"_s, u"Performance Optimization"_s));
        QVERIFY(rank(u"par"_s, u"Parameter Server"_s) < rank(u"par"_s, u"Auto Parallel"_s));
        QVERIFY(rank(u"in"_s, u"Execute Infrastructure"_s) < rank(u"in"_s, u"CINN"_s));
        QVERIFY(rank(u"nuf"_s, u"Not User Facing"_s) > 0);
        QCOMPARE(rank(u"perf"_s, u"Inference"_s), -1);
    }
};

PRDESK_TEST(AssignmentSheetTest)

} // namespace prdesk

#include "tst_assignmentsheet.moc"
