#pragma once

#include "rules/query/completion.h"

#include <QLineEdit>

#include <functional>

class QListWidget;

namespace prdesk {

/// The search box, which completes qualifiers and their values, and shows how many rows match.
class QueryBox : public QLineEdit
{
    Q_OBJECT

public:
    using Completer = std::function<Completions(const QString &text, qsizetype cursor)>;

    explicit QueryBox(Completer completer, QWidget *parent = nullptr);

    /// A few quiet words at the right end.
    void setNote(const QString &note);
    bool isCompleting() const;

signals:
    /// The user is done here, and wants the rows.
    void left();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void offerCompletions(bool asked);
    void hideCompletions();
    void acceptCompletion(int row);
    bool handleKey(const QKeyEvent &key);

    Completer m_completer;
    Completions m_completions;
    QListWidget *m_popup = nullptr;
    QString m_note;
};

} // namespace prdesk
