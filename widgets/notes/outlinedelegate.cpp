#include "notes/outlinedelegate.h"

#include "domain/tr.h"
#include "items/notes/bulletphrases.h"
#include "items/notes/outlinemodel.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/pills.h"
#include "kit/shapes.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QLineEdit>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace prdesk {
namespace {

std::pair<QString, QColor> sectionIcon(const NotesSection &section, const Taxonomy &taxonomy)
{
    const QColor quiet = Theme::color(ColorRole::TextMuted);
    switch (section.kind) {
    case NotesSection::Kind::Highlights:
        return {u"bookmark"_s, Theme::color(Tone::Accent)};
    case NotesSection::Kind::CalledOut:
        return {u"warning"_s, Theme::color(Tone::Warning)};
    case NotesSection::Kind::Category:
        return {u"dot"_s, categoryColor(taxonomy, section.name)};
    case NotesSection::Kind::Unclassified:
        return {u"unknown"_s, Theme::color(Tone::Warning)};
    case NotesSection::Kind::Commits:
        return {u"commit"_s, quiet};
    case NotesSection::Kind::Folded:
        return {u"folder"_s, quiet};
    case NotesSection::Kind::Omitted:
        break;
    }
    return {u"skip"_s, quiet};
}

/// Takes `width` and a gap off the right of `rect`.
QRect takeRight(QRect &rect, int width)
{
    const QRect taken(rect.right() - width + 1, rect.top(), width, rect.height());
    rect.setRight(taken.left() - Space::M);
    return taken;
}

void paintAside(QPainter *painter, QRect &rect, const QString &text)
{
    const int width = QFontMetrics(Theme::font(TextRole::Small)).horizontalAdvance(text) + Space::Xxs;
    paintText(painter, takeRight(rect, width), text, TextRole::Small, {}, Qt::AlignRight);
}

Pill bulletMark(const Bullet &bullet)
{
    const Tone tone = bullet.contested                         ? Tone::Bad
                      : bullet.proposed                        ? Tone::Accent
                      : bullet.untranslated || bullet.outdated ? Tone::Warning
                                                               : Tone::Good;
    return {.text = attentionPhrase(bullet), .tone = tone, .guess = bullet.proposed};
}

void paintSectionProgress(QPainter *painter, QRect &rect, int done, int bullets)
{
    constexpr int barWidth = 36;
    QRect bar = takeRight(rect, barWidth);
    bar = QRect(bar.left(), bar.center().y() - 1, barWidth, Space::Xs);
    paintBox(painter, bar, Theme::color(ColorRole::Border), {}, Space::Xxs);
    bar.setWidth(barWidth * done / std::max(1, bullets));
    if (!bar.isEmpty())
        paintBox(painter, bar, Theme::color(done == bullets ? Tone::Good : Tone::Accent), {}, Space::Xxs);
    paintAside(painter, rect, Tr::tr("%1 of %2").arg(QLocale().toString(done), QLocale().toString(bullets)));
}

void paintBullet(QPainter *painter, QRect rect, const Bullet &bullet)
{
    paintAside(painter, rect, citedPhrase(bullet));
    if (bullet.omission) {
        if (*bullet.omission != Omission::Excluded) {
            const Pill reason{.text = omissionPhrase(bullet)};
            paintPill(painter, takeRight(rect, pillSize(reason).width()), reason);
        }
        paintText(painter, rect, bullet.text, TextRole::Muted);
        return;
    }
    if (const Pill mark = bulletMark(bullet); !mark.text.isEmpty())
        paintPill(painter, takeRight(rect, pillSize(mark).width()), mark);
    if (bullet.pinned)
        paintIcon(painter, takeRight(rect, IconSize), u"bookmark"_s, Theme::color(Tone::Accent));
    if (bullet.reworded || bullet.done)
        paintIcon(painter, takeRight(rect, IconSize), bullet.reworded ? u"edit"_s : u"check"_s,
                  Theme::color(ColorRole::TextMuted));
    paintText(painter, rect, bullet.text);
}

} // namespace

void OutlineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    const OutlineModel::Place place = m_model.placeAt(index);
    QRect rect = option.rect.adjusted(Space::Xs, 0, -Space::L, 0);
    if (place.bullet) {
        paintBullet(painter, rect, *place.bullet);
        return;
    }
    const int bullets = index.data(OutlineModel::BulletsRole).toInt();
    if (place.group || place.section->repeats() || place.section->kind == NotesSection::Kind::Omitted)
        paintAside(painter, rect, QLocale().toString(bullets));
    else
        paintSectionProgress(painter, rect, index.data(OutlineModel::DoneRole).toInt(), bullets);
    if (index.data(OutlineModel::ContestedRole).toBool()) {
        const Pill mark{.text = Tr::tr("Conflict"), .tone = Tone::Bad};
        paintPill(painter, takeRight(rect, pillSize(mark).width()), mark);
    }
    if (!place.group) {
        const auto [icon, color] = sectionIcon(*place.section, m_taxonomy);
        paintIcon(painter, QRect(rect.topLeft(), QSize(IconSize, rect.height())), icon, color);
        rect.setLeft(rect.left() + IconSize + Space::S);
    }
    paintText(painter, rect, index.data().toString(), TextRole::Strong,
              place.group ? Theme::color(ColorRole::TextMuted) : QColor());
}

QSize OutlineDelegate::sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const
{
    return {0, ControlHeight};
}

bool OutlineDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                                const QModelIndex &index)
{
    const Bullet *bullet = m_model.placeAt(index).bullet;
    if (!index.isValid() || event->type() != QEvent::ToolTip)
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    const QString text = bullet ? bullet->text : index.data(Qt::AccessibleDescriptionRole).toString();
    QToolTip::showText(event->globalPos(), plainToolTip(text), view->viewport(), option.rect);
    return true;
}

QWidget *OutlineDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &) const
{
    auto *line = new QLineEdit(parent);
    line->setAutoFillBackground(true);
    line->setAccessibleName(Tr::tr("Wording"));
    return line;
}

void OutlineDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    // The draft may be renewed in the background, which must not take away what is being typed.
    if (const auto *line = qobject_cast<QLineEdit *>(editor); !line || !line->isModified())
        QStyledItemDelegate::setEditorData(editor, index);
}

} // namespace prdesk
