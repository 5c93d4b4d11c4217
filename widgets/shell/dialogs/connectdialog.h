#pragma once

#include "live/jobs.h"

#include <QDialog>
#include <QTimer>

class QLineEdit;

namespace prdesk {

class Banner;
class IconLabel;
class Repositories;
class TextLabel;

/// Asks for a repository, finds a token for its host or takes one, and closes once GitHub accepts both.
class ConnectDialog : public QDialog
{
    Q_OBJECT

public:
    ConnectDialog(Repositories &repositories, const QString &repository, QWidget *parent);

private:
    void lookForToken();
    void verify();
    void setBusy(bool busy);

    Repositories &m_repositories;
    Job m_search;
    Job m_check;
    QString m_searchedHost;
    QTimer m_pause;
    QLineEdit *m_repository;
    QLineEdit *m_token;
    IconLabel *m_tokenMark;
    TextLabel *m_tokenStatus;
    Banner *m_problem;
    QPushButton *m_connect;
};

} // namespace prdesk
