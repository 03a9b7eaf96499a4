#include "app/cli/output.h"

#include "core/bytes/numbers.h"
#include "core/bytes/text.h"
#include "core/record/values.h"

#include <QJsonDocument>

#include <cmath>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace hexform::cli {
namespace {

QString visible(const QString& text)
{
    QString shown;
    shown.reserve(text.size());
    for (const QChar character : text) {
        if (character == u'\n')
            shown += "\\n"_L1;
        else if (character.category() == QChar::Other_Control)
            shown += "\\x"_L1 + hexNumber(character.unicode()).sliced(2);
        else
            shown += character;
    }
    return shown;
}

/// Whether standard output is a terminal that understands colours. Windows' has to be asked to.
bool enableColors()
{
#ifdef Q_OS_WIN
    const HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode)
           && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
#else
    return isatty(STDOUT_FILENO) != 0;
#endif
}

bool showsColor()
{
    static const bool isColored = !qEnvironmentVariableIsSet("NO_COLOR") && enableColors();
    return isColored;
}

QString onColor(const QString& text, quint32 color)
{
    return u"\x1b[30;48;2;%1;%2;%3m"_s.arg(color >> 16).arg(color >> 8 & 0xFF).arg(color & 0xFF) + text
           + "\x1b[0m"_L1;
}

} // namespace

void prepareConsole()
{
#ifdef Q_OS_WIN
    // The console outlives the program, so it gets its own code page back.
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(codePage); });
    // Unbuffered or in text mode, the C library hands a console each byte as a character of its own.
    constexpr size_t bufferSize = 0x4000;
    for (FILE* stream : {stdout, stderr}) {
        if (_isatty(_fileno(stream)) != 0) {
            _setmode(_fileno(stream), _O_BINARY);
            std::setvbuf(stream, nullptr, _IOFBF, bufferSize);
        }
    }
#endif
}

void printRaw(QByteArrayView bytes)
{
    // main() looks at the stream's state once, at the end.
    static_cast<void>(std::fwrite(bytes.data(), 1, static_cast<size_t>(bytes.size()), stdout));
}

void printLine(const QString& line)
{
    printRaw(visible(line).toUtf8() + '\n');
}

void printError(const QString& message)
{
    // In the order in which they were printed, whatever the buffering.
    static_cast<void>(std::fflush(stdout));
    for (const QString& line : message.split(u'\n'))
        static_cast<void>(std::fputs((visible(line).toUtf8() + '\n').constData(), stderr));
    static_cast<void>(std::fflush(stderr));
}

QJsonValue floatJson(float value)
{
    if (!std::isfinite(value))
        return std::isnan(value) ? u"nan"_s : floatText(value);
    // Through its shortest text, so that 0.1 is not written as 0.10000000149011612.
    const Result<double> shortest = parseDouble(floatText(value));
    return shortest && static_cast<float>(*shortest) == value ? *shortest : static_cast<double>(value);
}

QByteArray toJson(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

void printJson(const QJsonObject& object)
{
    printRaw(toJson(object) + '\n');
}

void TextTable::addRow(const QStringList& cells, std::optional<quint32> color)
{
    // One long cell should not push its column wide in every row.
    constexpr qsizetype widestColumn = 48;
    QStringList shown;
    m_widths.resize(std::max(m_widths.size(), cells.size()));
    for (qsizetype i = 0; i < cells.size(); ++i) {
        shown.append(visible(cells[i]));
        m_widths[i] = std::max(m_widths[i], std::min(shown[i].size(), widestColumn));
    }
    m_rows.append({shown, color});
}

void TextTable::print() const
{
    for (const auto& [cells, color] : m_rows) {
        QString line;
        for (qsizetype i = 0; i < cells.size(); ++i) {
            const QString cell = cells[i].leftJustified(m_widths[i]);
            line += (i == 0 && color && showsColor() ? onColor(cell, *color) : cell) + "  "_L1;
        }
        while (line.endsWith(u' '))
            line.chop(1);
        printRaw(line.toUtf8() + '\n');
    }
}

} // namespace hexform::cli
