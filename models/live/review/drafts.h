#pragma once

#include <QMap>
#include <QObject>

namespace prdesk {

class Desk;

/// Unsent text, by the place where it was typed.
class Drafts : public QObject
{
    Q_OBJECT

public:
    Drafts(Desk &desk, QObject *parent);

    QString text(const QString &place) const { return m_texts.value(place); }
    QStringList places() const { return m_texts.keys(); }
    void setText(const QString &place, const QString &text);
    /// As a paragraph after what is there.
    void append(const QString &place, const QString &more);

signals:
    void changed();

private:
    Desk &m_desk;
    QString m_window;
    QMap<QString, QString> m_loaded; ///< as stored when this window opened
    QMap<QString, QString> m_texts;
};

} // namespace prdesk
