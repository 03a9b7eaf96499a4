#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QLabel>
#include <QPalette>

namespace hexform::ui {

enum class Theme : quint8 { System, Light, Dark };

/// Sets the application's style and palette. Open windows follow at once.
void applyTheme(Theme theme);

bool isDark(const QPalette& palette);

/// A monochrome icon that takes the colour of text, and is sharp at any size. icons.cpp lists the names.
QIcon icon(const QString& name);

QIcon applicationIcon();

/// A field's colour as on the wiki (0xRRGGBB), or its counterpart for a dark palette.
QColor fieldColor(quint32 wikiRgb, const QPalette& palette);

/// Black or white, whichever reads better on `background`.
QColor textColorOn(QColor background);

/// What a colour tells. It is never the only signal: a word, an icon or a shape goes with it.
enum class Tone : quint8 { Dimmed, Changed, Warning, Error };

/// A colour for text and marks that is readable on the palette's Base and Window.
QColor toneColor(Tone tone, const QPalette& palette);

/// `from`, moved towards `to` by a share between 0 and 1.
QColor blend(QColor from, QColor to, float share);

QColor withAlpha(QColor color, int alpha);

/// The fixed-width font, in the size of the application's font.
QFont fixedFont();

/// A tooltip that shows `text` as it stands, wrapped, even if it looks like markup. Empty if `text` is.
QString plainToolTip(const QString& text);

/// Text for a menu entry, button or tab in which "&" stands for itself.
QString withoutMnemonic(QString text);

/// A label that never interprets rich text, and so is safe for names from files.
class PlainLabel : public QLabel {
public:
    explicit PlainLabel(const QString& text = {}, QWidget* parent = nullptr);
};

} // namespace hexform::ui
