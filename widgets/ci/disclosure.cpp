#include "ci/disclosure.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/shapes.h"

#include <utility>

namespace prdesk {

namespace {

class DisclosureHeader : public QAbstractButton
{
public:
    explicit DisclosureHeader(const Disclosure::Heading &heading) : m_heading(heading)
    {
        QStringList words{heading.title, heading.note};
        for (const Pill &pill : heading.pills)
            words.append(pill.text);
        words.removeAll(QString());
        setAccessibleName(inertLine(words.join(u", ")));
        setToolTip(plainToolTip(words.join(u'\n')));
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(RowHeight + Space::Xs);
    }

    QSize sizeHint() const override { return {0, height()}; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        if (underMouse() || hasFocus()) {
            paintBox(&painter, rect(), Theme::color(ColorRole::Hover),
                     hasFocus() ? Theme::color(Tone::Accent) : QColor(), CornerRadius);
        }
        QRect area = rect().adjusted(Space::M, 0, -Space::M, 0);
        paintIcon(&painter, {area.left(), 0, IconSize, height()}, isChecked() ? u"chevron-down"_s : u"chevron-right"_s,
                  Theme::color(ColorRole::TextMuted));
        area.setLeft(area.left() + IconSize + Space::S);
        const int pills = std::min(pillsWidth(m_heading.pills), area.width() * 2 / 3);
        paintPills(&painter, area.adjusted(area.width() - pills, 0, 0, 0), m_heading.pills);
        area.setRight(area.right() - pills - Space::M);
        area.setLeft(area.left() + paintText(&painter, area, m_heading.title, TextRole::Strong) + Space::M);
        if (area.width() > 2 * Space::Xxl)
            paintText(&painter, area, m_heading.note, TextRole::Small);
    }

private:
    Disclosure::Heading m_heading;
};

} // namespace

Disclosure::Disclosure(const Heading &heading, std::function<void(QVBoxLayout *)> fill, QWidget *parent)
    : QWidget(parent), m_header(new DisclosureHeader(heading)), m_body(new QWidget), m_fill(std::move(fill))
{
    QVBoxLayout *column = makeColumn(this, 1, 0);
    column->addWidget(m_header);
    column->addWidget(m_body);
    m_body->hide();
    QVBoxLayout *body = makeColumn(m_body);
    body->setContentsMargins(Space::M + IconSize + Space::S, Space::Xxs, Space::L, Space::M);
    connect(m_header, &QAbstractButton::toggled, this, [this, body](bool open) {
        if (open && m_fill)
            std::exchange(m_fill, {})(body);
        m_body->setVisible(open);
    });
}

bool Disclosure::isOpen() const
{
    return m_header->isChecked();
}

void Disclosure::setOpen(bool open)
{
    m_header->setChecked(open);
}

void Disclosure::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(&painter, rect(), Theme::color(ColorRole::Surface), Theme::color(ColorRole::Border), CornerRadius + 1);
}

} // namespace prdesk
