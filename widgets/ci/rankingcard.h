#pragma once

#include "kit/panels.h"

class QStackedLayout;
class QTreeWidget;

namespace prdesk {

/// A ranked list with a bar for how many pull requests each entry affects.
class RankingCard : public Card
{
    Q_OBJECT

public:
    struct Entry
    {
        QString name;
        QString note;
        QList<int> pulls;

        bool operator==(const Entry &) const = default;
    };

    RankingCard(const QString &title, const QString &icon, Tone tone, const QString &whenEmpty,
                QWidget *parent = nullptr);

    void setEntries(const QList<Entry> &entries);

signals:
    void pullsRequested(const QList<int> &numbers);

private:
    QList<Entry> m_entries;
    QStackedLayout *m_pages;
    QTreeWidget *m_list;
    TextLabel *m_count;
};

} // namespace prdesk
