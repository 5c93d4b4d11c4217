#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

namespace prdesk {

/// The loopback GitHub of tests/github-standin. While it lives, GITHUB_API_URL and GH_TOKEN point at it.
/// On destruction it fails the test if any call was invalid, or if a token reached the download host.
class StandIn
{
public:
    explicit StandIn(const QStringList &options = {});
    ~StandIn();
    Q_DISABLE_COPY_MOVE(StandIn)

    const QString &url() const { return m_url; }

    /// Calls /_control/PATH.
    QJsonValue control(const QByteArray &method, const QString &path, const QByteArray &json = {}) const;
    QJsonObject stats() const;
    void resetStats() const;
    QJsonObject expected() const;
    QJsonObject pull(int number) const;
    void patchPull(int number, const QJsonObject &fields) const;
    /// Gives the viewer an unsubmitted review, as the browser would.
    void beginReview(int number, const QString &body = {}) const;
    /// Takes JSON text: `[{"kind": "drop", "match": "addComment"}]`.
    void setFaults(const QByteArray &json) const;

private:
    void verifyCalls() const;

    QProcess m_process;
    QString m_url;
};

} // namespace prdesk
