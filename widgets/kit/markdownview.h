#pragma once

#include "rules/render/safehtml.h"

#include <QFutureWatcher>
#include <QTextBrowser>

#include <memory>

namespace prdesk {

/// Shows Markdown from anyone, safely: see renderMarkdown. It parses off the GUI thread and fetches nothing;
/// an image is a link that opens in the browser.
class MarkdownView : public QTextBrowser
{
    Q_OBJECT

public:
    enum class Sizing {
        Scroll,
        /// As tall as its text, transparent and with no margin, for cards. A very long text is cut, with a link that
        /// shows it all in a box that scrolls.
        FitContent,
    };

    explicit MarkdownView(Sizing sizing = Sizing::Scroll, QWidget *parent = nullptr);
    ~MarkdownView() override;

    /// Returns at once; the last text given is the one shown. The same text again changes nothing.
    void showMarkdown(const QString &markdown, const QList<MarginNote> &notes = {});
    /// With a repository's web address, "#123" becomes a link.
    void setRepositoryUrl(const QString &url);
    bool isRendering() const { return m_rendering; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    QVariant loadResource(int type, const QUrl &name) override;

signals:
    void rendered();

protected:
    bool viewportEvent(QEvent *event) override;

private:
    bool fitsContent() const;
    void startRendering();
    void adoptDocument();
    void followLink(const QUrl &url);
    void fitHeight();
    void returnToPlace();

    Sizing m_sizing;
    bool m_unfolded = false;
    bool m_rendering = false;
    int m_wantedTop = 0;
    QString m_markdown;
    RenderOptions m_options;
    std::shared_ptr<QTextDocument> m_document;
    QFutureWatcher<std::shared_ptr<QTextDocument>> m_watcher;
};

} // namespace prdesk
