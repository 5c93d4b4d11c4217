#pragma once

#include <QMap>
#include <QObject>

namespace prdesk {

class Desk;

/// The queries that the user has saved under a title.
class SavedViews : public QObject
{
    Q_OBJECT

public:
    explicit SavedViews(Desk &desk);

    /// By title.
    const QMap<QString, QString> &queries() const { return m_queries; }
    /// Replaces one of the same title.
    void save(const QString &title, const QString &query);
    void remove(const QString &title);

signals:
    void changed();

private:
    void load();

    Desk &m_desk;
    QMap<QString, QString> m_queries;
};

} // namespace prdesk
