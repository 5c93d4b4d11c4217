#include "kit/markdownview.h"

#include "domain/tr.h"
#include "kit/desktop.h"
#include "kit/labels.h"
#include "kit/pacedlayout.h"
#include "kit/remoteimage.h"
#include "kit/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QHelpEvent>
#include <QScrollBar>
#include <QThread>
#include <QToolTip>
#include <QtConcurrentRun>

#include <cmath>

namespace prdesk {
namespace {

// Fitting lays the whole text out at once, where scrolling does it in steps.
constexpr int LongestFittedText = 6000;
constexpr int LongestScrolledText = 24000;
constexpr int UnfoldedHeight = 480;

QString markdownStyleSheet()
{
    const auto of = [](auto role) { return Theme::color(role).name(); };
    const QString mono =
        u"font-family:'%1'; font-size:%2pt"_s.arg(Theme::font(TextRole::Mono).families().join(u"','"_s),
                                                  QString::number(Theme::font(TextRole::Mono).pointSizeF()));
    return u"p, li { line-height:118% } p { margin:0 0 8px 0 } ul, ol { margin:0 0 8px 0 } table { margin-top:4px; margin-bottom:8px }"
           "a { color:%1; text-decoration:none } .quiet { color:%2 }"
           "code { %3; background-color:%4 } pre { %3; margin:0; white-space:pre-wrap }"
           "td.code { background-color:%4 } td.added { background-color:%5 }"
           "td.quote { border-left:3px solid %6; color:%2; padding-left:10px }"
           "td.cell, th { border:1px solid %6; padding:4px 10px } th { background-color:%4 }"_s.arg(
               of(Tone::Accent), of(ColorRole::TextMuted), mono, Theme::fill(Tone::Neutral).name(),
               of(ColorRole::DiffAdded), of(ColorRole::BorderStrong))
           + u"td.removed { background-color:%1 }"_s.arg(of(ColorRole::DiffRemoved))
           + u"p.h1 { font-size:%1pt; font-weight:600; margin:10px 0 6px 0 }"
             "p.h3 { font-size:%2pt; font-weight:600; margin:8px 0 4px 0 }"_s.arg(
                 QString::number(Theme::font(TextRole::Title).pointSizeF() - 1),
                 QString::number(Theme::font(TextRole::Heading).pointSizeF()))
           + u"td.error { background-color:%1; border-left:3px solid %2 } b.error { color:%2 }"
             "td.warning { background-color:%3; border-left:3px solid %4 } b.warning { color:%4 }"_s.arg(
                 Theme::fill(Tone::Bad).name(), of(Tone::Bad), Theme::fill(Tone::Warning).name(), of(Tone::Warning));
}

} // namespace

MarkdownView::MarkdownView(Sizing sizing, QWidget *parent) : QTextBrowser(parent), m_sizing(sizing)
{
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    if (sizing == Sizing::FitContent) {
        viewport()->setAutoFillBackground(false);
        setFocusPolicy(Qt::ClickFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFixedHeight(fontMetrics().height());
    }
    connect(this, &QTextBrowser::anchorClicked, this, &MarkdownView::followLink);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &MarkdownView::returnToPlace);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_wantedTop = 0; });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &MarkdownView::adoptDocument);
    connect(Theme::instance(), &Theme::changed, this, &MarkdownView::startRendering);
}

MarkdownView::~MarkdownView()
{
    if (m_document)
        m_document->documentLayout()->disconnect(this);
}

void MarkdownView::showMarkdown(const QString &markdown, const QList<MarginNote> &notes)
{
    if (m_document && markdown == m_markdown && notes == m_options.notes)
        return;
    m_markdown = markdown;
    m_options.notes = notes;
    m_options.images.clear();
    m_images.clear();
    m_unfolded = false;
    m_wantedTop = 0;
    startRendering();
}

void MarkdownView::setRepositoryUrl(const QString &url)
{
    m_options.repositoryUrl = url;
}

void MarkdownView::loadImagesThrough(Desk &desk)
{
    m_desk = &desk;
    m_options.offersImages = true;
}

bool MarkdownView::fitsContent() const
{
    return m_sizing == Sizing::FitContent && !m_unfolded;
}

