#include "kit/pacedlayout.h"

#include <QAbstractEventDispatcher>
#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QTimerEvent>

#include <algorithm>

namespace prdesk {
namespace {

class LayoutPacer : public QObject
{
public:
    explicit LayoutPacer(QAbstractTextDocumentLayout *layout) : QObject(layout), m_layout(layout) {}

    bool eventFilter(QObject *, QEvent *event) override
    {
        return event->type() == QEvent::Timer && isStepTimer(static_cast<QTimerEvent *>(event)->timerId()) && step();
    }

private:
    /// The layout's other timer has no interval, and reports its size.
    bool isStepTimer(int id) const
    {
        const auto timers = QAbstractEventDispatcher::instance()->registeredTimers(m_layout);
        return std::ranges::any_of(timers,
                                   [id](const auto &timer) { return timer.timerId == id && timer.interval > 0; });
    }

    /// False once nothing is left, so that Qt finishes by itself.
    bool step() const
    {
        constexpr int CharactersPerStep = 3000;
        const QTextDocument *document = m_layout->document();
        for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
            if (block.layout()->lineCount() > 0)
                continue;
            // Asking where a block is lays the text out as far as that.
            m_layout->blockBoundingRect(block);
            if (block.layout()->lineCount() > 0) {
                m_layout->blockBoundingRect(document->findBlock(block.position() + CharactersPerStep));
                return true;
            }
        }
        return false;
    }

    QAbstractTextDocumentLayout *m_layout;
};

} // namespace

void paceLayout(QTextDocument *document)
{
    QAbstractTextDocumentLayout *layout = document->documentLayout();
    layout->installEventFilter(new LayoutPacer(layout));
}

} // namespace prdesk
