#include "resultfiles/testlistview.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "rules/ci/jobresults.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace prdesk {
namespace {

enum TestListColumn {
    TestStatusColumn,
    TestNameColumn,
    TestOperatorColumn,
    TestBackendColumn,
    TestTimeColumn,
    TestListColumnCount
};
enum TestListRole { TestSortRole = Qt::UserRole, TestLineRole };

struct TestStatusLook
{
    QString text;
    QString icon;
    Tone tone;
};

TestStatusLook testStatusLook(TestStatus status)
{
    switch (status) {
    case TestStatus::Failed:
        return {Tr::tr("Failed"), u"x-circle"_s, Tone::Bad};
    case TestStatus::Flaky:
        return {Tr::tr("Flaky"), u"flaky"_s, Tone::Warning};
    case TestStatus::Skipped:
        return {Tr::tr("Skipped"), u"skip"_s, Tone::Neutral};
    case TestStatus::Passed:
        break;
    }
    return {Tr::tr("Passed"), u"check-circle"_s, Tone::Good};
}

class TestListModel : public QAbstractTableModel
{
public:
    TestListModel(QList<JudgedTest> tests, QObject *parent) : QAbstractTableModel(parent), m_tests(std::move(tests)) {}

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_tests.size()); }
    int columnCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : TestListColumnCount; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role == Qt::TextAlignmentRole)
            return alignment(section);
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
            return {};
        return QStringList{Tr::tr("Status"), Tr::tr("Test"), Tr::tr("Operator"), Tr::tr("Backend"), Tr::tr("Time")}
            .value(section);
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const JudgedTest &test = m_tests.at(index.row());
        const TestResult &result = test.result;
        if (role == Qt::DecorationRole && index.column() == TestStatusColumn)
            return themedIcon(testStatusLook(result.status).icon, testStatusLook(result.status).tone);
        if (role == Qt::ToolTipRole && !result.message.isEmpty())
            return plainToolTip(result.message);
        if (role == Qt::TextAlignmentRole)
            return alignment(index.column());
        if (role == TestLineRole)
            return result.line;
        if (role == TestSortRole && index.column() == TestTimeColumn)
            return result.seconds;
        if (role == TestSortRole && index.column() == TestStatusColumn)
            return result.status == TestStatus::Passed ? int(TestStatus::Skipped) + 1 : int(result.status);
        return role == Qt::DisplayRole || role == TestSortRole ? inertLine(cellText(test, index.column())) : QVariant();
    }

private:
    static QVariant alignment(int column)
    {
        return (Qt::AlignVCenter | (column == TestTimeColumn ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }

    static QString cellText(const JudgedTest &test, int column)
    {
        switch (column) {
        case TestStatusColumn:
            return testStatusLook(test.result.status).text;
        case TestNameColumn:
            return testTitle(test.result);
        case TestOperatorColumn:
            return test.operatorName;
        case TestBackendColumn:
            return test.backend;
        default:
            return test.result.seconds > 0 ? Tr::tr("%1 s").arg(QLocale().toString(test.result.seconds, 'f', 2))
                                           : QString();
        }
    }

    QList<JudgedTest> m_tests;
};

} // namespace

TestListView::TestListView(const QList<JudgedTest> &tests, QWidget *parent) : QWidget(parent)
{
    auto *proxy = new QSortFilterProxyModel(this);
    proxy->setSourceModel(new TestListModel(tests, this));
    proxy->setSortRole(TestSortRole);
    proxy->setFilterKeyColumn(-1);
    proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);

    auto *table = new QTreeView;
    table->setObjectName(u"fileTests"_s);
    table->setAccessibleName(Tr::tr("Tests"));
    table->setModel(proxy);
    dressTree(table);
    table->header()->setSortIndicator(TestStatusColumn, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(TestNameColumn, QHeaderView::Stretch);
    table->setColumnWidth(TestOperatorColumn, 160);
    connect(table, &QTreeView::activated, this, [this](const QModelIndex &index) {
        if (const qint64 line = index.data(TestLineRole).toLongLong(); line > 0)
            emit logRequested(line);
    });

    QLineEdit *filter = makeSearchBox(Tr::tr("Filter tests"));
    filter->setObjectName(u"fileTestFilter"_s);
    filter->setMaximumWidth(360);
    connect(filter, &QLineEdit::textChanged, proxy, &QSortFilterProxyModel::setFilterFixedString);

    QVBoxLayout *column = makeColumn(this);
    column->setContentsMargins(Space::Xl, 0, Space::Xl, 0);
    column->addWidget(filter);
    column->addWidget(table, 1);
}

} // namespace prdesk
