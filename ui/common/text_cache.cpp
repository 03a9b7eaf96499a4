#include "ui/common/text_cache.h"

#include <QFontMetrics>

namespace hexform::ui {
namespace {

/// Several screens of cells.
constexpr qsizetype mostCachedTexts = 3000;

Qt::TextElideMode elideModeOf(TextCache::Fit fit)
{
    switch (fit) {
    case TextCache::Fit::ElideMiddle: return Qt::ElideMiddle;
    case TextCache::Fit::ElideLeft: return Qt::ElideLeft;
    default: return Qt::ElideRight;
    }
}

} // namespace

TextCache::TextCache() : m_texts(mostCachedTexts) {}

QStaticText TextCache::laidOut(const QString& text, const QFont& font, int width, Fit fit)
{
    // What fits looks the same at any width.
    const QStaticText whole = laidOut({text, font});
    return qRound(whole.size().width()) <= width ? whole : laidOut({text, font, std::max(width, 1), fit});
}

int TextCache::widthOf(const QString& text, const QFont& font)
{
    return text.isEmpty() ? 0 : qRound(laidOut({text, font}).size().width());
}

QStaticText TextCache::laidOut(const Key& key)
{
    if (const QStaticText* known = m_texts.object(key))
        return *known;

    const bool isElided = key.width > 0 && key.fit != Fit::Wrap;
    QStaticText laid(isElided ? QFontMetrics(key.font).elidedText(key.text, elideModeOf(key.fit), key.width)
                              : key.text);
    laid.setTextFormat(Qt::PlainText);
    if (key.fit == Fit::Wrap) {
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        laid.setTextOption(option);
        laid.setTextWidth(key.width);
    }
    laid.prepare({}, key.font);
    m_texts.insert(key, new QStaticText(laid));
    return laid;
}

} // namespace hexform::ui
