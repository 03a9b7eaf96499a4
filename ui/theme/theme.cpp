#include "ui/theme/theme.h"

#include "core/bytes/text.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace hexform::ui {
namespace {

struct Scheme {
    QRgb window, base, alternateBase, button, line, text, dimmed, disabled, highlight, link;
};

constexpr Scheme lightScheme{0xF1F2F4, 0xFFFFFF, 0xF7F8FA, 0xF8F9FA, 0xC6CAD1,
                             0x1D2126, 0x626A75, 0x9CA2AB, 0x2563C9, 0x1857B8};
constexpr Scheme darkScheme{0x2A2D32, 0x1D1F23, 0x23262A, 0x383C43, 0x4A4F57,
                            0xE4E6EA, 0x9BA3AE, 0x6C727B, 0x2F68C4, 0x82B4FF};

QPalette paletteOf(const Scheme& scheme)
{
    QPalette palette(QColor(scheme.button), QColor(scheme.window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, scheme.disabled);
    }
    palette.setColor(QPalette::Base, scheme.base);
    palette.setColor(QPalette::Disabled, QPalette::Base, scheme.window);
    palette.setColor(QPalette::AlternateBase, scheme.alternateBase);
    palette.setColor(QPalette::Mid, scheme.line);
    palette.setColor(QPalette::PlaceholderText, scheme.dimmed);
    palette.setColor(QPalette::Highlight, scheme.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, scheme.link);
    palette.setColor(QPalette::LinkVisited, scheme.link);
    palette.setColor(QPalette::ToolTipBase, scheme.button);
    palette.setColor(QPalette::ToolTipText, scheme.text);
    return palette;
}

/// Relative luminance, as the Web Content Accessibility Guidelines define it.
float luminance(QColor color)
{
    const auto linear = [](float value) {
        return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    };
    return 0.2126F * linear(color.redF()) + 0.7152F * linear(color.greenF())
           + 0.0722F * linear(color.blueF());
}

/// Windows names Courier New, which is faint on a screen. Wine names it too, but may lack it, and then takes
/// a proportional font in its place.
QString fixedFamily()
{
    const QString named = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    if (named != "Courier New"_L1)
        return named;
    const QStringList wanted = QStringList{u"Consolas"_s, named} + QFontDatabase::families();
    const auto found = std::ranges::find_if(wanted, [](const QString& each) {
        return QFontDatabase::isFixedPitch(each) && QFontDatabase::isSmoothlyScalable(each);
    });
    return found == wanted.end() ? named : *found;
}

} // namespace

void applyTheme(Theme theme)
{
    // Qt 6.4 tells the desktop's choice only through the palette that it starts with.
    static const bool desktopIsDark = isDark(QApplication::palette());
    if (!qobject_cast<Style*>(QApplication::style()))
        QApplication::setStyle(new Style);
    const bool dark = theme == Theme::System ? desktopIsDark : theme == Theme::Dark;
    const QPalette palette = paletteOf(dark ? darkScheme : lightScheme);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor fieldColor(quint32 wikiRgb, const QPalette& palette)
{
    const QColor color(wikiRgb);
    if (!isDark(palette))
        return color;
    // The hue stays. Pastels become muted and pure colours stay vivid, so that the two sets remain apart,
    // and bright hues are darkened further, so that white text reads on all of them.
    const float vividness = color.hsvSaturationF();
    const float brightness = luminance(QColor::fromHsvF(color.hsvHueF(), 1, 1));
    return QColor::fromHsvF(color.hsvHueF(), vividness > 0 ? 0.35F + 0.6F * vividness : 0,
                            (0.38F + 0.26F * vividness) * (1 - 0.3F * brightness));
}

QColor textColorOn(QColor background)
{
    constexpr float equalContrast = 0.179F;
    return luminance(background) > equalContrast ? Qt::black : Qt::white;
}

QColor toneColor(Tone tone, const QPalette& palette)
{
    const bool dark = isDark(palette);
    switch (tone) {
    case Tone::Changed: return dark ? 0xFFB45EU : 0xA84A00U;
    case Tone::Warning: return dark ? 0xE9C94FU : 0x856100U;
    case Tone::Error: return dark ? 0xFF8A80U : 0xC01F1FU;
    case Tone::Dimmed: break;
    }
    return (dark ? darkScheme : lightScheme).dimmed;
}

QColor blend(QColor from, QColor to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

QFont fixedFont()
{
    static const QString family = fixedFamily();
    QFont font(family);
    font.setStyleHint(QFont::Monospace);
    font.setFixedPitch(true);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>"_L1 + text.toHtmlEscaped() + "</p>"_L1;
}

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', "&&"_L1);
}

PlainLabel::PlainLabel(const QString& text, QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

} // namespace hexform::ui
