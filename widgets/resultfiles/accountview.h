#pragma once

#include "domain/report.h"

#include <QWidget>

class QVBoxLayout;

namespace prdesk {

/// The cause of a file's failure and what it leaves unexplained, each as a card that quotes the log.
class AccountView : public QWidget
{
    Q_OBJECT

public:
    explicit AccountView(const Report &report, QWidget *parent = nullptr);

signals:
    void logRequested(qint64 line);

private:
    void addQuote(QVBoxLayout *body, qint64 line, const QString &text);
};

} // namespace prdesk
