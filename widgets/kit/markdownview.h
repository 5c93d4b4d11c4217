#pragma once

#include "rules/render/safehtml.h"

#include <QFutureWatcher>
#include <QImage>
#include <QTextBrowser>

#include <memory>

namespace prdesk {

class Desk;

/// Shows Markdown from anyone, safely: see renderMarkdown. It parses off the GUI thread, and an image is a link
/// until it is clicked.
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
    /// What a suggested change in the next text stands in for.
    void setReplacedLines(const QStringList &lines) { m_options.replaced = lines; }
    /// A click on an image then shows it in place, rather than in the browser.
    void loadImagesThrough(Desk &desk);
    bool isRendering() const { return m_rendering; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    QVariant loadResource(int type, const QUrl &name) override;

signals:
    void rendered();

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    bool fitsContent() const;
    void startRendering();
    void adoptDocument();
    void followLink(const QUrl &url);
    void loadImage(const QString &address);
    bool fitImages();
    void renderInPlace();
    void fitHeight();
    void returnToPlace();

    Sizing m_sizing;
    bool m_unfolded = false;
    bool m_rendering = false;
    int m_wantedTop = 0;
    QString m_markdown;
    RenderOptions m_options;
    Desk *m_desk = nullptr;
    QHash<QString, QImage> m_images; ///< by address
    std::shared_ptr<QTextDocument> m_document;
    QFutureWatcher<std::shared_ptr<QTextDocument>> m_watcher;
};

} // namespace prdesk
