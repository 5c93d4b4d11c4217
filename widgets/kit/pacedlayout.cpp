#include "kit/pacedlayout.h"

#include <QTextBlock>
#include <QTimer>

namespace prdesk {

void paceLayout(QTextDocument *document)
{
    constexpr int CharactersPerStep = 3000;
    for (QTextBlock block = document->begin().next(); block.isValid(); block = block.next())
        block.setVisible(false);
    auto *timer = new QTimer(document);
    timer->callOnTimeout(document, [document, timer, block = document->begin().next()]() mutable {
        const int from = block.position();
        int length = 0;
        for (; block.isValid() && length < CharactersPerStep; block = block.next()) {
            block.setVisible(true);
            length += block.length();
        }
        document->markContentsDirty(from, length);
        if (!block.isValid())
            timer->stop();
    });
    timer->start(0);
}

} // namespace prdesk
