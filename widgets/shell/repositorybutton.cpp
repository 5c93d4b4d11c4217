#include "shell/repositorybutton.h"

#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/shapes.h"

namespace prdesk {

RepositoryButton::RepositoryButton(const RepoId &repo, bool demo, QWidget *parent)
    : QAbstractButton(parent), m_owner(demo ? Tr::tr("Demo") : repo.toString().section(u'/', 0, -2))
{
    setText(repo.name);
    setAccessibleName(Tr::tr("Switch repository"));
    setToolTip(accessibleName());
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(TopBarHeight + Space::S);
}

void RepositoryButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRect box(Space::M, Space::S, width() - 2 * Space::M, TopBarHeight - Space::M);
    paintBox(&painter, box, underMouse() ? Theme::color(ColorRole::Hover) : QColor(),
             hasFocus() ? Theme::color(ColorRole::AccentFill) : QColor());
    paintIcon(&painter, {box.x() + Space::Xs, box.y(), ControlHeight, box.height()}, u"prdesk"_s, {}, ControlHeight);
    const QRect words = box.adjusted(ControlHeight + Space::L, Space::Xs, -Space::Xxl, -Space::Xs);
    paintText(&painter, words.adjusted(0, 0, 0, -words.height() / 2), text(), TextRole::Strong);
    paintText(&painter, words.adjusted(0, words.height() / 2, 0, 0), m_owner, TextRole::Caption);
    paintIcon(&painter, box.adjusted(box.width() - ControlHeight, 0, 0, 0), u"chevron-down"_s,
              Theme::color(Tone::Neutral), 12);
}

} // namespace prdesk
