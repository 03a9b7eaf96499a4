#include "tests/support/window.h"
#include "ui/preferences/preferences.h"

#include <QDialogButtonBox>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace hexform;
using namespace hexform::test;

namespace {

struct Message {
    QByteArray context;
    QByteArray source;
    bool isPlural = false;
};

QList<Message> readCatalog(const QString& path)
{
    QFile file(path);
    QXmlStreamReader reader(file.open(QIODevice::ReadOnly) ? &file : nullptr);
    QList<Message> messages;
    Message message;
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"name")
            message.context = reader.readElementText().toUtf8();
        else if (reader.name() == u"message")
            message.isPlural = reader.attributes().hasAttribute("numerus"_L1);
        else if (reader.name() == u"source")
            messages.append({message.context, reader.readElementText().toUtf8(), message.isPlural});
    }
    return messages;
}

QSet<QString> placeholdersIn(const QString& text)
{
    static const QRegularExpression placeholder(u"%L?[1-9n]"_s);
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found.insert(match.captured());
    return found;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QTemporaryDir folder;
        const QString catalog = folder.filePath(u"source.ts"_s);
        QProcess lupdate;
        lupdate.setWorkingDirectory(sourcePath({}));
        lupdate.start(QStringLiteral(HEXFORM_LUPDATE),
                      {u"-I"_s, u"."_s, u"app/gui"_s, u"core"_s, u"ui"_s, u"-ts"_s, catalog});
        QVERIFY(lupdate.waitForFinished(120'000));
        // A class that lupdate complains of gets another context than it has when the program runs.
        QCOMPARE(lupdate.readAllStandardError(), QByteArray());
        m_messages = readCatalog(catalog);
        QVERIFY(!m_messages.isEmpty());
        // So does Tr, without a complaint, in a file that does not include its header itself.
        for (const Message& message : std::as_const(m_messages))
            QVERIFY2(message.context != "Tr", message.source.constData());
    }

    void coversEveryString_data()
    {
        QTest::addColumn<bool>("hasOnlyPlurals");
        QTest::newRow("de") << false;
        QTest::newRow("en") << true;
    }

    void coversEveryString()
    {
        QFETCH(const bool, hasOnlyPlurals);
        QTranslator translator;
        QVERIFY(translator.load(":/translations/hexform_"_L1 + QLatin1StringView(QTest::currentDataTag())));
        for (const Message& message : std::as_const(m_messages)) {
            if (hasOnlyPlurals && !message.isPlural)
                continue;
            const QString text = translator.translate(message.context.constData(), message.source.constData(),
                                                      nullptr, message.isPlural ? 2 : -1);
            QVERIFY2(!text.isEmpty(),
                     ("Run translations/update, and translate: " + message.source).constData());
            QVERIFY2(placeholdersIn(text) == placeholdersIn(QString::fromUtf8(message.source)),
                     qPrintable(text));
        }
    }

    void translatesTheWindowAndQtsOwnDialogs()
    {
        ui::loadTranslations(u"de"_s);
        TestWindow window;
        QCOMPARE(window.action(u"manual"_s).text(), u"&Handbuch"_s);
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text().remove(u'&'),
                 u"Abbrechen"_s);
    }

private:
    QList<Message> m_messages;
};

QTEST_MAIN(TranslationsTest)
#include "tst_translations.moc"
