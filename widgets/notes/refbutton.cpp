#include "notes/refbutton.h"

#include "domain/tr.h"
#include "kit/icons.h"
#include "kit/labels.h"
#include "kit/picker.h"

namespace prdesk {

RefButton::RefButton(const QString &name)
{
    setAccessibleName(name);
    setToolTip(name);
    setIcon(themedIcon(u"label"_s));
    setRef({});
    connect(this, &QPushButton::clicked, this, &RefButton::offerChoices);
}

void RefButton::setRef(const QString &ref)
{
    constexpr int widestRef = 160;
    m_ref = ref;
    setAccessibleDescription(ref);
    setText(ref.isEmpty() ? Tr::tr("Choose…")
                          : plainCaption(fontMetrics().elidedText(ref, Qt::ElideMiddle, widestRef)));
}

void RefButton::offerChoices()
{
    QList<PickerItem> items;
    if (!m_refs.trunk.isEmpty())
        items.append({.text = m_refs.trunk, .detail = Tr::tr("default branch"), .icon = u"branch"_s});
    for (const QString &tag : std::as_const(m_refs.tags))
        items.append(
            {.text = tag, .detail = tag == m_refs.tags.first() ? Tr::tr("latest tag") : QString(), .icon = u"label"_s});
    for (const QString &branch : std::as_const(m_refs.branches)) {
        if (branch != m_refs.trunk)
            items.append({.text = branch, .icon = u"branch"_s});
    }
    auto *picker = new Picker(Tr::tr("Tag, branch or commit"), items, this);
    picker->setExtraItems([known = m_refs.tags + m_refs.branches](const QString &typed) -> QList<PickerItem> {
        if (typed.isEmpty() || known.contains(typed))
            return {};
        return {{.text = typed, .detail = Tr::tr("as typed"), .icon = u"commit"_s}};
    });
    connect(picker, &Picker::picked, this, [this](const PickerItem &item) {
        setRef(item.text);
        emit refPicked();
    });
    picker->popupBelow(this);
}

} // namespace prdesk
