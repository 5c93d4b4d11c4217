#include "ci/excerpt.h"

#include "domain/text.h"

#include <QPlainTextEdit>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace prdesk {

TextLabel *makeSelectableText(const QString &text, TextRole role)
{
    auto *label = new TextLabel(text, role, TextLabel::Overflow::Wrap);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QWidget *makeLogExcerpt(const QString &text, const QString &name)
{
    constexpr int mostLines = 10;
    auto *excerpt = new QPlainTextEdit(inertText(text).trimmed());
    excerpt->setAccessibleName(name);
    excerpt->setReadOnly(true);
    excerpt->setTabChangesFocus(true);
    excerpt->setLineWrapMode(QPlainTextEdit::NoWrap);
    excerpt->setFont(Theme::font(TextRole::Mono));
    excerpt->document()->setDocumentMargin(Space::S);
    excerpt->viewport()->setAutoFillBackground(false);
    excerpt->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    const int lineHeight = int(std::ceil(QFontMetricsF(excerpt->font()).lineSpacing()));
    excerpt->setFixedHeight(std::min(excerpt->blockCount(), mostLines) * lineHeight + 2 * Space::M
                            + excerpt->horizontalScrollBar()->sizeHint().height());
    return excerpt;
}

} // namespace prdesk
