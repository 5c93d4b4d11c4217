#include "shell/dialogs/connectdialog.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/repositories.h"
#include "shell/dialogs/dialogparts.h"

#include <QLineEdit>

namespace prdesk {

ConnectDialog::ConnectDialog(Repositories &repositories, const QString &repository, QWidget *parent)
    : QDialog(parent),
      m_repositories(repositories),
      m_repository(new QLineEdit(repository)),
      m_token(new QLineEdit),
      m_tokenMark(new IconLabel),
      m_tokenStatus(new TextLabel({}, TextRole::Small, TextLabel::Overflow::Wrap)),
      m_problem(new Banner),
      m_connect(makeButton({}, ButtonLook::Primary))
{
    QVBoxLayout *column = startDialog(this, Tr::tr("Connect a repository"), 480);
    column->addWidget(makeHint(Tr::tr(
        "prdesk keeps a copy of its pull requests on this computer, and writes to GitHub only when you ask it to.")));
    m_repository->setPlaceholderText(Tr::tr("owner/name, or its web address"));
    addField(column, Tr::tr("Repository"), m_repository,
             Tr::tr("For GitHub Enterprise, put the host first: host/owner/name."));
    m_token->setEchoMode(QLineEdit::Password);
    addField(column, Tr::tr("Access token"), m_token);
    QHBoxLayout *status = makeRow(nullptr, 0, Space::S);
    status->addWidget(m_tokenMark, 0, Qt::AlignTop);
    status->addWidget(m_tokenStatus, 1);
    column->addLayout(status);
    column->addWidget(m_problem);
    finishDialog(this, column, m_connect);
    setBusy(false);

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ConnectDialog::lookForToken);
    connect(m_repository, &QLineEdit::textChanged, this, [this] { m_pause.start(400); });
    connect(m_connect, &QPushButton::clicked, this, &ConnectDialog::verify);
    connect(this, &QDialog::rejected, this, [this] { m_check.cancel(); });
    m_repository->selectAll();
    lookForToken();
}

void ConnectDialog::lookForToken()
{
    const QString host = RepoId::parse(m_repository->text()).value_or({.host = u"github.com"_s}).host;
    if (std::exchange(m_searchedHost, host) == host)
        return;
    m_tokenMark->setIcon(u"clock"_s);
    m_tokenStatus->setText(Tr::tr("Looking for a token for %1…").arg(host));
    m_search.cancel();
    m_search = m_repositories.locateToken(host, this, [this, host](const Result<QString> &token) {
        m_tokenMark->setIcon(token ? u"check-circle"_s : u"lock"_s, token ? Tone::Good : Tone::Neutral);
        m_token->setPlaceholderText(token ? Tr::tr("Leave empty to use the one that was found")
                                          : Tr::tr("Paste a personal access token"));
        m_tokenStatus->setText(
            token
                ? Tr::tr("Found a token for %1 in %2.").arg(host, *token)
                : Tr::tr(
                      "No token was found. Make one at %1/settings/tokens, with the “repo” scope. It is kept in the system’s keychain, or else only until you quit.")
                      .arg(host));
    });
}

void ConnectDialog::verify()
{
    const Result<RepoId> repo = RepoId::parse(m_repository->text());
    if (!repo) {
        m_problem->showMessage(Tone::Bad, repo.error().message);
        m_repository->setFocus();
        return;
    }
    m_problem->hide();
    setBusy(true);
    m_check = m_repositories.connectTo(*repo, m_token->text().trimmed(), this, [this](const Result<void> &access) {
        setBusy(false);
        if (access) {
            accept();
            return;
        }
        m_problem->showMessage(Tone::Bad, access.error().message);
        const Error::Kind kind = access.error().kind;
        (kind == Error::Kind::NoToken || kind == Error::Kind::BadToken ? m_token : m_repository)->setFocus();
    });
}

void ConnectDialog::setBusy(bool busy)
{
    m_connect->setText(busy ? Tr::tr("Checking…") : Tr::tr("Connect"));
    for (QWidget *control : QList<QWidget *>{m_connect, m_repository, m_token})
        control->setDisabled(busy);
}

} // namespace prdesk
