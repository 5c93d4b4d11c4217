#pragma once

#include "domain/findings.h"

#include <QWidget>

class QBoxLayout;
class QSortFilterProxyModel;
class QTreeView;

namespace prdesk {

class BenchmarkDelegate;
class BenchmarkModel;
class IconLabel;
class TextLabel;

/// Benchmarks as a table with a diverging bar chart in it, and the evidence for the selected one.
class BenchmarkView : public QWidget
{
    Q_OBJECT

public:
    explicit BenchmarkView(QWidget *parent = nullptr);

    void setBenchmarks(const QList<JudgedBenchmark> &benchmarks, double bandPct);
    /// Null if there is none.
    const JudgedBenchmark *current() const;
    /// Shows more about the selected benchmark, beside or below the table.
    void setDetailWidget(QWidget *widget);

signals:
    /// Another one is selected, or its figures are new.
    void currentChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void dressTable();
    void arrange();
    void fitColumns(int tableWidth);
    void showCurrent();
    void copyAsMarkdown() const;

    BenchmarkModel *m_model;
    QSortFilterProxyModel *m_proxy;
    BenchmarkDelegate *m_delegate;
    QTreeView *m_table;
    IconLabel *m_icon;
    TextLabel *m_headline;
    TextLabel *m_legend;
    TextLabel *m_name;
    TextLabel *m_evidence;
    QWidget *m_side;
    QBoxLayout *m_split;
    bool m_hasDetail = false;
};

} // namespace prdesk
