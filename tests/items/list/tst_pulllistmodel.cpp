#include "domain/tr.h"
#include "domain/utc.h"
#include "items/list/listcsv.h"
#include "items/list/pulllistmodel.h"
#include "items/list/sorting.h"
#include "list/pulltable.h"
#include "support/registry.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>

namespace prdesk {

class PullListModelTest : public QObject
{
    Q_OBJECT

    static SummaryPtr row(const PullSummary &pull) { return std::make_shared<const PullSummary>(pull); }

    static QList<int> numbersOf(const QList<SummaryPtr> &pulls)
    {
        QList<int> numbers;
        for (const SummaryPtr &pull : pulls)
            numbers.append(pull->number);
        return numbers;
    }

    static QList<int> numbersOf(const RowList &rows) { return numbersOf(rows.toList()); }

    static RowList rowsDownFrom(int number)
    {
        QList<SummaryPtr> pulls;
        for (; number > 0; --number)
            pulls.append(row({.number = number, .classes = {.categories = {number % 3 ? u"Many"_s : u"Few"_s}}}));
        return RowList(pulls);
    }

private slots:
    void titlesSortLikeStrings()
    {
        QRandomGenerator random(7);
        const QStringList parts{u"[CINN] "_s, u"fix"_s, u"Fix"_s, u"修复"_s, u"a"_s, u"abcd"_s};
        QList<SummaryPtr> pulls;
        for (int number = 1; number <= 4000; ++number) {
            QString title;
            for (int count = random.bounded(1, 5); count > 0; --count)
                title += parts[random.bounded(int(parts.size()))];
            pulls.append(row({.number = number, .title = title}));
        }
        for (const Qt::SortOrder order : {Qt::AscendingOrder, Qt::DescendingOrder}) {
            QList<SummaryPtr> expected = pulls;
            std::stable_sort(expected.begin(), expected.end(), [order](const SummaryPtr &a, const SummaryPtr &b) {
                const int difference = a->title.toLower().compare(b->title.toLower());
                return order == Qt::AscendingOrder ? difference < 0 : difference > 0;
            });
            QCOMPARE(numbersOf(sortPulls(pulls, ListColumn::Title, order)), numbersOf(expected));
        }
    }

    void manyFiguresSortAndTiesKeepTheirOrder()
    {
        QRandomGenerator random(3);
        QList<SummaryPtr> pulls;
        for (int number = 3000; number > 0; --number)
            pulls.append(
                row({.number = number, .openThreads = random.bounded(3), .totalThreads = random.bounded(700)}));
        for (const Qt::SortOrder order : {Qt::AscendingOrder, Qt::DescendingOrder}) {
            QList<SummaryPtr> expected = pulls;
            const int sign = order == Qt::AscendingOrder ? 1 : -1;
            std::stable_sort(expected.begin(), expected.end(), [sign](const SummaryPtr &a, const SummaryPtr &b) {
                return std::pair(sign * a->openThreads, sign * a->totalThreads)
                       < std::pair(sign * b->openThreads, sign * b->totalThreads);
            });
            QCOMPARE(numbersOf(sortPulls(pulls, ListColumn::Threads, order)), numbersOf(expected));
        }
    }

    void aRowThatWasLeftOutCanBePutBack()
    {
        RowList rows(rowsDownFrom(3).source(), {2, RowList::Gap, 0});
        QCOMPARE(rows.indexOf(2), -1);
        QVERIFY(!rows.value(1) && !rows.value(3));
        rows.insert(1, row({.number = 2}));
        QCOMPARE(rows.indexOf(2), 1);
        QCOMPARE(numbersOf(rows), (QList{1, 2, 3}));
    }

    void whatWaitsOnNobodyComesLast()
    {
        const auto waiting = [](int number, int days) {
            return row({.number = number,
                        .turn = {.who = Turn::Who::Author, .since = QDateTime::currentDateTimeUtc().addDays(-days)}});
        };
        const QList<SummaryPtr> pulls{row({.number = 1}), waiting(2, 1), waiting(3, 9)};
        QCOMPARE(numbersOf(sortPulls(pulls, ListColumn::Waiting, Qt::DescendingOrder)), (QList{3, 2, 1}));
        QCOMPARE(numbersOf(sortPulls(pulls, ListColumn::Waiting, Qt::AscendingOrder)), (QList{2, 3, 1}));
    }

    void groupsHaveHeadingsAndCollapse()
    {
        PullListModel model;
        const QAbstractItemModelTester tester(&model);
        model.setPulls(RowList(QList{row({.number = 9})} + rowsDownFrom(4).toList()), Grouping::Category);
        QCOMPARE(numbersOf(model.pulls()), (QList{4, 2, 1, 3, 9}));
        QCOMPARE(model.rowCount(), 8);
        QCOMPARE(model.index(6, 0).data(), u"Unclassified"_s);
        model.toggleGroup(0);
        QCOMPARE(model.rowCount(), 5);
        QCOMPARE(model.rowOf(4), -1);
        QCOMPARE(model.headingAt(0).count, 3);
    }

