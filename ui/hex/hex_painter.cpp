#include "ui/hex/hex_painter.h"

#include "ui/theme/theme.h"

#include <QFontMetrics>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <string_view>
#include <utility>

namespace hexform::ui {

namespace {

constexpr int hexRowPadding = 1;

/// One span for each visible byte.
QList<HexSpan> hexCells(const QList<HexSpan>& spans, Range visible)
{
    QList<HexSpan> cells(visible.size);
    for (qint64 i = 0; i < visible.size; ++i)
        cells[i].range = {visible.offset + i, 1};
    for (const HexSpan& span : spans) {
        const Range shown = span.range.intersected(visible);
        for (qint64 at = shown.offset; at < shown.end(); ++at) {
            HexSpan& cell = cells[at - visible.offset];
            if (span.color.isValid())
                cell.color = span.color;
            cell.dimmed |= span.dimmed;
            cell.hatched |= span.hatched;
            cell.changed |= span.changed;
            cell.found |= span.found;
        }
    }
    return cells;
}

/// The edge of a range. It is cut off a row beyond what is visible, where the cut does not show.
QPainterPath hexEdge(const HexGeometry& geometry, Range range, Range visible, HexColumn column)
{
    const Range around =
        Range::between(std::max<qint64>(visible.offset - qint64{2} * geometry.bytesPerRow, 0),
                       visible.end() + qint64{2} * geometry.bytesPerRow);
    QPainterPath path;
    if (const Range shown = range.intersected(around); !shown.isEmpty()) {
        for (const QRect& rect : geometry.rectsOf(shown, column))
            path.addRect(rect);
    }
    return path.simplified();
}

/// A corner that is folded over, so that a change shows without colour.
void paintChangeMark(QPainter& painter, const QRectF& cell, const QColor& ink)
{
    const qreal side = std::min(cell.height() / 3, cell.width() / 2);
    const QPointF corner = cell.topRight();
    QPainterPath mark;
    mark.addPolygon({{corner, corner - QPointF(side, 0), corner + QPointF(0, side)}});
    painter.fillPath(mark, ink);
}

void addDigits(GlyphBatch& glyphs, char byte, const QRect& rect, const QColor& ink)
{
    constexpr std::string_view digits = "0123456789ABCDEF";
    const auto value = static_cast<quint8>(byte);
    glyphs.add(digits[value / 16], rect.topLeft() + QPoint(0, hexRowPadding), ink);
    glyphs.add(digits[value % 16], rect.topLeft() + QPoint(rect.width() / 2, hexRowPadding), ink);
}

} // namespace

HexPainter::HexPainter(const QFont& font, const QPalette& palette)
    : m_palette(palette),
      m_glyphs(font),
      m_charSize(QFontMetrics(font).horizontalAdvance(u'0'), QFontMetrics(font).height())
{
}

HexGeometry HexPainter::geometryOf(const HexPicture& picture) const
{
    return {.size = picture.bytes.size(),
            .offsetChars = offsetLabelWidth(picture.firstOffset, picture.bytes.size()),
            .charWidth = m_charSize.width(),
            .rowHeight = m_charSize.height() + 2 * hexRowPadding};
}

void HexPainter::paint(QPainter& painter, const HexPicture& picture, const HexGeometry& geometry,
                       int height) const
{
    const Range visible = geometry.bytesIn(height - geometry.rowHeight);
    if (visible.isEmpty())
        return;
    painter.save();
    painter.translate(0, geometry.rowHeight);
    GlyphBatch glyphs(m_glyphs);
    addMargins(glyphs, picture, geometry, visible);
    const QList<HexSpan> cells = hexCells(picture.spans, visible);
    for (const HexColumn column : {HexColumn::Hex, HexColumn::Text})
        paintColumn(painter, glyphs, picture, geometry, cells, column);
    glyphs.draw(painter);

    painter.setClipRect(0, -1, geometry.width(), height, Qt::IntersectClip);
    for (const HexColumn column : {HexColumn::Hex, HexColumn::Text}) {
        painter.strokePath(hexEdge(geometry, picture.outline, visible, column),
                           QPen(m_palette.text(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    }
    paintCursor(painter, picture, geometry, cells);
    painter.restore();
}

QImage HexPainter::render(const HexPicture& picture, int scale) const
{
    constexpr qint64 tallest = 32767; // QPainter draws nothing beyond this.
    const HexGeometry geometry = geometryOf(picture);
    const qint64 height = (geometry.rowCount() + 1) * geometry.rowHeight + 2;
    if (height * scale > tallest)
        return {};
    QImage image(QSize(geometry.width(), static_cast<int>(height)) * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(m_palette.color(QPalette::Base));
    QPainter painter(&image);
    paint(painter, picture, geometry, static_cast<int>(height));
    return image;
}

/// The column numbers above the first row, and the offset before each.
void HexPainter::addMargins(GlyphBatch& glyphs, const HexPicture& picture, const HexGeometry& geometry,
                            Range visible) const
{
    const QColor ink = withAlpha(m_palette.color(QPalette::Text), 165);
    for (int index = 0; index < geometry.bytesPerRow; ++index) {
        const QRect rect = geometry.glyphRect(visible.offset + index, HexColumn::Hex);
        addDigits(glyphs, static_cast<char>(index), rect.translated(0, -geometry.rowHeight), ink);
    }
    for (qint64 at = visible.offset; at < visible.end(); at += geometry.bytesPerRow) {
        QPoint place = geometry.offsetRect(geometry.rowOf(at)).topLeft() + QPoint(0, hexRowPadding);
        for (const QChar character : offsetLabel(picture.firstOffset + at, geometry.offsetChars)) {
            glyphs.add(character.toLatin1(), place, ink);
            place.rx() += geometry.charWidth;
        }
    }
}

void HexPainter::paintColumn(QPainter& painter, GlyphBatch& glyphs, const HexPicture& picture,
                             const HexGeometry& geometry, const QList<HexSpan>& cells, HexColumn column) const
{
    Range selection = picture.cursor ? picture.cursor->selection() : Range{};
    // The outline alone marks a whole element, which keeps its colours until keys would act on it.
    if (selection == picture.outline && !picture.hasFocus)
        selection = {};
    QColor background;
    QColor ink = inkOn(background);
    for (const HexSpan& cell : cells) {
        const qint64 at = cell.range.offset;
        const QRect rect = geometry.cellRect(at, column);
        const bool selected = selection.contains(at);
        const QColor color = selected ? m_palette.color(QPalette::Active, QPalette::Highlight) : cell.color;
        if (std::exchange(background, color) != color)
            ink = inkOn(color);
        if (background.isValid())
            painter.fillRect(rect, background);
        if (cell.found && !selected)
            painter.fillRect(rect, withAlpha(m_palette.color(QPalette::Active, QPalette::Highlight), 90));
        if (cell.hatched)
            painter.fillRect(rect, QBrush(withAlpha(ink, 56), Qt::BDiagPattern));
        if (cell.changed)
            paintChangeMark(painter, rect, ink);
        if (cell.found)
            painter.fillRect(rect.left(), rect.bottom() - 1, rect.width(), 2, ink);

        const char byte = picture.bytes.view()[at];
        const QColor shade = cell.dimmed && !selected ? withAlpha(ink, 135) : ink;
        if (column == HexColumn::Hex)
            addDigits(glyphs, byte, geometry.glyphRect(at, column), shade);
        else
            glyphs.add(byte, rect.topLeft() + QPoint(0, hexRowPadding), shade);
    }
}

/// The column that takes the keystrokes has a frame around the byte and a bar under the next digit; the
/// other has a thin line.
void HexPainter::paintCursor(QPainter& painter, const HexPicture& picture, const HexGeometry& geometry,
                             const QList<HexSpan>& cells) const
{
    if (!picture.cursor)
        return;
    const HexCursor& cursor = *picture.cursor;
    const qint64 at = cursor.target().offset;
    const qint64 index = at - cells.first().range.offset;
    const bool selects = !cursor.selection().isEmpty();
    if (index < 0 || index >= cells.size() || (selects && !picture.hasFocus))
        return;
    const QColor ink =
        inkOn(selects ? m_palette.color(QPalette::Active, QPalette::Highlight) : cells[index].color);
    for (const HexColumn column : {HexColumn::Hex, HexColumn::Text}) {
        const QRect glyphs = geometry.glyphRect(at, column);
        if (column != cursor.column() || !picture.hasFocus) {
            painter.fillRect(glyphs.left(), glyphs.bottom() - 1, glyphs.width(), 1, ink);
        } else if (cursor.position() == geometry.size && !selects) {
            painter.fillRect(glyphs.right() + 1, glyphs.top(), 2, glyphs.height(), ink);
        } else {
            const int left = glyphs.left() + (cursor.isOnSecondDigit() ? geometry.charWidth : 0);
            painter.fillRect(left, glyphs.bottom() - 2, geometry.charWidth, 3, ink);
            painter.setPen(ink);
            painter.drawRect(QRectF(geometry.cellRect(at, column)).adjusted(0.5, 0.5, -0.5, -0.5));
        }
    }
}

QColor HexPainter::inkOn(const QColor& background) const
{
    return background.isValid() ? textColorOn(background) : m_palette.color(QPalette::Text);
}

} // namespace hexform::ui
