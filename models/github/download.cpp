#include "github/download.h"

#include "domain/tr.h"
#include "domain/version.h"
#include "github/hosts.h"
#include "github/proxy.h"

#include <QFile>

#include <curl/curl.h>

#include <memory>
#include <utility>

namespace prdesk {

namespace {

constexpr long downloadPatienceSeconds = 30;

/// One request for the rest of a file. Messages name only the host, since the link is a credential.
class Download
{
public:
    Download(const QUrl &url, QFile &file, qint64 maxBytes, const Task &task)
        : m_url(url), m_file(file), m_maxBytes(maxBytes), m_task(task), m_offset(file.size())
    {}

    Result<void> run(const QNetworkProxy &proxy)
    {
        if (!m_curl)
            return Error{Error::Kind::Offline, Tr::tr("The download library could not be started.")};
        configure(proxy);
        const CURLcode code = curl_easy_perform(m_curl.get());
        PRDESK_TRY(m_task.proceed());
        if (m_problem)
            return *m_problem;
        if (!m_file.flush())
            return writeError();
        if (status() == 0 || (carriesFile() && code != CURLE_OK))
            return transferError(code);
        if (status() == 200 && !m_started && !m_file.resize(0))
            return writeError();
        return carriesFile() ? Result<void>() : statusResult();
    }

private:
    void configure(const QNetworkProxy &proxy)
    {
        CURL *curl = m_curl.get();
        curl_easy_setopt(curl, CURLOPT_URL, m_url.toEncoded().constData());
        curl_easy_setopt(curl, CURLOPT_USERAGENT, (u"prdesk/"_s + programVersion()).toUtf8().constData());
        curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, isOnThisMachine(m_url) ? "http,https" : "https");
        curl_easy_setopt(curl, CURLOPT_REDIR_PROTOCOLS_STR, "https");
        curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
        curl_easy_setopt(curl, CURLOPT_MAXREDIRS, 3L);
        curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
        curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, downloadPatienceSeconds);
        curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
        curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, downloadPatienceSeconds);
        // Set even when empty, or libcurl would read the environment in its own way.
        curl_easy_setopt(curl, CURLOPT_PROXY, addressOf(proxy).toUtf8().constData());
        curl_easy_setopt(curl, CURLOPT_NOPROXY, "");
        if (!proxy.user().isEmpty()) {
            // As one option, since only some versions of libcurl decode the two separate ones.
            const QByteArray login =
                QUrl::toPercentEncoding(proxy.user()) + ':' + QUrl::toPercentEncoding(proxy.password());
            curl_easy_setopt(curl, CURLOPT_PROXYUSERPWD, login.constData());
        }
        // A plain range, since libcurl's own resuming hides the status of a refusal.
        if (m_offset > 0)
            curl_easy_setopt(curl, CURLOPT_RANGE, (QByteArray::number(m_offset) + '-').constData());
        curl_easy_setopt(curl, CURLOPT_WRITEDATA, this);
        curl_easy_setopt(
            curl, CURLOPT_WRITEFUNCTION, +[](char *data, size_t, size_t size, void *self) -> size_t {
                return static_cast<Download *>(self)->receive(data, static_cast<qint64>(size)) ? size : 0;
            });
        curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
        curl_easy_setopt(curl, CURLOPT_XFERINFODATA, this);
        curl_easy_setopt(
            curl, CURLOPT_XFERINFOFUNCTION, +[](void *self, curl_off_t, curl_off_t, curl_off_t, curl_off_t) -> int {
                return static_cast<Download *>(self)->m_task.stop.stop_requested() ? 1 : 0;
            });
    }

    long status() const
    {
        long code = 0;
        curl_easy_getinfo(m_curl.get(), CURLINFO_RESPONSE_CODE, &code);
        return code;
    }

    bool carriesFile() const { return status() == 200 || status() == 206; }

    QByteArray header(const char *name) const
    {
        curl_header *found = nullptr;
        return curl_easy_header(m_curl.get(), name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? QByteArray(found->value)
                                                                                              : QByteArray();
    }

    bool receive(const char *data, qint64 size)
    {
        if (!carriesFile())
            return false;
        if (!std::exchange(m_started, true))
            m_problem = begin();
        if (!m_problem && m_file.pos() + size > m_maxBytes)
            m_problem = tooLarge();
        if (!m_problem && m_file.write(data, size) != size)
            m_problem = writeError();
        return !m_problem;
    }

    std::optional<Error> begin()
    {
        if (header("Content-Type").startsWith("text/html")) {
            return Error{Error::Kind::BadResponse,
                         Tr::tr("%1 sent a web page in place of the file. The network may want you to sign in.")
                             .arg(m_url.host())};
        }
        if (status() == 200)
            m_offset = 0;
        else if (!header("Content-Range").startsWith("bytes " + QByteArray::number(m_offset) + '-'))
            return startOver();
        if (header("Content-Length").toLongLong() > m_maxBytes - m_offset)
            return tooLarge();
        if (!m_file.resize(m_offset) || !m_file.seek(m_offset))
            return writeError();
        return std::nullopt;
    }

    Result<void> statusResult()
    {
        switch (status()) {
        case 416:
            if (header("Content-Range") == "bytes */" + QByteArray::number(m_offset))
                return {};
            return startOver();
        case 401:
        case 403:
            return Error{Error::Kind::Forbidden,
                         Tr::tr("%1 refused the download link, which may have expired.").arg(m_url.host())};
        case 404:
        case 410:
            return Error{Error::Kind::NotFound, Tr::tr("%1 does not hold the file.").arg(m_url.host())};
        default:
            return Error{Error::Kind::BadResponse, Tr::tr("%1 answered with HTTP status %2. Try again later.")
                                                       .arg(m_url.host(), QString::number(status()))};
        }
    }

    Error startOver()
    {
        if (!m_file.resize(0))
            return writeError();
        return {Error::Kind::BadResponse,
                Tr::tr("%1 could not resume the download. The next attempt starts over.").arg(m_url.host())};
    }

    Error transferError(CURLcode code) const
    {
        const Error::Kind kind = code == CURLE_OPERATION_TIMEDOUT ? Error::Kind::TimedOut
                                 : status() == 0                  ? Error::Kind::Offline
                                                                  : Error::Kind::BadResponse;
        return {kind, Tr::tr("The download from %1 failed (%2). Check the network and try again.")
                          .arg(m_url.host(), QString::fromUtf8(curl_easy_strerror(code)))};
    }

    Error tooLarge() const
    {
        return {Error::Kind::Refused, Tr::tr("The file is larger than the limit of %1. Open it on GitHub instead.")
                                          .arg(QLocale().formattedDataSize(m_maxBytes, 0))};
    }

    Error writeError() const
    {
        return {Error::Kind::Storage, Tr::tr("Cannot write %1: %2").arg(m_file.fileName(), m_file.errorString())};
    }

    const QUrl &m_url;
    QFile &m_file;
    qint64 m_maxBytes;
    const Task &m_task;
    qint64 m_offset;
    bool m_started = false;
    std::optional<Error> m_problem;
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> m_curl{curl_easy_init(), &curl_easy_cleanup};
};

} // namespace

Result<void> downloadFile(const QUrl &url, const QString &path, qint64 maxBytes, const Task &task)
{
    [[maybe_unused]] static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);

    if (!isPrivateLine(url)) {
        return Error{Error::Kind::Refused,
                     Tr::tr("The download link to %1 is not an https link, so it was not followed.").arg(url.host())};
    }
    const Result<QNetworkProxy> proxy = proxyFor(url);
    PRDESK_TRY(proxy);
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite))
        return Error{Error::Kind::Storage, Tr::tr("Cannot write %1: %2").arg(path, file.errorString())};
    return Download(url, file, maxBytes, task).run(*proxy);
}

} // namespace prdesk
