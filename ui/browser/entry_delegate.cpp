#include "ui/browser/entry_delegate.h"

#include "core/bytes/text.h"
#include "ui/browser/asset_tree_model.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace hexform::ui {
namespace {

/// Names of assets and files mostly differ at their ends.
TextCache::Fit fitOf(const QModelIndex& index)
{
    const OutlineEntry& entry = static_cast<const AssetTreeModel*>(index.model())->entry(index);
    if (entry.size() > 0 || entry.kind == OutlineEntry::Kind::Level)
        return TextCache::Fit::Elide;
    const bool isSubfolder = entry.kind == OutlineEntry::Kind::Folder && index.parent().isValid();
    return isSubfolder ? TextCache::Fit::ElideLeft : TextCache::Fit::ElideMiddle;
}

} // namespace

void EntryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    constexpr int gap = 6;
    const bool isChanged = index.data(AssetTreeModel::ChangedRole).toBool();
    QString detail = index.data(AssetTreeModel::DetailRole).toString();
    if (isChanged)
        detail = (u"● "_s + detail).trimmed();

    QStyleOptionViewItem row = option;
    initStyleOption(&row, index);
    row.font.setBold(index.data(AssetTreeModel::HeadingRole).toBool());
    // The style would lay the text out several times over.
    const QString name = std::exchange(row.text, {});
    const QStyle* style = option.widget->style();
    if (!row.icon.isNull() || row.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus))
        style->drawControl(QStyle::CE_ItemViewItem, &row, painter, option.widget);

    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QColor selected = option.palette.color(QPalette::HighlightedText);
    const QColor changed = toneColor(Tone::Changed, option.palette);
    const auto write = [&](const QStaticText& text, const QFont& font, int left, QColor color) {
        painter->setFont(font);
        painter->setPen(isSelected ? selected : color);
        painter->drawStaticText(
            left, option.rect.top() + (option.rect.height() - option.fontMetrics.height()) / 2, text);
    };
    painter->save();
    int right = option.rect.right() - gap;
    if (!detail.isEmpty()) {
        right -= m_texts.widthOf(detail, option.font);
        write(m_texts.laidOut(detail, option.font, option.rect.width()), option.font, right,
              isChanged ? changed : toneColor(Tone::Dimmed, option.palette));
        right -= gap;
    }
    const int left = style->subElementRect(QStyle::SE_ItemViewItemText, &row, option.widget).left() + gap / 2;
    write(m_texts.laidOut(name, row.font, right - left, fitOf(index)), row.font, left,
          isChanged ? changed : row.palette.color(QPalette::Text));
    painter->restore();
}

QSize EntryDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const
{
    return {0, option.fontMetrics.height() + 6};
}

} // namespace hexform::ui
