#pragma once

#include "domain/findings.h"

#include <QWidget>

namespace prdesk {

/// Every test of a file in a table that sorts and filters.
class TestListView : public QWidget
{
    Q_OBJECT

public:
    explicit TestListView(const QList<JudgedTest> &tests, QWidget *parent = nullptr);

signals:
    void logRequested(qint64 line);
};

} // namespace prdesk
