#pragma once

#include "domain/findings.h"
#include "domain/profile/cisettings.h"

#include <QSet>
#include <QWidget>

class QVBoxLayout;

namespace prdesk {

class Disclosure;

/// The failed and flaky tests, the most pressing first, each opening to its evidence. It does not scroll by itself.
class FailureView : public QWidget
{
    Q_OBJECT

public:
    explicit FailureView(CiSettings settings, QWidget *parent = nullptr);

    /// Other tests are ignored. What is open stays open while it is listed. `branch` names the base, if there is one.
    void setTests(const QList<JudgedTest> &tests, const QString &branch = {});
    qsizetype count() const { return m_tests.size(); }
    /// Opens the first failure of one of these operators on this backend, in any dtype if none is given. Null if there
    /// is none.
    QWidget *reveal(const QStringList &operators, const QString &backend, const QString &dtype = {});

signals:
    void logRequested(const prdesk::JudgedTest &test);

private:
    void addRows(qsizetype upTo);
    void fillDetails(QVBoxLayout *body, const JudgedTest &test);

    CiSettings m_settings;
    QList<JudgedTest> m_tests;
    QString m_branch;
    QStringList m_shown; ///< what the rows were built from
    QSet<QString> m_open;
    QList<Disclosure *> m_rows;
    QVBoxLayout *m_column;
    QWidget *m_more;
};

} // namespace prdesk
