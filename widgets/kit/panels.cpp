#include "kit/panels.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "kit/shapes.h"

#include <QProgressBar>

namespace prdesk {
namespace {

QPushButton *appendButton(QWidget *owner, QHBoxLayout *row, const QString &text, const std::function<void()> &action)
{
    QPushButton *button = makeButton(text);
    QObject::connect(button, &QPushButton::clicked, owner, action);
    row->addWidget(button);
    return button;
}

QString bannerIcon(Tone tone)
{
    switch (tone) {
    case Tone::Good:
        return u"check-circle"_s;
    case Tone::Warning:
        return u"warning"_s;
    case Tone::Bad:
        return u"x-circle"_s;
    default:
        return u"info"_s;
    }
}

} // namespace

Banner::Banner(QWidget *parent)
    : QWidget(parent),
      m_icon(new IconLabel),
      m_text(new TextLabel({}, TextRole::Body, TextLabel::Overflow::Wrap)),
      m_buttons(makeRow(nullptr)),
      m_close(makeIconButton(u"x"_s, Tr::tr("Dismiss")))
{
    QHBoxLayout *row = makeRow(this);
    row->setContentsMargins(Space::L, Space::S, Space::M, Space::S);
    row->addWidget(m_icon);
    row->addWidget(m_text, 1);
    row->addLayout(m_buttons);
    row->addWidget(m_close);
    m_text->setMinimumHeight(Space::Xxl);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_close->hide();
    connect(m_close, &QAbstractButton::clicked, this, &QWidget::hide);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showMessage(Tone tone, const QString &sentence)
{
    m_tone = tone;
    m_icon->setIcon(bannerIcon(tone), tone);
    m_text->setText(sentence);
    setAccessibleName(m_text->text());
    clearLayout(m_buttons);
    show();
    update();
}

QPushButton *Banner::addButton(const QString &text, const std::function<void()> &action)
{
    return appendButton(this, m_buttons, text, action);
}

void Banner::setClosable(bool closable)
{
    m_close->setVisible(closable);
}

void Banner::setFlush(bool flush)
{
    m_flush = flush;
    update();
}

QString Banner::message() const
{
    return m_text->text();
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QColor fill = Theme::fill(m_tone);
    paintBox(&painter, m_flush ? rect().adjusted(-1, -1, 1, 0) : rect(), fill,
             mixColors(fill, Theme::color(m_tone), 0.18), m_flush ? 0 : CornerRadius);
}

EmptyState::EmptyState(const QString &icon, const QString &title, const QString &hint, QWidget *parent)
    : QWidget(parent),
      m_icon(new IconLabel({}, Tone::Neutral, 2 * IconSize)),
      m_title(new TextLabel({}, TextRole::Heading, TextLabel::Overflow::Wrap)),
      m_hint(new TextLabel({}, TextRole::Muted, TextLabel::Overflow::Wrap)),
      m_buttons(makeRow(nullptr))
{
    m_title->setAlignment(Qt::AlignHCenter);
    m_hint->setAlignment(Qt::AlignHCenter);
    m_buttons->setAlignment(Qt::AlignHCenter);
    QVBoxLayout *column = makeColumn(nullptr);
    column->addStretch(4);
    column->addWidget(m_icon, 0, Qt::AlignHCenter);
    column->addWidget(m_title);
    column->addWidget(m_hint);
    column->addSpacing(Space::Xs);
    column->addLayout(m_buttons);
    column->addStretch(5);
    QHBoxLayout *row = makeRow(this, Space::L);
    row->addStretch(1);
    row->addLayout(column, 3);
    row->addStretch(1);
    setContent(icon, title, hint);
}

void EmptyState::setContent(const QString &icon, const QString &title, const QString &hint)
{
    m_icon->setIcon(icon);
    m_title->setText(title);
    m_hint->setText(hint);
    clearLayout(m_buttons);
}

QPushButton *EmptyState::addButton(const QString &text, const std::function<void()> &action)
{
    return appendButton(this, m_buttons, text, action);
}

QString EmptyState::title() const
{
    return m_title->text();
}

Card::Card(const QString &title, QWidget *parent)
    : QWidget(parent), m_body(makeColumn(this, Space::L)), m_header(makeRow(nullptr))
{
    m_body->addLayout(m_header);
    if (!title.isEmpty())
        m_header->addWidget(new TextLabel(title, TextRole::Strong, TextLabel::Overflow::Elide), 1);
}

void Card::setTone(std::optional<Tone> tone)
{
    m_tone = tone;
    update();
}

void Card::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(&painter, rect(), Theme::color(ColorRole::Surface),
             m_tone ? Theme::color(*m_tone) : Theme::color(ColorRole::Border), CornerRadius + 2);
}

ProgressRow::ProgressRow(QWidget *parent)
    : QWidget(parent), m_text(new TextLabel({}, TextRole::Small, TextLabel::Overflow::Elide)), m_bar(new QProgressBar)
{
    QAbstractButton *cancel = makeIconButton(u"x"_s, Tr::tr("Cancel"));
    connect(cancel, &QAbstractButton::clicked, this, &ProgressRow::cancelled);
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(96);
    QHBoxLayout *row = makeRow(this);
    row->addWidget(m_text, 1);
    row->addWidget(m_bar);
    row->addWidget(cancel);
    hide();
}

void ProgressRow::setProgress(const Progress &progress)
{
    constexpr int Steps = 1000;
    const QLocale locale;
    const bool known = progress.total > 0;
    m_text->setText(known ? Tr::tr("%1 (%2 of %3)")
                                .arg(progress.activity, locale.toString(progress.done), locale.toString(progress.total))
                          : progress.activity);
    m_bar->setAccessibleName(progress.activity);
    m_bar->setRange(0, known ? Steps : 0);
    m_bar->setValue(known ? int(std::min(progress.done, progress.total) * Steps / progress.total) : 0);
    show();
}

} // namespace prdesk