    void theInboxPutsTheMostPersonalFirst()
    {
        using enum InboxSection;
        QList<SummaryPtr> pulls;
        for (const InboxSection section : {Rest, Rest, Rest, Ready, Teams, Own, Own, Answers, Asked})
            pulls.append(row({.number = 20 - int(pulls.size()), .inbox = section}));
        PullListModel model;
        model.setPulls(RowList(pulls), Grouping::Inbox);
        QCOMPARE(numbersOf(model.pulls()), (QList{12, 13, 15, 14, 16, 17, 20, 19, 18}));
        QCOMPARE(model.headingAt(0).title, u"Asked of you"_s);
        QCOMPARE(model.rowCount(), pulls.size() + 6);
    }

    void newDataInTheSamePlacesIsNoReset()
    {
        PullListModel model;
        const QAbstractItemModelTester tester(&model);
        model.setPulls(RowList({row({.number = 7})}), Grouping::None);
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        model.setPulls(RowList({row({.number = 7, .title = u"新增\u202e \x1b[31mAPI"_s})}), Grouping::None);
        QCOMPARE(resets.size(), 0);
        QCOMPARE(model.index(0, int(ListColumn::Title)).data(), u"新增 API"_s);
    }

    void unknownIsNotGreen()
    {
        PullSummary pull{.number = 1, .ci = CiState::Passing};
        QCOMPARE(columnMark(pull, ListColumn::Ci).tone, Tone::Good);
        pull.listedOnly = true;
        QCOMPARE(columnMark(pull, ListColumn::Ci).icon, u"unknown"_s);
        QCOMPARE(columnMark(pull, ListColumn::Threads).icon, u"unknown"_s);
    }

    void everyColumnIsWhole()
    {
        for (int column = 0; column < ListColumnCount; ++column) {
            const ColumnSpec &spec = specOf(ListColumn(column));
            QCOMPARE(spec.title().toLower(), nameOf(ListColumn(column)));
            QVERIFY(spec.text && spec.toolTip && !(spec.sortText && spec.sortFigure));
            QCOMPARE(spec.mark != nullptr, spec.look == CellLook::Status);
        }
    }

    void theExportKeepsItsReleasedColumns()
    {
        const QDateTime at = QDateTime::fromSecsSinceEpoch(86400, utcZone);
        PullSummary pull{.number = 7, .title = u"=Add"_s, .author = u"a"_s, .draft = true, .base = u"main"_s};
        pull.createdAt = at;
        pull.updatedAt = at.addDays(1);
        pull.labels = {u"x"_s, u"y"_s};
        pull.classes = {.categories = {u"CINN"_s}, .types = {u"Docs"_s}};
        pull.errorRules = {u"rule"_s};
        pull.turn = {.who = Turn::Who::Reviewer, .reason = Turn::Reason::Requested, .logins = {u"b"_s}};
        pull.openThreads = 2;
        pull.ci = CiState::Failing;
        const QByteArray csv =
            listCsv({row(pull), row({.number = 6, .listedOnly = true})}, {u"github.com"_s, u"o"_s, u"r"_s});
        QCOMPARE(
            csv.mid(3).replace("\r\n", "\n").split('\n'),
            (QByteArrayList{
                "number,title,author,state,draft,category,type,labels,base,turn,reason,waits_on,template_errors,open_threads,ci,created,updated,closed,url",
                "7,'=Add,a,open,true,CINN,Docs,\"x, y\",main,reviewer,requested,b,rule,2,failing,1970-01-02T00:00:00Z,1970-01-03T00:00:00Z,,https://github.com/o/r/pull/7",
                "6,,,open,false,,,,,none,closed,,,,,,,,https://github.com/o/r/pull/6", ""}));
    }

    void numbersSortBothWays()
    {
        const QList<SummaryPtr> pulls = rowsDownFrom(3).source();
        QCOMPARE(numbersOf(sortPulls(pulls, ListColumn::Number, Qt::DescendingOrder)), (QList{3, 2, 1}));
        QCOMPARE(numbersOf(sortPulls(pulls, ListColumn::Number, Qt::AscendingOrder)), (QList{1, 2, 3}));
    }

    void selectionAndScrollFollowTheirRows()
    {
        PullTable table;
        table.resize(1000, 300);
        table.show();
        table.setPulls(rowsDownFrom(100), Grouping::None, PullTable::Place::Start);
        QVERIFY(table.selectPull(50));
        table.pressKey(Qt::Key_Down, Qt::ShiftModifier);
        const auto topNumber = [&] { return table.listModel().pullAt(table.rowAt(1))->number; };
        const int top = topNumber();
        QVERIFY(top < 100);

        table.setPulls(rowsDownFrom(120), Grouping::None, PullTable::Place::Keep);
        QCOMPARE(numbersOf(table.selectedPulls()), (QList{50, 49}));
        QCOMPARE(table.currentPull()->number, 49);
        QCOMPARE(topNumber(), top);
    }

    void keysPassOverHeadingsAndSelectAllOpensGroups()
    {
        PullTable table;
        table.show();
        table.setPulls(rowsDownFrom(3), Grouping::Category, PullTable::Place::Start);
        table.pressKey(Qt::Key_Down);
        table.pressKey(Qt::Key_Down);
        QCOMPARE(table.currentPull()->number, 3);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {20, 5});
        QCOMPARE(table.listModel().rowCount(), 3);
        QCOMPARE(table.currentPull()->number, 3);
        table.selectAll();
        QCOMPARE(numbersOf(table.selectedPulls()), (QList{2, 1, 3}));
    }
};

PRDESK_TEST(PullListModelTest)

} // namespace prdesk

#include "tst_pulllistmodel.moc"