void MarkdownView::startRendering()
{
    m_rendering = true;
    m_options.longest = m_unfolded ? 0 : fitsContent() ? LongestFittedText : LongestScrolledText;
    const auto build = [markdown = m_markdown, options = m_options, sheet = markdownStyleSheet(),
                        font = Theme::font(TextRole::Body), home = thread(), images = m_images,
                        ratio = devicePixelRatio(), margin = m_sizing == Sizing::Scroll ? Space::Xl : 0] {
        // The last owner may be a worker, and the view uses it until it is gone itself.
        const std::shared_ptr<QTextDocument> document(new QTextDocument, [](QObject *old) { old->deleteLater(); });
        document->setUndoRedoEnabled(false);
        // Nothing is laid out until the view gives it a width.
        document->setPageSize({0, 0});
        document->setDefaultFont(font);
        document->setDocumentMargin(margin);
        document->setIndentWidth(Space::Xxl);
        document->setDefaultStyleSheet(sheet);
        for (const auto &[address, image] : images.asKeyValueRange()) {
            const int width = std::min(image.width(), qRound(ratio * options.images[address].width));
            document->addResource(QTextDocument::ImageResource, QUrl(ImageLink.toString() + address),
                                  image.scaledToWidth(width, Qt::SmoothTransformation));
        }
        document->setHtml(renderMarkdown(markdown, options));
        document->moveToThread(home);
        return document;
    };
    // Watching the new future drops the old one, so a slow, stale text cannot land last.
    m_watcher.setFuture(QtConcurrent::run(build));
}

void MarkdownView::adoptDocument()
{
    if (m_document)
        m_document->documentLayout()->disconnect(this);
    const std::shared_ptr<QTextDocument> old = std::exchange(m_document, m_watcher.result());

    if (m_unfolded)
        paceLayout(m_document.get());
    setDocument(m_document.get());
    if (m_sizing == Sizing::FitContent) {
        setVerticalScrollBarPolicy(m_unfolded ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
        connect(m_document->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                &MarkdownView::fitHeight, Qt::QueuedConnection);
        fitHeight();
    }
    m_rendering = false;
    returnToPlace();
    emit rendered();
}

void MarkdownView::fitHeight()
{
    setFixedHeight(m_unfolded ? UnfoldedHeight : int(std::ceil(document()->size().height())));
}

/// The whole text opens where the cut one ended, as soon as it is laid out that far.
void MarkdownView::returnToPlace()
{
    if (!m_rendering && m_wantedTop > 0 && verticalScrollBar()->maximum() >= m_wantedTop)
        verticalScrollBar()->setValue(std::exchange(m_wantedTop, 0));
}

void MarkdownView::followLink(const QUrl &url)
{
    const QString address = url.toString(QUrl::FullyEncoded);
    if (address.startsWith(ImageLink))
        return loadImage(address.mid(ImageLink.size()));
    if (address != ShowAllLink) {
        openLink(address);
        return;
    }
    m_unfolded = true;
    m_wantedTop =
        m_sizing == Sizing::Scroll ? verticalScrollBar()->value() : std::max(0, height() - UnfoldedHeight / 2);
    startRendering();
}

void MarkdownView::loadImage(const QString &address)
{
    m_options.images.insert(address, {});
    renderInPlace();
    loadRemoteImage(*m_desk, address, this, [this, address](const Result<QImage> &image) {
        if (!m_options.images.contains(address))
            return;
        if (image)
            m_images.insert(address, *image);
        else
            m_options.images[address].problem = image.error().message;
        fitImages();
        renderInPlace();
    });
}

/// Whether a width changed.
bool MarkdownView::fitImages()
{
    // Without the scroll bar, which an image may bring.
    const int room = std::max(width() - (m_sizing == Sizing::Scroll ? 3 * Space::Xl : Space::Xs), Space::Xxl);
    bool changed = false;
    for (const auto &[address, image] : m_images.asKeyValueRange()) {
        const int fitted = std::min(image.width(), room);
        changed |= std::exchange(m_options.images[address].width, fitted) != fitted;
    }
    return changed;
}

void MarkdownView::renderInPlace()
{
    m_wantedTop = std::max(m_wantedTop, verticalScrollBar()->value());
    startRendering();
}

void MarkdownView::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    if (fitImages())
        renderInPlace();
}

QSize MarkdownView::sizeHint() const
{
    return m_sizing == Sizing::Scroll ? QTextBrowser::sizeHint() : QSize(QTextBrowser::sizeHint().width(), height());
}

QSize MarkdownView::minimumSizeHint() const
{
    return m_sizing == Sizing::Scroll ? QTextBrowser::minimumSizeHint() : QSize(Space::Xxl, height());
}

QVariant MarkdownView::loadResource(int, const QUrl &)
{
    return QByteArray();
}

bool MarkdownView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Wheel && fitsContent()) {
        event->ignore();
        return false;
    }
    if (event->type() != QEvent::ToolTip)
        return QTextBrowser::viewportEvent(event);
    // A link's words may lie about where it leads.
    const auto *help = static_cast<QHelpEvent *>(event);
    QString target = anchorAt(help->pos());
    if (target.startsWith(ImageLink))
        target.remove(0, ImageLink.size());
    QToolTip::showText(help->globalPos(), isWebLink(target) ? plainToolTip(target) : QString(), this);
    return true;
}

} // namespace prdesk
