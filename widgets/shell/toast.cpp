#include "shell/toast.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/shapes.h"

#include <QAccessible>
#include <QEvent>

namespace prdesk {

Toast::Toast(QWidget *parent)
    : QWidget(parent),
      m_text(new TextLabel({}, TextRole::Body, TextLabel::Overflow::Wrap)),
      m_button(makeButton({}, ButtonLook::Primary))
{
    QAbstractButton *dismiss = makeIconButton(u"x"_s, Tr::tr("Dismiss"));
    QHBoxLayout *row = makeRow(this);
    row->setContentsMargins(Space::Xxl, Space::L, Space::Xl, Space::Xl);
    row->addWidget(m_text, 1);
    row->addWidget(m_button);
    row->addWidget(dismiss);
    m_button->setFocusPolicy(Qt::TabFocus);
    hide();
    parent->installEventFilter(this);
    connect(dismiss, &QAbstractButton::clicked, this, &QWidget::hide);
    connect(m_button, &QAbstractButton::clicked, this, [this] {
        hide();
        std::exchange(m_action, {})();
    });
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (underMouse())
            return;
        m_timer.stop();
        hide();
    });
}

void Toast::announce(const QString &message, const QString &actionText, const std::function<void()> &action)
{
    m_text->setText(message);
    m_action = action;
    m_button->setText(actionText);
    m_button->setVisible(bool(action));
    place();
    raise();
    show();
    // Time to read it, and to reach the button.
    m_timer.start((action ? 9000 : 2500) + 50 * int(message.size()));
    setAccessibleName(m_text->text());
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QString Toast::message() const
{
    return m_text->text();
}

void Toast::place()
{
    const int around = 4 * Space::Xxl + (m_action ? m_button->sizeHint().width() : 0);
    const int width =
        std::min({fontMetrics().horizontalAdvance(m_text->text()) + around, 680, parentWidget()->width()});
    resize(width, heightForWidth(width));
    move((parentWidget()->width() - width) / 2, parentWidget()->height() - height() - Space::Xl);
}

bool Toast::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize && isVisible())
        place();
    return false;
}

void Toast::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRect box = rect().adjusted(Space::M, Space::Xs, -Space::M, -Space::M);
    for (int spread = 1; spread <= Space::S; ++spread)
        paintBox(&painter, box.adjusted(-spread, 2 - spread, spread, 2 + spread), QColor(0, 0, 0, 7), {}, 8 + spread);
    paintBox(&painter, box, Theme::color(ColorRole::Raised), Theme::color(ColorRole::BorderStrong), 8);
}

} // namespace prdesk
