<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>hexform</name>
    <message>
        <source>Read layouts from this folder too.</source>
        <translation>Layouts auch aus diesem Ordner lesen.</translation>
    </message>
    <message>
        <source>Open the built-in samples.</source>
        <translation>Die mitgelieferten Beispiele öffnen.</translation>
    </message>
    <message>
        <source>Edits Heavy Iron HIP/HOP archives and Oni files.</source>
        <translation>Bearbeitet HIP/HOP-Archive von Heavy Iron und Oni-Dateien.</translation>
    </message>
    <message>
        <source>Files or folders to open.</source>
        <translation>Zu öffnende Dateien oder Ordner.</translation>
    </message>
    <message>
        <source>A byte pattern needs at least one known byte, as in “3F 80 ?? 00”.</source>
        <translation>Ein Bytemuster braucht mindestens ein bekanntes Byte, wie in „3F 80 ?? 00“.</translation>
    </message>
    <message>
        <source>It links to instance %1, but the file has only %2.</source>
        <translation>Es verweist auf Instanz %1, aber die Datei hat nur %2.</translation>
    </message>
    <message>
        <source>%1 is not a link to an instance.</source>
        <translation>%1 ist kein Verweis auf eine Instanz.</translation>
    </message>
    <message>
        <source>%1 is of type %2, but this field takes %3.</source>
        <translation>%1 ist vom Typ %2, aber dieses Feld erwartet %3.</translation>
    </message>
    <message>
        <source>%1 has been deleted or renamed.</source>
        <translation>%1 wurde gelöscht oder umbenannt.</translation>
    </message>
    <message>
        <source>No open file has %1.</source>
        <translation>Keine geöffnete Datei enthält %1.</translation>
    </message>
    <message>
        <source>%1 cannot have links.</source>
        <translation>%1 kann keine Links haben.</translation>
    </message>
    <message>
        <source>A link is a line with two events, a target and its arguments, between tabs.</source>
        <translation>Ein Link ist eine Zeile mit zwei Ereignissen, einem Ziel und den Argumenten, durch Tabulatoren getrennt.</translation>
    </message>
    <message>
        <source>There are no links to add.</source>
        <translation>Es gibt keine Links zum Hinzufügen.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>References to assets that no open file has: %1.</source>
        <translation>Verweise auf Assets, die keine geöffnete Datei enthält: %1.</translation>
    </message>
    <message>
        <source>An unnamed instance cannot be reached from another file.</source>
        <translation>Eine unbenannte Instanz ist aus einer anderen Datei nicht erreichbar.</translation>
    </message>
    <message>
        <source>It holds a name, and %1 cannot be found by one.</source>
        <translation>Es enthält einen Namen, und %1 ist über keinen zu finden.</translation>
    </message>
    <message>
        <source>It takes only names of the form “%1…%2”.</source>
        <translation>Es nimmt nur Namen der Form „%1…%2“ an.</translation>
    </message>
    <message>
        <source>%1 belongs to another game.</source>
        <translation>%1 gehört zu einem anderen Spiel.</translation>
    </message>
    <message>
        <source>The asset no longer exists.</source>
        <translation>Das Asset existiert nicht mehr.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>There is nothing to search for.</source>
        <translation>Es gibt nichts, wonach gesucht werden könnte.</translation>
    </message>
    <message>
        <source>The survey was cancelled.</source>
        <translation>Die Auswertung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>“%1” holds other fields. Name one of them.</source>
        <translation>„%1“ enthält andere Felder. Nennen Sie eines davon.</translation>
    </message>
    <message>
        <source>%1 in %2 could not be read in full. %3</source>
        <translation>%1 in %2 konnte nicht vollständig gelesen werden. %3</translation>
    </message>
    <message>
        <source>A type and a field are needed, such as MVPT and wt.</source>
        <translation>Ein Typ und ein Feld werden benötigt, etwa MVPT und wt.</translation>
    </message>
    <message>
        <source>Occurrences: %1.</source>
        <translation>Vorkommen: %1.</translation>
    </message>
    <message>
        <source>Always the same.</source>
        <translation>Immer gleich.</translation>
    </message>
    <message>
        <source>Different values: %1.</source>
        <translation>Verschiedene Werte: %1.</translation>
    </message>
    <message>
        <source>Range: %1 to %2.</source>
        <translation>Bereich: %1 bis %2.</translation>
    </message>
    <message>
        <source>Files read: %1.</source>
        <translation>Gelesene Dateien: %1.</translation>
    </message>
    <message>
        <source>Assets without the field: %1 of %2.</source>
        <translation>Assets ohne das Feld: %1 von %2.</translation>
    </message>
    <message>
        <source>Not read: %1.</source>
        <translation>Nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>No game file could be read.</source>
        <translation>Keine Spieldatei konnte gelesen werden.</translation>
    </message>
    <message>
        <source>The files have no asset of the type %1.</source>
        <translation>Die Dateien enthalten kein Asset vom Typ %1.</translation>
    </message>
    <message>
        <source>No asset of the type %1 has a field “%2”.</source>
        <translation>Kein Asset vom Typ %1 hat ein Feld „%2“.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is neither a HIP/HOP archive, which starts with “HIPA”, nor an Oni instance file (levelN_Final.dat or .oni), which has “13RV” or “23RV” at offset 8.</source>
        <translation>Dies ist weder ein HIP/HOP-Archiv, das mit „HIPA“ beginnt, noch eine Oni-Instanzdatei (levelN_Final.dat oder .oni), die bei Offset 8 „13RV“ oder „23RV“ enthält.</translation>
    </message>
    <message>
        <source>The name “%1” is longer than %2 characters.</source>
        <translation>Der Name „%1“ ist länger als %2 Zeichen.</translation>
    </message>
    <message>
        <source>The name “%1” has a character that the game cannot store.</source>
        <translation>Der Name „%1“ enthält ein Zeichen, das das Spiel nicht speichern kann.</translation>
    </message>
    <message>
        <source>Header and directory</source>
        <translation>Header und Verzeichnis</translation>
    </message>
    <message>
        <source>The %1 block at %2 %3.</source>
        <translation>Der Block %1 bei %2 %3.</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A block&apos;s header at %1 is cut short by the end of %2.</source>
        <translation>Der Header eines Blocks bei %1 wird durch das Ende von %2 abgeschnitten.</translation>
    </message>
    <message>
        <source>claims %1 bytes, but %2 ends after %3. The file is cut short or damaged</source>
        <translation>beansprucht %1 Bytes, aber das Ende von %2 kommt nach %3. Die Datei ist abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>is too short for its fields</source>
        <translation>ist zu kurz für seine Felder</translation>
    </message>
    <message>
        <source>has more entries than the limit of %1</source>
        <translation>hat mehr Einträge als die erlaubten %1</translation>
    </message>
    <message>
        <source>The archive has no %1 block. It is cut short or damaged.</source>
        <translation>Dem Archiv fehlt der Block %1. Es ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>is out of order</source>
        <translation>steht an der falschen Stelle</translation>
    </message>
    <message>
        <source>counts %1 assets and %2 layers; the limit is %3 of each</source>
        <translation>zählt %1 Assets und %2 Ebenen; die Grenze liegt bei je %3</translation>
    </message>
    <message>
        <source>has no ADBG block</source>
        <translation>hat keinen ADBG-Block</translation>
    </message>
    <message>
        <source>The directory puts its %1 bytes at %2, outside the archive&apos;s data (%3 to %4).</source>
        <translation>Laut Verzeichnis liegen seine %1 Bytes bei %2, außerhalb der Daten des Archivs (%3 bis %4).</translation>
    </message>
    <message>
        <source>counts %1 assets, more than it can list</source>
        <translation>zählt %1 Assets, mehr als er auflisten kann</translation>
    </message>
    <message>
        <source>A HIP archive has no .raw or .sep file.</source>
        <translation>Ein HIP-Archiv hat keine .raw- oder .sep-Datei.</translation>
    </message>
    <message>
        <source>PCNT counts %1 assets and %2 layers, but the directory has %3 and %4.</source>
        <translation>PCNT zählt %1 Assets und %2 Ebenen, aber das Verzeichnis hat %3 und %4.</translation>
    </message>
    <message>
        <source>The bytes from %1 on belong to no block. They are kept.</source>
        <translation>Die Bytes ab %1 gehören zu keinem Block. Sie bleiben erhalten.</translation>
    </message>
    <message>
        <source>An earlier asset has the same ID, %1.</source>
        <translation>Ein früheres Asset hat dieselbe ID, %1.</translation>
    </message>
    <message>
        <source>No layer lists this asset, so the game does not load it.</source>
        <translation>Keine Ebene führt dieses Asset auf, daher lädt das Spiel es nicht.</translation>
    </message>
    <message>
        <source>The layers list this asset more than once.</source>
        <translation>Die Ebenen führen dieses Asset mehrfach auf.</translation>
    </message>
    <message>
        <source>Its bytes overlap those of another asset.</source>
        <translation>Seine Bytes überlappen die eines anderen Assets.</translation>
    </message>
    <message>
        <source>Layer %1 lists the ID %2, which no asset has.</source>
        <translation>Ebene %1 führt die ID %2 auf, die kein Asset hat.</translation>
    </message>
    <message>
        <source>It is at %1 and not at %2, behind the asset before it. The game reads a layer in one piece.</source>
        <translation>Es liegt bei %1 statt bei %2, hinter dem vorigen Asset. Das Spiel liest eine Ebene in einem Stück.</translation>
    </message>
    <message>
        <source>These edits move assets, but the bytes of “%1” cannot be found. Delete it, or undo the edits that change a size.</source>
        <translation>Diese Änderungen verschieben Assets, aber die Bytes von „%1“ sind nicht auffindbar. Löschen Sie es, oder nehmen Sie die Änderungen zurück, die eine Größe ändern.</translation>
    </message>
    <message>
        <source>A layer lists an asset that has been deleted.</source>
        <translation>Eine Ebene führt ein gelöschtes Asset auf.</translation>
    </message>
    <message>
        <source>The level has no %1 instance yet, and no layout gives that template&apos;s checksum.</source>
        <translation>Das Level hat noch keine %1-Instanz, und kein Layout nennt die Prüfsumme dieses Templates.</translation>
    </message>
    <message>
        <source>The file ends inside its header.</source>
        <translation>Die Datei endet mitten in ihrem Header.</translation>
    </message>
    <message>
        <source>This is an OniX file (version VR33). Only PC and Mac files can be opened.</source>
        <translation>Dies ist eine OniX-Datei (Version VR33). Nur PC- und Mac-Dateien lassen sich öffnen.</translation>
    </message>
    <message>
        <source>This file is from Oni for the PS2. Only PC and Mac files can be opened.</source>
        <translation>Diese Datei stammt aus Oni für die PS2. Nur PC- und Mac-Dateien lassen sich öffnen.</translation>
    </message>
    <message>
        <source>The template checksum %1 is neither that of Oni for the PC nor for the Mac.</source>
        <translation>Die Template-Prüfsumme %1 ist weder die von Oni für den PC noch die für den Mac.</translation>
    </message>
    <message>
        <source>The header counts %1 instances; the limit is %2.</source>
        <translation>Der Header zählt %1 Instanzen; die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>The header counts %1 instances, %2 names and %3 templates, but the file ends inside their descriptors. It is cut short or damaged.</source>
        <translation>Der Header zählt %1 Instanzen, %2 Namen und %3 Templates, aber die Datei endet mitten in deren Deskriptoren. Sie ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>Its descriptor points to no name in the name table.</source>
        <translation>Ihr Deskriptor zeigt auf keinen Namen in der Namenstabelle.</translation>
    </message>
    <message>
        <source>It is a placeholder without a name, so nothing can define it.</source>
        <translation>Es ist ein Platzhalter ohne Namen, also kann nichts ihn definieren.</translation>
    </message>
    <message>
        <source>An earlier instance has the same name.</source>
        <translation>Eine frühere Instanz hat denselben Namen.</translation>
    </message>
    <message>
        <source>Its first word is %1, but its descriptor makes it %2.</source>
        <translation>Ihr erstes Wort ist %1, müsste laut Deskriptor aber %2 sein.</translation>
    </message>
    <message>
        <source>Its bytes overlap those of another instance.</source>
        <translation>Ihre Bytes überlappen die einer anderen Instanz.</translation>
    </message>
    <message>
        <source>The file ends inside its raw table.</source>
        <translation>Die Datei endet mitten in ihrer Rohdatentabelle.</translation>
    </message>
    <message>
        <source>The header gives no size for a table. The game accepts that, but some tools do not.</source>
        <translation>Der Header nennt für eine Tabelle keine Größe. Das Spiel akzeptiert das, manche Werkzeuge aber nicht.</translation>
    </message>
    <message>
        <source>The name descriptors do not list each named instance once.</source>
        <translation>Die Namensdeskriptoren führen nicht jede benannte Instanz genau einmal auf.</translation>
    </message>
    <message>
        <source>The template descriptors do not match the numbers of instances.</source>
        <translation>Die Template-Deskriptoren passen nicht zu den Anzahlen der Instanzen.</translation>
    </message>
    <message>
        <source>data table</source>
        <translation>Datentabelle</translation>
    </message>
    <message>
        <source>name table</source>
        <translation>Namenstabelle</translation>
    </message>
    <message>
        <source>raw table</source>
        <translation>Rohdatentabelle</translation>
    </message>
    <message>
        <source>The %1 should end at %2, but the file ends at %3. It is cut short or damaged.</source>
        <translation>Die %1 sollte bei %2 enden, aber die Datei endet bei %3. Sie ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>The %1 at %2 overlaps another table. The header is damaged.</source>
        <translation>Die %1 bei %2 überlappt eine andere Tabelle. Der Header ist beschädigt.</translation>
    </message>
    <message>
        <source>Its descriptor gives %1 bytes at %2, which the data table of %3 bytes does not hold.</source>
        <translation>Ihr Deskriptor nennt %1 Bytes bei %2, die die Datentabelle mit %3 Bytes nicht enthält.</translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation>Das Öffnen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>An Oni instance cannot be removed, since the others would be renumbered.</source>
        <translation>Eine Oni-Instanz lässt sich nicht entfernen, weil die anderen neu nummeriert würden.</translation>
    </message>
    <message>
        <source>An .oni file&apos;s main instance is named by the file. To call it “%1”, save it as “%2”.</source>
        <translation>Die Hauptinstanz einer .oni-Datei heißt wie die Datei. Um sie „%1“ zu nennen, speichern Sie sie als „%2“.</translation>
    </message>
    <message>
        <source>“%1” is damaged, so its new data cannot be given a place. Undo the edit that damaged it.</source>
        <translation>„%1“ ist beschädigt, daher erhalten die neuen Daten keinen Platz. Nehmen Sie die Änderung zurück, die den Schaden verursacht hat.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>Es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>Es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 GiB</source>
        <translation>Die Datei ist größer als die erlaubten %1 GiB</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>Der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>Die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the disk is full, or took only a part of it</source>
        <translation>Der Datenträger ist voll oder hat nur einen Teil angenommen</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>Der Vorgang wurde abgebrochen</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>Die Datei existiert nicht</translation>
    </message>
    <message>
        <source>it shrank while it was read</source>
        <translation>Die Datei wurde beim Lesen kleiner</translation>
    </message>
    <message>
        <source>A number is needed.</source>
        <translation>Eine Zahl wird benötigt.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous. Write thousands without a separator, and a fraction with a point.</source>
        <translation>„%1“ ist mehrdeutig. Schreiben Sie Tausender ohne Trennzeichen und Nachkommastellen mit Punkt.</translation>
    </message>
    <message>
        <source>%1 is outside the range of a float.</source>
        <translation>%1 liegt außerhalb des Bereichs einer Gleitkommazahl.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Write it without a point or comma.</source>
        <translation>„%1“ ist keine ganze Zahl. Schreiben Sie sie ohne Punkt und Komma.</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 ist zu groß.</translation>
    </message>
    <message>
        <source>“%1” is not a hex digit.</source>
        <translation>„%1“ ist keine Hex-Ziffer.</translation>
    </message>
    <message>
        <source>Each byte needs two hex digits, but “%1” has an odd number.</source>
        <translation>Jedes Byte braucht zwei Hex-Ziffern, aber „%1“ hat eine ungerade Anzahl.</translation>
    </message>
    <message>
        <source>%1 has no asset “%2”.</source>
        <translation>%1 enthält kein Asset „%2“.</translation>
    </message>
    <message>
        <source>Several assets are called “%1”. Give one of their IDs: %2.</source>
        <translation>Mehrere Assets heißen „%1“. Geben Sie eine ihrer IDs an: %2.</translation>
    </message>
    <message>
        <source>The file is no longer as it was when this edit was made.</source>
        <translation>Die Datei ist nicht mehr so wie zum Zeitpunkt dieser Änderung.</translation>
    </message>
    <message>
        <source>The file is no longer open.</source>
        <translation>Die Datei ist nicht mehr geöffnet.</translation>
    </message>
    <message>
        <source>%1 has no layer type “%2”.</source>
        <translation>%1 hat keinen Ebenentyp „%2“.</translation>
    </message>
    <message>
        <source>It cannot be a file of %1.</source>
        <translation>Es kann keine Datei von %1 sein.</translation>
    </message>
    <message>
        <source>It cannot be a file for the %1.</source>
        <translation>Es kann keine Datei für die Plattform %1 sein.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>%1 kann nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>A .raw or .sep file is opened through its level&apos;s .dat, which is not beside it.</source>
        <translation>Eine .raw- oder .sep-Datei wird über die .dat ihres Levels geöffnet, und die liegt nicht daneben.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>Nothing was saved, because the backup %1 cannot be made: %2.</source>
        <translation>Nichts wurde gespeichert, weil die Sicherung %1 nicht angelegt werden kann: %2.</translation>
    </message>
    <message>
        <source>A level cannot be saved as %1, which is the name of its companion. Use .dat.</source>
        <translation>Ein Level kann nicht als %1 gespeichert werden, denn so heißt seine Begleitdatei. Verwenden Sie .dat.</translation>
    </message>
    <message>
        <source>Saving as %1 would also change %2, which the original level needs. Choose another name.</source>
        <translation>Das Speichern als %1 würde auch %2 ändern, das das ursprüngliche Level braucht. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot save %1. %2</source>
        <translation>%1 kann nicht gespeichert werden. %2</translation>
    </message>
    <message>
        <source>Nothing was saved, because another program has changed %1 since it was read.</source>
        <translation>Nichts wurde gespeichert, weil ein anderes Programm %1 seit dem Lesen geändert hat.</translation>
    </message>
    <message>
        <source>The archive&apos;s own tables are worked out on saving, and cannot be edited.</source>
        <translation>Die Tabellen des Archivs werden beim Speichern berechnet und lassen sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>%1 is a placeholder: its data is in another file.</source>
        <translation>%1 ist ein Platzhalter: Die Daten liegen in einer anderen Datei.</translation>
    </message>
    <message>
        <source>%1 cannot be edited. %2</source>
        <translation>%1 kann nicht bearbeitet werden. %2</translation>
    </message>
    <message>
        <source>This is new since the file was saved, so there is nothing to go back to.</source>
        <translation>Dies ist seit dem Speichern neu, es gibt also keinen früheren Stand.</translation>
    </message>
    <message>
        <source>The asset has been renamed since. Revert its fields one by one.</source>
        <translation>Das Asset wurde inzwischen umbenannt. Setzen Sie seine Felder einzeln zurück.</translation>
    </message>
    <message>
        <source>There is no layer %1.</source>
        <translation>Es gibt keine Ebene %1.</translation>
    </message>
    <message>
        <source>The file has as many instances as Oni can number.</source>
        <translation>Die Datei hat so viele Instanzen, wie Oni nummerieren kann.</translation>
    </message>
    <message>
        <source>%1 has the ID %2 already.</source>
        <translation>%1 hat bereits die ID %2.</translation>
    </message>
    <message>
        <source>Only Oni files have placeholders.</source>
        <translation>Nur Oni-Dateien haben Platzhalter.</translation>
    </message>
    <message>
        <source>“%1” does not start with a template&apos;s tag, as TXMPsky does.</source>
        <translation>„%1“ beginnt nicht mit dem Kürzel eines Templates, wie etwa TXMPsky.</translation>
    </message>
    <message>
        <source>The text has %1 characters, but only %2 fit.</source>
        <translation>Der Text hat %1 Zeichen, aber nur %2 passen.</translation>
    </message>
    <message>
        <source>Oni&apos;s instances are never removed or renumbered.</source>
        <translation>Oni-Instanzen werden nie entfernt oder neu nummeriert.</translation>
    </message>
    <message>
        <source>Only HIP and HOP files have layers.</source>
        <translation>Nur HIP- und HOP-Dateien haben Ebenen.</translation>
    </message>
    <message>
        <source>The layer still holds assets. Move or delete them first.</source>
        <translation>Die Ebene enthält noch Assets. Verschieben oder löschen Sie diese zuerst.</translation>
    </message>
    <message>
        <source>Its volume is in no open file, so it is shown as a point.</source>
        <translation>Sein Volumen ist in keiner geöffneten Datei, daher wird er als Punkt gezeigt.</translation>
    </message>
    <message>
        <source>This shape depends on the model that it is attached to, which is not shown.</source>
        <translation>Diese Form hängt vom zugehörigen Modell ab, das nicht gezeigt wird.</translation>
    </message>
    <message>
        <source>This shape is not known, so it is shown as a point.</source>
        <translation>Diese Form ist unbekannt und wird daher als Punkt gezeigt.</translation>
    </message>
    <message>
        <source>Its properties (PARP) are in no open file, so the particles are made up.</source>
        <translation>Seine Eigenschaften (PARP) sind in keiner geöffneten Datei, daher sind die Partikel erfunden.</translation>
    </message>
    <message>
        <source>With this rate and life it gives off nothing.</source>
        <translation>Mit dieser Rate und Lebensdauer stößt er nichts aus.</translation>
    </message>
    <message>
        <source>In the game it is off until an event switches it on.</source>
        <translation>Im Spiel ist er aus, bis ein Ereignis ihn einschaltet.</translation>
    </message>
    <message>
        <source>There is no platform “%1”.</source>
        <translation>Es gibt keine Plattform „%1“.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs the attribute “%2”.</source>
        <translation>&lt;%1&gt; braucht das Attribut „%2“.</translation>
    </message>
    <message>
        <source>There is no game “%1”.</source>
        <translation>Es gibt kein Spiel „%1“.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>„%1“ muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>The id “%1” must be letters, digits and _, and not start with a digit.</source>
        <translation>Die id „%1“ muss aus Buchstaben, Ziffern und _ bestehen und darf nicht mit einer Ziffer beginnen.</translation>
    </message>
    <message>
        <source>A colour is six hex digits, such as FFC800.</source>
        <translation>Eine Farbe besteht aus sechs Hex-Ziffern, etwa FFC800.</translation>
    </message>
    <message>
        <source>“bits” must be a range such as 8..31 within an unsigned field.</source>
        <translation>„bits“ muss ein Bereich wie 8..31 in einem vorzeichenlosen Feld sein.</translation>
    </message>
    <message>
        <source>A special value is written like “-1: off”, not “%1”.</source>
        <translation>Ein Sonderwert wird wie „-1: off“ geschrieben, nicht „%1“.</translation>
    </message>
    <message>
        <source>No integer field “%1” comes before this.</source>
        <translation>Davor steht kein Ganzzahlfeld „%1“.</translation>
    </message>
    <message>
        <source>The layout has more than %1 members.</source>
        <translation>Das Layout hat mehr als %1 Einträge.</translation>
    </message>
    <message>
        <source>“to” must be from 1 to 65536.</source>
        <translation>„to“ muss zwischen 1 und 65536 liegen.</translation>
    </message>
    <message>
        <source>The id “%1” is used twice.</source>
        <translation>Die id „%1“ wird zweimal verwendet.</translation>
    </message>
    <message>
        <source>The members take %1 bytes, but the size is %2.</source>
        <translation>Die Einträge belegen %1 Bytes, aber die Größe ist %2.</translation>
    </message>
    <message>
        <source>A field of type “%1” has its own size.</source>
        <translation>Ein Feld vom Typ „%1“ hat seine eigene Größe.</translation>
    </message>
    <message>
        <source>Only an integer can have choices.</source>
        <translation>Nur eine Ganzzahl kann Auswahlwerte haben.</translation>
    </message>
    <message>
        <source>“%1” must name one field.</source>
        <translation>„%1“ muss genau ein Feld nennen.</translation>
    </message>
    <message>
        <source>An array needs “count”, “until” or “size”.</source>
        <translation>Ein Array braucht „count“, „until“ oder „size“.</translation>
    </message>
    <message>
        <source>The struct “%1” contains itself.</source>
        <translation>Die Struktur „%1“ enthält sich selbst.</translation>
    </message>
    <message>
        <source>The field&apos;s enum has no value “%1”.</source>
        <translation>Die Aufzählung des Feldes hat keinen Wert „%1“.</translation>
    </message>
    <message>
        <source>“%1” cannot be negative.</source>
        <translation>„%1“ darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>“leave” needs size=&quot;rest&quot;.</source>
        <translation>„leave“ braucht size=&quot;rest&quot;.</translation>
    </message>
    <message>
        <source>“at” cannot follow a member of varying size.</source>
        <translation>„at“ kann nicht auf einen Eintrag wechselnder Größe folgen.</translation>
    </message>
    <message>
        <source>This member is at %1, not at %2.</source>
        <translation>Dieser Eintrag liegt bei %1, nicht bei %2.</translation>
    </message>
    <message>
        <source>“%1” is not a comparison such as “wt &gt; 0”.</source>
        <translation>„%1“ ist kein Vergleich wie „wt &gt; 0“.</translation>
    </message>
    <message>
        <source>There is no type or struct “%1”. Is an import missing?</source>
        <translation>Es gibt keinen Typ und keine Struktur „%1“. Fehlt ein Import?</translation>
    </message>
    <message>
        <source>There is no enum or flags “%1”. Is an import missing?</source>
        <translation>Es gibt keine Aufzählung und keine Flags „%1“. Fehlt ein Import?</translation>
    </message>
    <message>
        <source>Definitions are nested more than %1 deep.</source>
        <translation>Definitionen sind tiefer als %1 Stufen verschachtelt.</translation>
    </message>
    <message>
        <source>There is no library “%1”.</source>
        <translation>Es gibt keine Bibliothek „%1“.</translation>
    </message>
    <message>
        <source>A mask needs at least one bit.</source>
        <translation>Eine Maske braucht mindestens ein Bit.</translation>
    </message>
    <message>
        <source>The struct has no member “%1” to override.</source>
        <translation>Die Struktur hat keinen Eintrag „%1“ zum Überschreiben.</translation>
    </message>
    <message>
        <source>“%1” is not an expression of numbers, fields and + - * /.</source>
        <translation>„%1“ ist kein Ausdruck aus Zahlen, Feldern und + - * /.</translation>
    </message>
    <message>
        <source>There is no layout “%1” to extend.</source>
        <translation>Es gibt kein Layout „%1“ zum Erweitern.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>There is no layout “%1”.</source>
        <translation>Es gibt kein Layout „%1“.</translation>
    </message>
    <message>
        <source>There is no element &lt;%1&gt;.</source>
        <translation>Es gibt kein Element &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; does not belong here.</source>
        <translation>&lt;%1&gt; gehört nicht hierher.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no attribute “%2”.</source>
        <translation>&lt;%1&gt; hat kein Attribut „%2“.</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation>Elemente sind tiefer als %1 Stufen verschachtelt.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds text; descriptions go in “doc”.</source>
        <translation>&lt;%1&gt; enthält Text; Beschreibungen gehören in „doc“.</translation>
    </message>
    <message>
        <source>This program reads layouts with version=&quot;%1&quot;, but the file has “%2”.</source>
        <translation>Dieses Programm liest Layouts mit version=&quot;%1&quot;, aber die Datei hat „%2“.</translation>
    </message>
    <message>
        <source>The engine must be “evilengine” or “oni”.</source>
        <translation>Die Engine muss „evilengine“ oder „oni“ sein.</translation>
    </message>
    <message>
        <source>The file holds no layout.</source>
        <translation>Die Datei enthält kein Layout.</translation>
    </message>
    <message>
        <source>The folder %1 could not be made.</source>
        <translation>Der Ordner %1 konnte nicht angelegt werden.</translation>
    </message>
    <message>
        <source>An unnamed instance belongs to those that link to it, and cannot be named.</source>
        <translation>Eine unbenannte Instanz gehört denen, die auf sie verweisen, und kann nicht benannt werden.</translation>
    </message>
    <message>
        <source>%1 gives its own name to this instance. Save the file under the new name instead.</source>
        <translation>%1 gibt dieser Instanz den eigenen Namen. Speichern Sie stattdessen die Datei unter dem neuen Namen.</translation>
    </message>
    <message>
        <source>The assets must be in one file.</source>
        <translation>Die Assets müssen in einer Datei liegen.</translation>
    </message>
    <message>
        <source>%1 has no asset type “%2”.</source>
        <translation>%1 hat keinen Asset-Typ „%2“.</translation>
    </message>
    <message>
        <source>A %1 keeps part of its data outside its own bytes. Import an .oni file instead.</source>
        <translation>Bei %1 liegt ein Teil der Daten außerhalb der eigenen Bytes. Importieren Sie stattdessen eine .oni-Datei.</translation>
    </message>
    <message>
        <source>An instance starts with a preamble of 8 bytes, which the file is too short for.</source>
        <translation>Eine Instanz beginnt mit einem Vorspann von 8 Bytes, für den die Datei zu kurz ist.</translation>
    </message>
    <message>
        <source>Only an Oni instance can be exported. Extract a HIP asset&apos;s bytes instead.</source>
        <translation>Nur eine Oni-Instanz lässt sich exportieren. Extrahieren Sie bei einem HIP-Asset stattdessen die Bytes.</translation>
    </message>
    <message>
        <source>An unnamed instance has no file of its own. Export the one that links to it.</source>
        <translation>Eine unbenannte Instanz hat keine eigene Datei. Exportieren Sie die Instanz, die auf sie verweist.</translation>
    </message>
    <message>
        <source>%1 is incomplete. %2</source>
        <translation>%1 ist unvollständig. %2</translation>
    </message>
    <message>
        <source>%1 in that folder is a link, and is not written through.</source>
        <translation>%1 ist in diesem Ordner eine Verknüpfung, durch die nicht geschrieben wird.</translation>
    </message>
    <message>
        <source>Two files would be called %1. Choose another folder for one.</source>
        <translation>Zwei Dateien würden %1 heißen. Wählen Sie für eine einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The file keeps its own %1 “%2”.</source>
        <translation>Die Datei behält ihr eigenes %1-Asset „%2“.</translation>
    </message>
    <message>
        <source>It takes the place of the %1 “%2”.</source>
        <translation>Es ersetzt das %1-Asset „%2“.</translation>
    </message>
    <message>
        <source>It is now “%1”.</source>
        <translation>Es heißt jetzt „%1“.</translation>
    </message>
    <message>
        <source>The %1 “%2” cannot replace an asset of another type.</source>
        <translation>Das %1-Asset „%2“ kann kein Asset eines anderen Typs ersetzen.</translation>
    </message>
    <message>
        <source>Rows added to “%1”: %2. Already there: %3.</source>
        <translation>Zu „%1“ hinzugefügte Zeilen: %2. Schon vorhanden: %3.</translation>
    </message>
    <message>
        <source>The file keeps its own row for %1.</source>
        <translation>Die Datei behält ihre eigene Zeile für %1.</translation>
    </message>
    <message>
        <source>The row is replaced for %1.</source>
        <translation>Die Zeile für %1 wird ersetzt.</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>Ein Name wird benötigt.</translation>
    </message>
    <message>
        <source>A name cannot hold line breaks or other control characters.</source>
        <translation>Ein Name darf keine Zeilenumbrüche oder anderen Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>This name gives the ID 0, which stands for no asset.</source>
        <translation>Dieser Name ergibt die ID 0, die für kein Asset steht.</translation>
    </message>
    <message>
        <source>The name has %1 characters with its tag, but only %2 fit.</source>
        <translation>Der Name hat mit seinem Kürzel %1 Zeichen, aber nur %2 passen.</translation>
    </message>
    <message>
        <source>%1 has “%2” already.</source>
        <translation>%1 enthält bereits „%2“.</translation>
    </message>
    <message>
        <source>“%1” gives the ID %2, which “%3” in %4 has already.</source>
        <translation>„%1“ ergibt die ID %2, die „%3“ in %4 bereits hat.</translation>
    </message>
    <message>
        <source>%1 can hold only one named instance. Add others to a level.</source>
        <translation>%1 kann nur eine benannte Instanz enthalten. Fügen Sie weitere einem Level hinzu.</translation>
    </message>
    <message>
        <source>“%1” does not lead to an unnamed instance that others share.</source>
        <translation>„%1“ führt zu keiner unbenannten Instanz, die auch andere nutzen.</translation>
    </message>
    <message>
        <source>The table %1 is damaged. The track of “%2” lies outside it.</source>
        <translation>Die Tabelle %1 ist beschädigt. Die Spur von „%2“ liegt außerhalb.</translation>
    </message>
    <message>
        <source>It fills a placeholder.</source>
        <translation>Es füllt einen Platzhalter.</translation>
    </message>
    <message>
        <source>“%1” in %2 links to an instance that does not exist.</source>
        <translation>„%1“ in %2 verweist auf eine Instanz, die nicht existiert.</translation>
    </message>
    <message>
        <source>%1 is damaged at “%2”. %3</source>
        <translation>%1 ist bei „%2“ beschädigt. %3</translation>
    </message>
    <message>
        <source>%1 has no layout, so its links cannot be carried into another file.</source>
        <translation>%1 hat kein Layout, daher lassen sich die Verweise nicht in eine andere Datei übertragen.</translation>
    </message>
    <message>
        <source>Oni and the Heavy Iron games cannot use each other&apos;s assets.</source>
        <translation>Oni und die Spiele von Heavy Iron können ihre Assets nicht austauschen.</translation>
    </message>
    <message>
        <source>Clash: kept</source>
        <translation>Konflikt: behalten</translation>
    </message>
    <message>
        <source>Clash: replaced</source>
        <translation>Konflikt: ersetzt</translation>
    </message>
    <message>
        <source>Clash: renamed</source>
        <translation>Konflikt: umbenannt</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Zusammengeführt</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Schon vorhanden</translation>
    </message>
    <message>
        <source>Added: %1. Tables merged: %2. Already there: %3. Clashes: %4.</source>
        <translation>Hinzugefügt: %1. Zusammengeführte Tabellen: %2. Schon vorhanden: %3. Konflikte: %4.</translation>
    </message>
    <message>
        <source>The table %1 is damaged. Its rows and the samples in its banks do not match.</source>
        <translation>Die Tabelle %1 ist beschädigt. Ihre Zeilen passen nicht zu den Samples in ihren Bänken.</translation>
    </message>
    <message>
        <source>%1 cannot number so many sounds.</source>
        <translation>%1 kann nicht so viele Sounds nummerieren.</translation>
    </message>
    <message>
        <source>%1 has no “%2”.</source>
        <translation>%1 hat kein „%2“.</translation>
    </message>
    <message>
        <source>The table %1 is damaged. %2</source>
        <translation>Die Tabelle %1 ist beschädigt. %2</translation>
    </message>
    <message>
        <source>The patch is for %1, but %2 is not.</source>
        <translation>Der Patch ist für %1, %2 aber nicht.</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>… und %1 weitere.</translation>
    </message>
    <message>
        <source>The file has no such asset.</source>
        <translation>Die Datei enthält dieses Asset nicht.</translation>
    </message>
    <message>
        <source>The patch adds this asset, but the file has another one of its name or ID.</source>
        <translation>Der Patch fügt dieses Asset hinzu, aber die Datei hat ein anderes mit diesem Namen oder dieser ID.</translation>
    </message>
    <message>
        <source>The patch replaces this asset whole, but it is not the one that the patch was made for.</source>
        <translation>Der Patch ersetzt dieses Asset ganz, aber es ist nicht das, für das er erstellt wurde.</translation>
    </message>
    <message>
        <source>The game has no layers of the type “%1”.</source>
        <translation>Das Spiel hat keine Ebenen vom Typ „%1“.</translation>
    </message>
    <message>
        <source>“%1” does not end in an index, as links[0] does.</source>
        <translation>„%1“ endet nicht mit einem Index, wie etwa links[0].</translation>
    </message>
    <message>
        <source>It holds “%1”, but the patch changes “%2” to “%3”.</source>
        <translation>Es enthält „%1“, aber der Patch ändert „%2“ in „%3“.</translation>
    </message>
    <message>
        <source>The patch removes this element, but it has been changed.</source>
        <translation>Der Patch entfernt dieses Element, aber es wurde geändert.</translation>
    </message>
    <message>
        <source>patched</source>
        <translation>gepatcht</translation>
    </message>
    <message>
        <source>had the changes already</source>
        <translation>hatte die Änderungen schon</translation>
    </message>
    <message>
        <source>has none of the patch&apos;s assets</source>
        <translation>enthält keines der Assets des Patches</translation>
    </message>
    <message>
        <source>left as it was: %1</source>
        <translation>unverändert gelassen: %1</translation>
    </message>
    <message>
        <source>%1, placeholder</source>
        <translation>%1, Platzhalter</translation>
    </message>
    <message>
        <source>%1, %2 bytes</source>
        <translation>%1, %2 Bytes</translation>
    </message>
    <message>
        <source>A Heavy Iron archive cannot be compared with an Oni file.</source>
        <translation>Ein Heavy-Iron-Archiv lässt sich nicht mit einer Oni-Datei vergleichen.</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>Der Vergleich wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 is only in the first file, but a patch cannot remove an Oni instance.</source>
        <translation>%1 ist nur in der ersten Datei, aber ein Patch kann keine Oni-Instanz entfernen.</translation>
    </message>
    <message>
        <source>An object in braces is needed.</source>
        <translation>Ein Objekt in geschweiften Klammern wird benötigt.</translation>
    </message>
    <message>
        <source>The key “%1” is not known.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>“%1” must be text in quotes.</source>
        <translation>„%1“ muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number that fits in 32 bits.</source>
        <translation>„%1“ muss eine ganze Zahl sein, die in 32 Bit passt.</translation>
    </message>
    <message>
        <source>This is not a Hexform patch.</source>
        <translation>Dies ist kein Hexform-Patch.</translation>
    </message>
    <message>
        <source>This patch is not of version %1. It needs a newer Hexform.</source>
        <translation>Dieser Patch hat nicht die Version %1. Er braucht ein neueres Hexform.</translation>
    </message>
    <message>
        <source>The patch does not name a known game and one of its platforms.</source>
        <translation>Der Patch nennt kein bekanntes Spiel mit einer seiner Plattformen.</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>A type has one to four characters.</source>
        <translation>Ein Typ hat ein bis vier Zeichen.</translation>
    </message>
    <message>
        <source>Each field needs exactly one of “set”, “insert”, “append” and “remove”.</source>
        <translation>Jedes Feld braucht genau eines von „set“, „insert“, „append“ und „remove“.</translation>
    </message>
    <message>
        <source>“%1” is not of the form PATH=VALUE.</source>
        <translation>„%1“ hat nicht die Form PFAD=WERT.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
        <source>The asset is damaged at “%1”, so nothing in it can be resized.</source>
        <translation>Das Asset ist bei „%1“ beschädigt, daher lässt sich darin keine Größe ändern.</translation>
    </message>
    <message>
        <source>The asset would no longer decode at “%1”. %2</source>
        <translation>Das Asset ließe sich bei „%1“ nicht mehr dekodieren. %2</translation>
    </message>
    <message>
        <source>This would change the size of the instance&apos;s data in the .raw or .sep file.</source>
        <translation>Das würde die Größe der Instanzdaten in der .raw- oder .sep-Datei ändern.</translation>
    </message>
    <message>
        <source>%1 bytes are needed, not %2.</source>
        <translation>%1 Bytes werden benötigt, nicht %2.</translation>
    </message>
    <message>
        <source>“%1” has only %2 elements.</source>
        <translation>„%1“ hat nur %2 Elemente.</translation>
    </message>
    <message>
        <source>“%1” cannot be resized. %2</source>
        <translation>Die Größe von „%1“ lässt sich nicht ändern. %2</translation>
    </message>
    <message>
        <source>“%1” also describes something else, which cannot follow.</source>
        <translation>„%1“ beschreibt auch etwas anderes, das nicht folgen kann.</translation>
    </message>
    <message>
        <source>This holds other fields, and has no value of its own.</source>
        <translation>Dies enthält andere Felder und hat keinen eigenen Wert.</translation>
    </message>
    <message>
        <source>It follows what it counts, measures or points to. Insert or remove elements instead.</source>
        <translation>Es richtet sich nach dem, was es zählt, misst oder worauf es zeigt. Fügen Sie stattdessen Elemente ein, oder entfernen Sie welche.</translation>
    </message>
    <message>
        <source>It always has the same number of elements.</source>
        <translation>Es hat immer gleich viele Elemente.</translation>
    </message>
    <message>
        <source>Its length is worked out as “%1”.</source>
        <translation>Seine Länge wird als „%1“ berechnet.</translation>
    </message>
    <message>
        <source>%1 bytes do not fit here: typing and pasting only overwrite.</source>
        <translation>%1 Bytes passen nicht hierher: Tippen und Einfügen überschreiben nur.</translation>
    </message>
    <message>
        <source>The element does not fit “%1”.</source>
        <translation>Das Element passt nicht zu „%1“.</translation>
    </message>
    <message>
        <source>The asset no longer has the bytes that this edit was made for.</source>
        <translation>Das Asset hat nicht mehr die Bytes, für die diese Änderung gedacht war.</translation>
    </message>
    <message>
        <source>It is damaged at “%1”. %2</source>
        <translation>Es ist bei „%1“ beschädigt. %2</translation>
    </message>
    <message>
        <source>The two layouts differ from %1 on.</source>
        <translation>Die beiden Layouts unterscheiden sich ab %1.</translation>
    </message>
    <message>
        <source>It lacks “%1”, which the layout has there.</source>
        <translation>Es fehlt „%1“, das das Layout dort vorsieht.</translation>
    </message>
    <message>
        <source>The bytes of %1 are unexplained.</source>
        <translation>Die Bytes von %1 sind ungeklärt.</translation>
    </message>
    <message>
        <source>Each platform stores %1 in its own way.</source>
        <translation>Jede Plattform speichert %1 auf eigene Weise.</translation>
    </message>
    <message>
        <source>“%1” at %2</source>
        <translation>„%1“ bei %2</translation>
    </message>
    <message>
        <source>%1 cannot be converted from %2 (%3) to %4 (%5). %6</source>
        <translation>%1 lässt sich nicht von %2 (%3) nach %4 (%5) umwandeln. %6</translation>
    </message>
    <message>
        <source>The layout&apos;s defaults are too large.</source>
        <translation>Die Vorgabewerte des Layouts sind zu groß.</translation>
    </message>
    <message>
        <source>The default of “%1” is wrong. %2</source>
        <translation>Der Vorgabewert von „%1“ ist falsch. %2</translation>
    </message>
    <message>
        <source>“%1” is neither a number nor one of the names: %2.</source>
        <translation>„%1“ ist weder eine Zahl noch einer dieser Namen: %2.</translation>
    </message>
    <message>
        <source>%1 does not fit in the bits of “%2”.</source>
        <translation>%1 passt nicht in die Bits von „%2“.</translation>
    </message>
    <message>
        <source>A code has at most four characters.</source>
        <translation>Ein Code hat höchstens vier Zeichen.</translation>
    </message>
    <message>
        <source>“%1” is not an instance number such as #107.</source>
        <translation>„%1“ ist keine Instanznummer wie #107.</translation>
    </message>
    <message>
        <source>%1 does not fit: this field holds %2 to %3.</source>
        <translation>%1 passt nicht: Dieses Feld fasst %2 bis %3.</translation>
    </message>
    <message>
        <source>A colour is written #RRGGBB or #RRGGBBAA.</source>
        <translation>Eine Farbe wird als #RRGGBB oder #RRGGBBAA geschrieben.</translation>
    </message>
    <message>
        <source>%1 numbers are needed, separated by a comma and a space.</source>
        <translation>%1 Zahlen werden benötigt, getrennt durch Komma und Leerzeichen.</translation>
    </message>
    <message>
        <source>Text cannot hold a NUL character.</source>
        <translation>Text darf kein NUL-Zeichen enthalten.</translation>
    </message>
    <message>
        <source>The games store Latin-1 text, which has no “%1” (U+%2).</source>
        <translation>Die Spiele speichern Text in Latin-1, und dort gibt es kein „%1“ (U+%2).</translation>
    </message>
    <message>
        <source>The size of pixel format %1 is not known.</source>
        <translation>Die Größe des Pixelformats %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>“%1” is not a path such as links[2].dstEvent.</source>
        <translation>„%1“ ist kein Pfad wie links[2].dstEvent.</translation>
    </message>
    <message>
        <source>%1 has no field “%2”.</source>
        <translation>%1 hat kein Feld „%2“.</translation>
    </message>
    <message>
        <source>“%1” cannot hold the new element&apos;s offset.</source>
        <translation>„%1“ kann den Offset des neuen Elements nicht aufnehmen.</translation>
    </message>
    <message>
        <source>“%1” would have to become %2, and cannot be made to.</source>
        <translation>„%1“ müsste %2 werden, und das ist nicht möglich.</translation>
    </message>
    <message>
        <source>“%1” would become %2, but it holds only %3 to %4.</source>
        <translation>„%1“ würde %2, fasst aber nur %3 bis %4.</translation>
    </message>
    <message>
        <source>This lies in bytes whose size or place is fixed.</source>
        <translation>Dies liegt in Bytes, deren Größe oder Ort feststeht.</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 Eintrag</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 Einträge</translation>
    </message>
    <message>
        <source>“%1” is not an array.</source>
        <translation>„%1“ ist kein Array.</translation>
    </message>
    <message>
        <source>Its members are nested more than %1 deep.</source>
        <translation>Seine Einträge sind tiefer als %1 Stufen verschachtelt.</translation>
    </message>
    <message>
        <source>It is said to start at %1, which is not between %2 and %3.</source>
        <translation>Es soll bei %1 beginnen, was nicht zwischen %2 und %3 liegt.</translation>
    </message>
    <message>
        <source>It needs %1 bytes, but only %2 are left.</source>
        <translation>Es braucht %1 Bytes, aber nur %2 sind übrig.</translation>
    </message>
    <message>
        <source>It has too many members without bytes.</source>
        <translation>Es hat zu viele Einträge ohne Bytes.</translation>
    </message>
    <message>
        <source>Its part is not at hand.</source>
        <translation>Sein Datenteil ist nicht verfügbar.</translation>
    </message>
    <message>
        <source>Its part, %1 bytes at %2, does not fit in the %3 bytes that hold the parts.</source>
        <translation>Sein Datenteil, %1 Bytes bei %2, passt nicht in die %3 Bytes, die die Datenteile enthalten.</translation>
    </message>
    <message>
        <source>“%1” gives %2.</source>
        <translation>„%1“ ergibt %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be worked out.</source>
        <translation>„%1“ lässt sich nicht berechnen.</translation>
    </message>
    <message>
        <source>It counts %1 elements of %2 bytes, but there is room for %3.</source>
        <translation>Es zählt %1 Elemente zu %2 Bytes, aber Platz ist für %3.</translation>
    </message>
    <message>
        <source>Element %1 is not where its offset says.</source>
        <translation>Element %1 liegt nicht dort, wohin sein Offset zeigt.</translation>
    </message>
    <message>
        <source>It ends before the zero that should end it.</source>
        <translation>Es endet vor der Null, die es abschließen sollte.</translation>
    </message>
    <message>
        <source>The journal of unsaved edits is damaged.</source>
        <translation>Das Journal der ungespeicherten Änderungen ist beschädigt.</translation>
    </message>
    <message>
        <source>The journal of unsaved edits is from a newer version of Hexform.</source>
        <translation>Das Journal der ungespeicherten Änderungen stammt von einer neueren Hexform-Version.</translation>
    </message>
    <message>
        <source>No file can be made in %1.</source>
        <translation>In %1 lässt sich keine Datei anlegen.</translation>
    </message>
    <message>
        <source>The unsaved edits do not fit the file as it is now.</source>
        <translation>Die ungespeicherten Änderungen passen nicht zum jetzigen Stand der Datei.</translation>
    </message>
    <message>
        <source>The game crashes on a sibling that is not a move point: %1.</source>
        <translation>Das Spiel stürzt bei einem Nachfolger ab, der kein Wegpunkt ist: %1.</translation>
    </message>
    <message>
        <source>The game crashes when the weights of all siblings are 0.</source>
        <translation>Das Spiel stürzt ab, wenn die Gewichte aller Nachfolger 0 sind.</translation>
    </message>
    <message>
        <source>The game crashes on a Bezier point that has no sibling.</source>
        <translation>Das Spiel stürzt bei einem Bézierpunkt ohne Nachfolger ab.</translation>
    </message>
    <message>
        <source>The game crashes on a Bezier point that no move point leads to.</source>
        <translation>Das Spiel stürzt bei einem Bézierpunkt ab, zu dem kein Wegpunkt führt.</translation>
    </message>
    <message>
        <source>The game crashes on an emitter whose properties are not a PARP: %1.</source>
        <translation>Das Spiel stürzt bei einem Emitter ab, dessen Eigenschaften kein PARP sind: %1.</translation>
    </message>
    <message>
        <source>The route ends at %1, which has no siblings.</source>
        <translation>Die Route endet bei %1, denn es gibt keine Nachfolger.</translation>
    </message>
    <message>
        <source>The route ends at %1, whose siblings are all switched off.</source>
        <translation>Die Route endet bei %1, denn alle Nachfolger sind ausgeschaltet.</translation>
    </message>
    <message>
        <source>A sibling of %1 is no move point of this file, which crashes the game.</source>
        <translation>Ein Nachfolger von %1 ist kein Wegpunkt dieser Datei, was das Spiel abstürzen lässt.</translation>
    </message>
    <message>
        <source>The siblings of %1 all have the weight 0, and the game divides by their sum.</source>
        <translation>Die Nachfolger von %1 haben alle das Gewicht 0, und das Spiel teilt durch deren Summe.</translation>
    </message>
    <message>
        <source>The curve that starts at %1 has no point to end at.</source>
        <translation>Die Kurve, die bei %1 beginnt, hat keinen Endpunkt.</translation>
    </message>
    <message>
        <source>The game crashes on a simple object without a model.</source>
        <translation>Das Spiel stürzt bei einem einfachen Objekt ohne Modell ab.</translation>
    </message>
    <message>
        <source>%1 already leads to %2.</source>
        <translation>%1 führt bereits zu %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This row has no such field.</source>
        <translation>Diese Zeile hat kein solches Feld.</translation>
    </message>
    <message>
        <source>It says which row this is, and cannot become “%1”.</source>
        <translation>Es gibt an, welche Zeile dies ist, und kann nicht „%1“ werden.</translation>
    </message>
    <message>
        <source>It is the number of elements. Insert or remove them instead.</source>
        <translation>Es ist die Anzahl der Elemente. Fügen Sie stattdessen welche ein, oder entfernen Sie welche.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Der Vorgang wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1: %2: %3</source>
        <translation>%1: %2: %3</translation>
    </message>
    <message>
        <source>None of the assets has a field “%1”.</source>
        <translation>Keines der Assets hat ein Feld „%1“.</translation>
    </message>
    <message>
        <source>The table has no column “%1”. Leave it out, or clear its heading.</source>
        <translation>Die Tabelle hat keine Spalte „%1“. Lassen Sie sie weg, oder leeren Sie ihre Überschrift.</translation>
    </message>
    <message>
        <source>The heading “%1” is there twice.</source>
        <translation>Die Überschrift „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>One of the pasted rows has values, but no name.</source>
        <translation>Eine der eingefügten Zeilen hat Werte, aber keinen Namen.</translation>
    </message>
    <message>
        <source>The table has no row “%1”.</source>
        <translation>Die Tabelle hat keine Zeile „%1“.</translation>
    </message>
    <message>
        <source>“%1” can mean several rows. Paste the columns Asset ID and File too, or show one file.</source>
        <translation>„%1“ kann mehrere Zeilen meinen. Fügen Sie auch die Spalten Asset ID und File ein, oder zeigen Sie nur eine Datei.</translation>
    </message>
    <message>
        <source>The row “%1” is there twice.</source>
        <translation>Die Zeile „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The row “%1” has more cells than there are headings.</source>
        <translation>Die Zeile „%1“ hat mehr Zellen, als es Überschriften gibt.</translation>
    </message>
    <message numerus="yes">
        <source>The %n pasted columns do not fit from the selected cell on.</source>
        <translation>
            <numerusform>Die eingefügte Spalte passt ab der gewählten Zelle nicht.</numerusform>
            <numerusform>Die %n eingefügten Spalten passen ab der gewählten Zelle nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is ambiguous among cells with a decimal comma. Write thousands without a separator.</source>
        <translation>„%1“ ist zwischen Zellen mit Dezimalkomma mehrdeutig. Schreiben Sie Tausender ohne Trennzeichen.</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>Die Zwischenablage enthält keinen Text.</translation>
    </message>
    <message numerus="yes">
        <source>The %n pasted rows do not fit from the selected cell on.</source>
        <translation>
            <numerusform>Die eingefügte Zeile passt ab der gewählten Zelle nicht.</numerusform>
            <numerusform>Die %n eingefügten Zeilen passen ab der gewählten Zelle nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>A texture cannot be %1 pixels: each side is from 1 to %2.</source>
        <translation>Eine Textur kann nicht %1 Pixel groß sein: Jede Seite misst 1 bis %2.</translation>
    </message>
    <message>
        <source>An Xbox texture cannot be %1 pixels: each side is a power of two.</source>
        <translation>Eine Xbox-Textur kann nicht %1 Pixel groß sein: Jede Seite ist eine Zweierpotenz.</translation>
    </message>
    <message numerus="yes">
        <source>A texture of %1 pixels cannot have %n mip level(s).</source>
        <translation>
            <numerusform>Eine Textur mit %1 Pixeln kann nicht %n Mip-Stufe haben.</numerusform>
            <numerusform>Eine Textur mit %1 Pixeln kann nicht %n Mip-Stufen haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Encoding was cancelled.</source>
        <translation>Das Kodieren wurde abgebrochen.</translation>
    </message>
    <message>
        <source>This is a PS2 texture of %1 x %2 pixels. Hexform cannot decode PS2 pixels, so there is no preview.</source>
        <translation>Dies ist eine PS2-Textur mit %1 x %2 Pixeln. Hexform kann PS2-Pixel nicht dekodieren, daher gibt es keine Vorschau.</translation>
    </message>
    <message>
        <source>The texture ends within its header.</source>
        <translation>Die Textur endet mitten in ihrem Header.</translation>
    </message>
    <message>
        <source>This %1 texture of %2 x %3 pixels has the format %4, which Hexform cannot decode.</source>
        <translation>Diese %1-Textur mit %2 x %3 Pixeln hat das Format %4, das Hexform nicht dekodieren kann.</translation>
    </message>
    <message>
        <source>The texture needs %1 bytes for its size and format, but has only %2.</source>
        <translation>Die Textur braucht für ihre Größe und ihr Format %1 Bytes, hat aber nur %2.</translation>
    </message>
    <message>
        <source>The texture is empty.</source>
        <translation>Die Textur ist leer.</translation>
    </message>
    <message>
        <source>The asset is not a RenderWare dictionary that holds a texture.</source>
        <translation>Das Asset ist kein RenderWare-Dictionary mit einer Textur.</translation>
    </message>
    <message>
        <source>The texture claims %1 bytes, but the whole asset has only %2.</source>
        <translation>Die Textur beansprucht %1 Bytes, aber das ganze Asset hat nur %2.</translation>
    </message>
    <message>
        <source>The texture is for the RenderWare platform %1, which Hexform cannot decode.</source>
        <translation>Die Textur ist für die RenderWare-Plattform %1, die Hexform nicht dekodieren kann.</translation>
    </message>
    <message>
        <source>%1 is a %2, not a texture.</source>
        <translation>%1 ist vom Typ %2 und keine Textur.</translation>
    </message>
    <message>
        <source>The picture is %1 x %2 pixels, but each side of a texture must be a power of two, such as 64, 128 or 256.</source>
        <translation>Das Bild misst %1 x %2 Pixel, aber jede Seite einer Textur muss eine Zweierpotenz sein, etwa 64, 128 oder 256.</translation>
    </message>
    <message>
        <source>The texture needs a name.</source>
        <translation>Die Textur braucht einen Namen.</translation>
    </message>
    <message>
        <source>The name has %1 characters, but a model can ask for a texture by at most %2.</source>
        <translation>Der Name hat %1 Zeichen, aber ein Modell kann eine Textur mit höchstens %2 anfordern.</translation>
    </message>
    <message>
        <source>%1 already has an asset with the ID of this name: %2.</source>
        <translation>%1 enthält bereits ein Asset mit der ID dieses Namens: %2.</translation>
    </message>
    <message>
        <source>A new texture can only be added to a GameCube or Xbox HIP or HOP file.</source>
        <translation>Eine neue Textur lässt sich nur einer HIP- oder HOP-Datei für GameCube oder Xbox hinzufügen.</translation>
    </message>
    <message>
        <source>%1 is not a format for %2, which is a file for %3.</source>
        <translation>%1 ist kein Format für %2, eine Datei für %3.</translation>
    </message>
    <message>
        <source>%1 has no transparency, so every pixel becomes opaque.</source>
        <translation>%1 hat keine Transparenz, daher wird jedes Pixel deckend.</translation>
    </message>
    <message>
        <source>%1 has no partial transparency, so each pixel becomes opaque or invisible.</source>
        <translation>%1 hat keine Teiltransparenz, daher wird jedes Pixel deckend oder unsichtbar.</translation>
    </message>
    <message>
        <source>This is a placeholder: the texture&apos;s pixels are in another file.</source>
        <translation>Dies ist ein Platzhalter: Die Pixel der Textur liegen in einer anderen Datei.</translation>
    </message>
    <message>
        <source>This texture of %1 x %2 pixels has the format %3, which Hexform cannot decode.</source>
        <translation>Diese Textur mit %1 x %2 Pixeln hat das Format %3, das Hexform nicht dekodieren kann.</translation>
    </message>
    <message>
        <source>“%1” is not a type. Write a tag such as MVPT, or a subtype such as DYNA.pointer.</source>
        <translation>„%1“ ist kein Typ. Schreiben Sie ein Kürzel wie MVPT oder einen Untertyp wie DYNA.pointer.</translation>
    </message>
    <message>
        <source>The text is too long to be one table.</source>
        <translation>Der Text ist zu lang für eine einzelne Tabelle.</translation>
    </message>
    <message>
        <source>The text holds no table. It needs OBDtr rows, or columns for offset, type, name and description.</source>
        <translation>Der Text enthält keine Tabelle. Nötig sind OBDtr-Zeilen oder Spalten für Offset, Typ, Name und Beschreibung.</translation>
    </message>
    <message>
        <source>There is no subtype “%1”.</source>
        <translation>Es gibt keinen Untertyp „%1“.</translation>
    </message>
    <message>
        <source>No row of the table is understood. Line %1: %2</source>
        <translation>Keine Zeile der Tabelle wurde verstanden. Zeile %1: %2</translation>
    </message>
    <message>
        <source>The table is nested too deep. The rows from here on are left out.</source>
        <translation>Die Tabelle ist zu tief verschachtelt. Die Zeilen ab hier werden ausgelassen.</translation>
    </message>
    <message>
        <source>A table does not say how long a part is. The rows from here on are left out.</source>
        <translation>Eine Tabelle sagt nicht, wie lang ein Datenteil ist. Die Zeilen ab hier werden ausgelassen.</translation>
    </message>
    <message>
        <source>Another table starts here, and is left out. Paste it by itself.</source>
        <translation>Hier beginnt eine weitere Tabelle, die ausgelassen wird. Fügen Sie sie einzeln ein.</translation>
    </message>
    <message>
        <source>Events come once, in a base asset whose table starts after its header.</source>
        <translation>Ereignisse kommen einmal vor, in einem Basis-Asset, dessen Tabelle nach dem Header beginnt.</translation>
    </message>
    <message>
        <source>It has no offset, and follows a row that is not understood.</source>
        <translation>Sie hat keinen Offset und folgt auf eine nicht verstandene Zeile.</translation>
    </message>
    <message>
        <source>It follows a member of varying size and a row that is not understood.</source>
        <translation>Sie folgt auf einen Eintrag wechselnder Größe und eine nicht verstandene Zeile.</translation>
    </message>
    <message>
        <source>It overlaps the rows before it, which end at %1.</source>
        <translation>Sie überlappt die vorigen Zeilen, die bei %1 enden.</translation>
    </message>
    <message>
        <source>It has no type.</source>
        <translation>Sie hat keinen Typ.</translation>
    </message>
    <message>
        <source>The type “%1” is not known.</source>
        <translation>Der Typ „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The size of “%1” is not given.</source>
        <translation>Die Größe von „%1“ ist nicht angegeben.</translation>
    </message>
    <message>
        <source>No earlier row is a whole number called “%1”.</source>
        <translation>Keine frühere Zeile ist eine ganze Zahl namens „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not a count.</source>
        <translation>„%1“ ist keine Anzahl.</translation>
    </message>
    <message>
        <source>The element has no rows.</source>
        <translation>Das Element hat keine Zeilen.</translation>
    </message>
    <message>
        <source>It does not say which values of an earlier row choose these rows. Add them, as in “Circle only (emit_type is 1, 2)”.</source>
        <translation>Es steht nicht dabei, welche Werte einer früheren Zeile diese Zeilen wählen. Ergänzen Sie sie, wie in „Circle only (emit_type is 1, 2)“.</translation>
    </message>
    <message>
        <source>A name is letters, digits and _, and does not start with a digit.</source>
        <translation>Ein Name besteht aus Buchstaben, Ziffern und _ und beginnt nicht mit einer Ziffer.</translation>
    </message>
    <message>
        <source>There is a field “%1” already.</source>
        <translation>Es gibt bereits ein Feld „%1“.</translation>
    </message>
    <message>
        <source>The type “%1” does not fit these bytes.</source>
        <translation>Der Typ „%1“ passt nicht zu diesen Bytes.</translation>
    </message>
    <message>
        <source>Select unknown bytes in the hex pane first.</source>
        <translation>Wählen Sie zuerst unbekannte Bytes in der Hex-Ansicht aus.</translation>
    </message>
    <message>
        <source>The selected bytes include “%1”, which the layout explains already.</source>
        <translation>Die gewählten Bytes umfassen „%1“, das das Layout schon erklärt.</translation>
    </message>
    <message>
        <source>The selected bytes lie in both “%1” and “%2”. Select bytes of one.</source>
        <translation>Die gewählten Bytes liegen in „%1“ und in „%2“. Wählen Sie Bytes aus nur einem davon.</translation>
    </message>
    <message>
        <source>Save %1 as UTF-8 first.</source>
        <translation>Speichern Sie %1 zuerst als UTF-8.</translation>
    </message>
    <message>
        <source>The field does not suit the layout in another game or type. %1</source>
        <translation>Das Feld passt in einem anderen Spiel oder Typ nicht zum Layout. %1</translation>
    </message>
    <message>
        <source>The size of “%1” depends on other fields, so its layout has to be edited as text. Use Customise This Layout.</source>
        <translation>Die Größe von „%1“ hängt von anderen Feldern ab, daher muss das Layout als Text bearbeitet werden. Verwenden Sie „Dieses Layout anpassen“.</translation>
    </message>
    <message>
        <source>“%1” is not an offset.</source>
        <translation>„%1“ ist kein Offset.</translation>
    </message>
    <message>
        <source>The offset may be decimal or hexadecimal. Write it like 0x1C.</source>
        <translation>Der Offset kann dezimal oder hexadezimal sein. Schreiben Sie ihn wie 0x1C.</translation>
    </message>
    <message>
        <source>%1 has no bytes in this file.</source>
        <translation>%1 hat in dieser Datei keine Bytes.</translation>
    </message>
    <message>
        <source>“%1” has no bytes.</source>
        <translation>„%1“ hat keine Bytes.</translation>
    </message>
    <message>
        <source>The instance will be %1, with the number %2.</source>
        <translation>Die Instanz wird %1 heißen und die Nummer %2 haben.</translation>
    </message>
    <message>
        <source>The %1 gets the ID %2, in layer %3.</source>
        <translation>Das %1-Asset erhält die ID %2, in Ebene %3.</translation>
    </message>
    <message>
        <source>The bytes do not fit this type. %1</source>
        <translation>Die Bytes passen nicht zu diesem Typ. %1</translation>
    </message>
    <message>
        <source>It will be %1. The references and placeholders in all open files follow.</source>
        <translation>Der Name wird %1. Die Verweise und Platzhalter in allen geöffneten Dateien folgen.</translation>
    </message>
    <message>
        <source>Its ID will be %1. The references in all open files follow.</source>
        <translation>Die ID wird %1. Die Verweise in allen geöffneten Dateien folgen.</translation>
    </message>
    <message>
        <source>Leave them as they are</source>
        <translation>Unverändert lassen</translation>
    </message>
    <message>
        <source>Point them to %1</source>
        <translation>Auf %1 umlenken</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) would lose their target, which can crash the game.</source>
        <translation>
            <numerusform>%n Verweis würde sein Ziel verlieren, was das Spiel abstürzen lassen kann.</numerusform>
            <numerusform>%n Verweise würden ihr Ziel verlieren, was das Spiel abstürzen lassen kann.</numerusform>
        </translation>
    </message>
    <message>
        <source>These &amp;references:</source>
        <translation>Diese &amp;Verweise:</translation>
    </message>
    <message>
        <source>%1 is not shared, so it needs no copy.</source>
        <translation>%1 wird nicht mehrfach genutzt und braucht daher keine Kopie.</translation>
    </message>
    <message>
        <source>Looking for references</source>
        <translation>Verweise werden gesucht</translation>
    </message>
    <message>
        <source>Make %1 Unique</source>
        <translation>Eigene Kopie von %1</translation>
    </message>
    <message>
        <source>&amp;Make Unique</source>
        <translation>&amp;Kopie anlegen</translation>
    </message>
    <message>
        <source>Choose the link that gets a copy of its own.</source>
        <translation>Wählen Sie den Verweis, der eine eigene Kopie erhält.</translation>
    </message>
    <message>
        <source>Add Asset to %1</source>
        <translation>Asset zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>&amp;Typ:</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>A table is not duplicated, since the file has its rows already.</source>
        <translation>Eine Tabelle wird nicht dupliziert, da die Datei ihre Zeilen schon hat.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %1, and %n needed asset(s).</source>
        <translation>
            <numerusform>%1 und %n benötigtes Asset kopiert.</numerusform>
            <numerusform>%1 und %n benötigte Assets kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied %1.</source>
        <translation>%1 kopiert.</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 einfügen</translation>
    </message>
    <message>
        <source>Pasted into %1.</source>
        <translation>In %1 eingefügt.</translation>
    </message>
    <message>
        <source>Show Report</source>
        <translation>Bericht zeigen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>%1 gelöscht.</translation>
    </message>
    <message>
        <source>Make %1 of %2 unique</source>
        <translation>Eigene Kopie für %1 von %2 anlegen</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Import into %1</source>
        <translation>In %1 importieren</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Keep the file&apos;s own</source>
        <translation>Das der Datei behalten</translation>
    </message>
    <message>
        <source>Replace the file&apos;s own</source>
        <translation>Das der Datei ersetzen</translation>
    </message>
    <message>
        <source>Add under a new name</source>
        <translation>Unter neuem Namen hinzufügen</translation>
    </message>
    <message>
        <source>For an asset that the file &amp;has:</source>
        <translation>Bei einem schon &amp;vorhandenen Asset:</translation>
    </message>
    <message>
        <source>Looking for clashes</source>
        <translation>Konflikte werden gesucht</translation>
    </message>
    <message>
        <source>The search for clashes was cancelled.</source>
        <translation>Die Suche nach Konflikten wurde abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>The folder already has %n of these file(s). Replace?</source>
        <translation>
            <numerusform>Der Ordner enthält bereits %n dieser Dateien. Ersetzen?</numerusform>
            <numerusform>Der Ordner enthält bereits %n dieser Dateien. Ersetzen?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s).</source>
        <translation>
            <numerusform>%n Datei geschrieben.</numerusform>
            <numerusform>%n Dateien geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Asset from File</source>
        <translation>Asset aus Datei hinzufügen</translation>
    </message>
    <message>
        <source>Replace the bytes of %1</source>
        <translation>Bytes von %1 ersetzen</translation>
    </message>
    <message>
        <source>%1 has these bytes already.</source>
        <translation>%1 hat diese Bytes bereits.</translation>
    </message>
    <message>
        <source>Game files (%1)</source>
        <translation>Spieldateien (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import %1 files</source>
        <translation>%1 Dateien importieren</translation>
    </message>
    <message>
        <source>Extract Bytes</source>
        <translation>Bytes extrahieren</translation>
    </message>
    <message>
        <source>Export as .oni</source>
        <translation>Als .oni exportieren</translation>
    </message>
    <message>
        <source>&amp;Add Asset…</source>
        <translation>Asset &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add Asset from &amp;File…</source>
        <translation>Asset aus &amp;Datei hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Du&amp;plizieren</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy with &amp;What It Needs</source>
        <translation>Mit &amp;allem Nötigen kopieren</translation>
    </message>
    <message>
        <source>Pa&amp;ste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>E&amp;xtract Bytes…</source>
        <translation>Bytes e&amp;xtrahieren…</translation>
    </message>
    <message>
        <source>Replace &amp;Bytes…</source>
        <translation>&amp;Bytes ersetzen…</translation>
    </message>
    <message>
        <source>Export as .&amp;oni…</source>
        <translation>Als .&amp;oni exportieren…</translation>
    </message>
    <message>
        <source>Make Uni&amp;que</source>
        <translation>Ei&amp;gene Kopie anlegen</translation>
    </message>
    <message>
        <source>The file has no layers</source>
        <translation>Die Datei hat keine Ebenen</translation>
    </message>
    <message numerus="yes">
        <source>%n asset(s)</source>
        <translation>
            <numerusform>%n Asset</numerusform>
            <numerusform>%n Assets</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 to layer %2</source>
        <translation>%1 in Ebene %2 verschieben</translation>
    </message>
    <message>
        <source>Add a layer of type %1</source>
        <translation>Ebene vom Typ %1 hinzufügen</translation>
    </message>
    <message>
        <source>Added layer %1.</source>
        <translation>Ebene %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>&amp;Move to Layer</source>
        <translation>In Ebene &amp;verschieben</translation>
    </message>
    <message>
        <source>Add La&amp;yer</source>
        <translation>Ebene hin&amp;zufügen</translation>
    </message>
    <message>
        <source>Remo&amp;ve Empty Layer</source>
        <translation>Leere Ebene ent&amp;fernen</translation>
    </message>
    <message>
        <source>Remove layer %1</source>
        <translation>Ebene %1 entfernen</translation>
    </message>
    <message>
        <source>The open files have changed in the meantime, so nothing was done.</source>
        <translation>Die geöffneten Dateien haben sich inzwischen geändert, daher wurde nichts getan.</translation>
    </message>
    <message>
        <source>%1 assets</source>
        <translation>%1 Assets</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A placeholder: its data is in another file.</source>
        <translation>Ein Platzhalter: Die Daten liegen in einer anderen Datei.</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n Byte</numerusform>
            <numerusform>%n Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>elsewhere</source>
        <translation>anderswo</translation>
    </message>
    <message>
        <source>The archive&apos;s own tables. They can be read here, and are kept right when you save.</source>
        <translation>Die Tabellen des Archivs. Sie lassen sich hier lesen und werden beim Speichern richtig gehalten.</translation>
    </message>
    <message>
        <source>Choose a Patch</source>
        <translation>Patch wählen</translation>
    </message>
    <message>
        <source>Hexform patches (*.json)</source>
        <translation>Hexform-Patches (*.json)</translation>
    </message>
    <message>
        <source>Compare with the Old Version</source>
        <translation>Mit der alten Version vergleichen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>%1 anwenden</translation>
    </message>
    <message>
        <source>Nothing of %1 was applied.</source>
        <translation>Nichts von %1 wurde angewendet.</translation>
    </message>
    <message>
        <source>The file has the changes of %1 already.</source>
        <translation>Die Datei hat die Änderungen von %1 bereits.</translation>
    </message>
    <message>
        <source>Apply Patch to Folder</source>
        <translation>Patch auf Ordner anwenden</translation>
    </message>
    <message>
        <source>Files patched: %1. Refused: %2. Nothing to do: %3.</source>
        <translation>Gepatchte Dateien: %1. Abgelehnt: %2. Nichts zu tun: %3.</translation>
    </message>
    <message numerus="yes">
        <source>Apply %1 to the %n game file(s) in %2 and below it?</source>
        <translation>
            <numerusform>%1 auf die %n Spieldatei in %2 und darunter anwenden?</numerusform>
            <numerusform>%1 auf die %n Spieldateien in %2 und darunter anwenden?</numerusform>
        </translation>
    </message>
    <message>
        <source>Each file that the patch fits is saved at once, and its original is kept as a backup. Undo does not take this back.</source>
        <translation>Jede Datei, zu der der Patch passt, wird sofort gespeichert, und ihr Original bleibt als Sicherung erhalten. „Rückgängig“ nimmt das nicht zurück.</translation>
    </message>
    <message>
        <source>Looking for game files</source>
        <translation>Spieldateien werden gesucht</translation>
    </message>
    <message>
        <source>There are no game files in %1.</source>
        <translation>In %1 gibt es keine Spieldateien.</translation>
    </message>
    <message>
        <source>Patching</source>
        <translation>Patch wird angewendet</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Compare with &amp;Saved</source>
        <translation>Mit &amp;gespeichertem Stand vergleichen</translation>
    </message>
    <message>
        <source>&amp;Compare with File…</source>
        <translation>Mit Datei &amp;vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Apply Patch…</source>
        <translation>Patch &amp;anwenden…</translation>
    </message>
    <message>
        <source>Apply Patch to &amp;Folder…</source>
        <translation>Patch auf &amp;Ordner anwenden…</translation>
    </message>
    <message>
        <source>Game file</source>
        <translation>Spieldatei</translation>
    </message>
    <message>
        <source>Windows did not let Hexform write to your part of the registry.</source>
        <translation>Windows hat Hexform nicht in Ihren Teil der Registrierung schreiben lassen.</translation>
    </message>
    <message>
        <source>Hexform is now listed under “Open with” for game files.</source>
        <translation>Hexform steht jetzt bei Spieldateien unter „Öffnen mit“.</translation>
    </message>
    <message>
        <source>Add Hexform to “&amp;Open with”</source>
        <translation>Hexform zu „Öffnen &amp;mit“ hinzufügen</translation>
    </message>
    <message>
        <source>%1: left over after the end of the text, and kept</source>
        <translation>%1: Rest nach dem Ende des Textes, bleibt erhalten</translation>
    </message>
    <message>
        <source>%1 (a guess)</source>
        <translation>%1 (vermutet)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln asset(s)</source>
        <translation>
            <numerusform>%Ln Asset</numerusform>
            <numerusform>%Ln Assets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln layer(s)</source>
        <translation>
            <numerusform>%Ln Ebene</numerusform>
            <numerusform>%Ln Ebenen</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 changed</source>
        <translation>%L1 geändert</translation>
    </message>
    <message>
        <source>This is a placeholder: it only names an instance whose data is in another file, usually level0_Final.dat. Open that file to see it.</source>
        <translation>Dies ist ein Platzhalter: Er nennt nur eine Instanz, deren Daten in einer anderen Datei liegen, meist level0_Final.dat. Öffnen Sie diese Datei, um sie zu sehen.</translation>
    </message>
    <message>
        <source>This is a placeholder. Its data is in %1.</source>
        <translation>Dies ist ein Platzhalter. Die Daten liegen in %1.</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>Dorthin gehen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Damaged at %1: %2 What does not decode is shown as bytes, and kept.</source>
        <translation>Beschädigt bei %1: %2 Was sich nicht dekodieren lässt, wird als Bytes gezeigt und bleibt erhalten.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>These assets have no field in common.</source>
        <translation>Diese Assets haben kein gemeinsames Feld.</translation>
    </message>
    <message>
        <source>The file&apos;s own tables, as it was read. They are read-only: saving works them out.</source>
        <translation>Die Tabellen der Datei, wie sie gelesen wurden. Sie sind schreibgeschützt: Das Speichern berechnet sie.</translation>
    </message>
    <message>
        <source>This asset cannot be edited. %1</source>
        <translation>Dieses Asset kann nicht bearbeitet werden. %1</translation>
    </message>
    <message>
        <source>This type&apos;s layout is not in use: %1</source>
        <translation>Das Layout dieses Typs wird nicht verwendet: %1</translation>
    </message>
    <message>
        <source>This asset has no bytes. That is no damage: the games&apos; own levels have such assets.</source>
        <translation>Dieses Asset hat keine Bytes. Das ist kein Schaden: Auch die Originallevel haben solche Assets.</translation>
    </message>
    <message>
        <source>%1 a second, each living %2 s.
Speed %3, spread %4°.</source>
        <translation>%1 pro Sekunde, Lebensdauer je %2 s.
Geschwindigkeit %3, Streuung %4°.</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open Sa&amp;mples</source>
        <translation>Beis&amp;piele öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>&amp;Alle speichern</translation>
    </message>
    <message>
        <source>Reloa&amp;d</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Clos&amp;e All</source>
        <translation>A&amp;lle schließen</translation>
    </message>
    <message>
        <source>&amp;Save %1</source>
        <translation>%1 &amp;speichern</translation>
    </message>
    <message>
        <source>Reloa&amp;d %1</source>
        <translation>%1 &amp;neu laden</translation>
    </message>
    <message>
        <source>&amp;Close %1</source>
        <translation>%1 s&amp;chließen</translation>
    </message>
    <message>
        <source>%1 could not be opened. %2</source>
        <translation>%1 konnte nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>BFBB: a patrol route and particle emitters</source>
        <translation>BFBB: eine Patrouillenroute und Partikelemitter</translation>
    </message>
    <message>
        <source>Scooby: older layouts, in the other byte order</source>
        <translation>Scooby: ältere Layouts, in der anderen Bytereihenfolge</translation>
    </message>
    <message>
        <source>Oni: what all levels share</source>
        <translation>Oni: was alle Level teilen</translation>
    </message>
    <message>
        <source>Oni: a level with the wiki&apos;s example values</source>
        <translation>Oni: ein Level mit den Beispielwerten des Wikis</translation>
    </message>
    <message>
        <source>Go to field</source>
        <translation>Zu Feld gehen</translation>
    </message>
    <message>
        <source>Type part of a name, or a path such as links[2].</source>
        <translation>Tippen Sie einen Teil eines Namens oder einen Pfad wie links[2].</translation>
    </message>
    <message>
        <source>not open</source>
        <translation>nicht geöffnet</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n Eintrag</numerusform>
            <numerusform>%n Einträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln byte(s)</source>
        <translation>
            <numerusform>%Ln Byte</numerusform>
            <numerusform>%Ln Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2 of its part</source>
        <translation>%1 bei %2 seines Datenteils</translation>
    </message>
    <message>
        <source>stored as %1</source>
        <translation>gespeichert als %1</translation>
    </message>
    <message>
        <source>points to %1</source>
        <translation>zeigt auf %1</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>war %1</translation>
    </message>
    <message>
        <source>About Hexform</source>
        <translation>Über Hexform</translation>
    </message>
    <message>
        <source>An editor for the HIP and HOP archives of Heavy Iron Studios&apos; games and for the files of Oni. It never changes a byte that you did not change.</source>
        <translation>Ein Editor für die HIP- und HOP-Archive der Spiele von Heavy Iron Studios und für die Dateien von Oni. Er ändert nie ein Byte, das Sie nicht geändert haben.</translation>
    </message>
    <message>
        <source>What it knows of the formats comes from the Heavy Iron Modding and OniGalore communities. It is built with Qt %1 and fmt.</source>
        <translation>Sein Wissen über die Formate stammt aus den Communitys Heavy Iron Modding und OniGalore. Er ist mit Qt %1 und fmt gebaut.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Hexform</source>
        <translation>Über He&amp;xform</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>float %1</source>
        <translation>float %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an offset in hex, such as 1C or 0x1C.</source>
        <translation>„%1“ ist kein Hex-Offset wie 1C oder 0x1C.</translation>
    </message>
    <message>
        <source>text &quot;%1&quot;</source>
        <translation>Text „%1“</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>History of edits</source>
        <translation>Verlauf der Änderungen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Your layout is %1. Each time you save it, all open files follow.</source>
        <translation>Ihr Layout ist %1. Bei jedem Speichern folgen alle geöffneten Dateien.</translation>
    </message>
    <message>
        <source>%1 has changes that are not in use. Mend it first.</source>
        <translation>%1 hat Änderungen, die nicht verwendet werden. Korrigieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>“%1” is now a field in %2.</source>
        <translation>„%1“ ist jetzt ein Feld in %2.</translation>
    </message>
    <message>
        <source>&amp;Define Field Here…</source>
        <translation>Hier ein Feld &amp;definieren…</translation>
    </message>
    <message>
        <source>Customise This &amp;Layout</source>
        <translation>Dieses &amp;Layout anpassen</translation>
    </message>
    <message>
        <source>Show La&amp;yout Folder</source>
        <translation>La&amp;yout-Ordner zeigen</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Add &amp;Link</source>
        <translation>&amp;Link hinzufügen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Show on &amp;Map</source>
        <translation>Auf der &amp;Karte zeigen</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>%1 von %2 setzen</translation>
    </message>
    <message>
        <source>Release to lead it to %1. Hold Shift to move it here.</source>
        <translation>Loslassen, um ihn zu %1 zu führen. Umschalt halten, um ihn hierher zu verschieben.</translation>
    </message>
    <message>
        <source>Moved by %1, %2, %3</source>
        <translation>Verschoben um %1, %2, %3</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message numerus="yes">
        <source>Move %n object(s)</source>
        <translation>
            <numerusform>%n Objekt verschieben</numerusform>
            <numerusform>%n Objekte verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Lead %1 to %2</source>
        <translation>%1 zu %2 führen</translation>
    </message>
    <message>
        <source>%1 now leads to %2.</source>
        <translation>%1 führt jetzt zu %2.</translation>
    </message>
    <message>
        <source>Insert a point after %1</source>
        <translation>Punkt nach %1 einfügen</translation>
    </message>
    <message>
        <source>In degrees; stored as %1</source>
        <translation>In Grad; gespeichert als %1</translation>
    </message>
    <message>
        <source>new placeholder</source>
        <translation>neuer Platzhalter</translation>
    </message>
    <message>
        <source>not in an open file</source>
        <translation>in keiner geöffneten Datei</translation>
    </message>
    <message>
        <source>Type to filter. Empty means none.</source>
        <translation>Tippen filtert. Leer bedeutet keines.</translation>
    </message>
    <message>
        <source>The asset is no longer there.</source>
        <translation>Das Asset ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>The file&apos;s own tables are worked out when it is saved.</source>
        <translation>Die Tabellen der Datei werden beim Speichern berechnet.</translation>
    </message>
    <message>
        <source>Edit the fields inside it.</source>
        <translation>Bearbeiten Sie die Felder darin.</translation>
    </message>
    <message>
        <source>Edit so many bytes in the hex pane.</source>
        <translation>Bearbeiten Sie so viele Bytes in der Hex-Ansicht.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Keep a &amp;backup of each file when it is first saved over</source>
        <translation>Beim ersten Überschreiben jeder Datei eine &amp;Sicherung behalten</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>The language changes when Hexform next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Hexform.</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>S&amp;prache:</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Next P&amp;roblem</source>
        <translation>Nächstes &amp;Problem</translation>
    </message>
    <message>
        <source>Previous Proble&amp;m</source>
        <translation>Voriges Proble&amp;m</translation>
    </message>
    <message>
        <source>Letters of a name, or an ID</source>
        <translation>Buchstaben eines Namens oder eine ID</translation>
    </message>
    <message>
        <source>Matching assets</source>
        <translation>Passende Assets</translation>
    </message>
    <message>
        <source>No asset matches.</source>
        <translation>Kein Asset passt.</translation>
    </message>
    <message>
        <source>Type to narrow the list.</source>
        <translation>Tippen Sie, um die Liste einzugrenzen.</translation>
    </message>
    <message>
        <source>Replace References</source>
        <translation>Verweise ersetzen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>No open file uses %1.</source>
        <translation>Keine geöffnete Datei verwendet %1.</translation>
    </message>
    <message>
        <source>No reference was replaced.</source>
        <translation>Kein Verweis wurde ersetzt.</translation>
    </message>
    <message>
        <source>Replace references to %1 with %2</source>
        <translation>Verweise auf %1 durch %2 ersetzen</translation>
    </message>
    <message>
        <source>Referenced By</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>&amp;What Refers to This</source>
        <translation>&amp;Was hierauf verweist</translation>
    </message>
    <message>
        <source>Replace Re&amp;ferences…</source>
        <translation>Verweise erse&amp;tzen…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Go &amp;to Asset…</source>
        <translation>Zu Asset &amp;gehen…</translation>
    </message>
    <message>
        <source>Go to Asset</source>
        <translation>Zu Asset gehen</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Show as &amp;Table</source>
        <translation>Als &amp;Tabelle zeigen</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>S&amp;urvey Field</source>
        <translation>Feld a&amp;uswerten</translation>
    </message>
    <message>
        <source>There is not enough memory to make %1.</source>
        <translation>Der Speicher reicht nicht, um %1 zu erzeugen.</translation>
    </message>
    <message>
        <source>%1 is larger than a texture can be, which is %2 pixels a side.</source>
        <translation>%1 ist größer, als eine Textur sein darf: %2 Pixel je Seite.</translation>
    </message>
    <message>
        <source>%1 is not a PNG file, or is damaged.</source>
        <translation>%1 ist keine PNG-Datei oder ist beschädigt.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png *.PNG)</source>
        <translation>PNG-Bilder (*.png *.PNG)</translation>
    </message>
    <message>
        <source>Export Textures</source>
        <translation>Texturen exportieren</translation>
    </message>
    <message numerus="yes">
        <source>The folder already has %n of these picture(s). Replace?</source>
        <translation>
            <numerusform>Der Ordner enthält bereits %n dieser Bilder. Ersetzen?</numerusform>
            <numerusform>Der Ordner enthält bereits %n dieser Bilder. Ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Texture</source>
        <translation>Textur exportieren</translation>
    </message>
    <message numerus="yes">
        <source>Export %n Texture(s)</source>
        <translation>
            <numerusform>%n Textur exportieren</numerusform>
            <numerusform>%n Texturen exportieren</numerusform>
        </translation>
    </message>
    <message>
        <source>This file has no textures.</source>
        <translation>Diese Datei hat keine Texturen.</translation>
    </message>
    <message>
        <source>Exporting textures</source>
        <translation>Texturen werden exportiert</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n texture(s).</source>
        <translation>
            <numerusform>%n Textur exportiert.</numerusform>
            <numerusform>%n Texturen exportiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n texture(s) could not be exported.</source>
        <translation>
            <numerusform>%n Textur konnte nicht exportiert werden.</numerusform>
            <numerusform>%n Texturen konnten nicht exportiert werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Encoding the texture</source>
        <translation>Textur wird kodiert</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>%1 has this picture already.</source>
        <translation>%1 hat dieses Bild bereits.</translation>
    </message>
    <message>
        <source>Replace the picture of %1</source>
        <translation>Bild von %1 ersetzen</translation>
    </message>
    <message>
        <source>%1 has changed in the meantime, and was not replaced.</source>
        <translation>%1 hat sich inzwischen geändert und wurde nicht ersetzt.</translation>
    </message>
    <message>
        <source>Add Texture</source>
        <translation>Textur hinzufügen</translation>
    </message>
    <message>
        <source>Add the texture %1</source>
        <translation>Textur %1 hinzufügen</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Export as &amp;PNG…</source>
        <translation>Als P&amp;NG exportieren…</translation>
    </message>
    <message>
        <source>Replace from PN&amp;G…</source>
        <translation>Du&amp;rch PNG ersetzen…</translation>
    </message>
    <message>
        <source>Add &amp;Texture from PNG…</source>
        <translation>&amp;Textur aus PNG hinzufügen…</translation>
    </message>
    <message>
        <source>Export All Textures…</source>
        <translation>Alle Texturen exportieren…</translation>
    </message>
    <message>
        <source>Copy as &amp;Wiki Table…</source>
        <translation>Als &amp;Wiki-Tabelle kopieren…</translation>
    </message>
    <message>
        <source>&amp;Paste Table as Layout…</source>
        <translation>Tabelle als Layout &amp;einfügen…</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Fi&amp;lter Assets</source>
        <translation>Assets fi&amp;ltern</translation>
    </message>
    <message>
        <source>&amp;Assets</source>
        <translation>&amp;Assets</translation>
    </message>
    <message>
        <source>F&amp;ields</source>
        <translation>&amp;Felder</translation>
    </message>
    <message>
        <source>B&amp;ytes</source>
        <translation>B&amp;ytes</translation>
    </message>
    <message>
        <source>N&amp;otice</source>
        <translation>&amp;Hinweis</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>P&amp;revious Pane</source>
        <translation>Voriger &amp;Bereich</translation>
    </message>
    <message>
        <source>&amp;Dismiss Notice</source>
        <translation>Hinweis &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Reset Arrangement</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>The fields of %1 start at %2, but the table ends before that.</source>
        <translation>Die Felder von %1 beginnen bei %2, aber die Tabelle endet davor.</translation>
    </message>
    <message>
        <source>No suitable asset matches.</source>
        <translation>Kein geeignetes Asset passt.</translation>
    </message>
    <message numerus="yes">
        <source>Choose the asset that takes the place of %1 in %n field(s).</source>
        <translation>
            <numerusform>Wählen Sie das Asset, das %1 in %n Feld ersetzt.</numerusform>
            <numerusform>Wählen Sie das Asset, das %1 in %n Feldern ersetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n reference(s) to %1 with %2.</source>
        <translation>
            <numerusform>%n Verweis auf %1 durch %2 ersetzt.</numerusform>
            <numerusform>%n Verweise auf %1 durch %2 ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” can grow and shrink only at its end. %2</source>
        <translation>„%1“ kann nur am Ende wachsen und schrumpfen. %2</translation>
    </message>
    <message>
        <source>“%1” still uses this element.</source>
        <translation>„%1“ verwendet dieses Element noch.</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>“except” needs “fixed”, and a length that can change.</source>
        <translation>„except“ braucht „fixed“ und eine Länge, die sich ändern kann.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::AssetTreeModel</name>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
</context>
<context>
    <name>hexform::ui::BrowserPane</name>
    <message>
        <source>No asset matches the filter.</source>
        <translation>Kein Asset passt zum Filter.</translation>
    </message>
    <message>
        <source>Filter assets</source>
        <translation>Assets filtern</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Words from a name or a type, or an ID such as 0x7F8B or #107</source>
        <translation>Wörter aus einem Namen oder Typ, oder eine ID wie 0x7F8B oder #107</translation>
    </message>
    <message>
        <source>Grouping of assets</source>
        <translation>Gruppierung der Assets</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>Nach Ebene</translation>
    </message>
    <message>
        <source>Open files and their assets</source>
        <translation>Geöffnete Dateien und ihre Assets</translation>
    </message>
    <message>
        <source>Select All in &amp;Group</source>
        <translation>Alle in der &amp;Gruppe auswählen</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>&amp;Namen kopieren</translation>
    </message>
    <message>
        <source>Co&amp;llapse All</source>
        <translation>Alle zuk&amp;lappen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ByteLink</name>
    <message>
        <source>Instance</source>
        <translation>Instanz</translation>
    </message>
    <message>
        <source>Part at %1</source>
        <translation>Datenteil bei %1</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Overwrite bytes of %1</source>
        <translation>Bytes von %1 überschreiben</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ColorEditor</name>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Alt+Down opens the colour picker.</source>
        <translation>Alt+Ab öffnet die Farbauswahl.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::CompanionOffers</name>
    <message>
        <source>Looking for companion files</source>
        <translation>Begleitdateien werden gesucht</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>The game also loads %1. References resolve only among open files.</source>
        <translation>Das Spiel lädt auch %1. Verweise werden nur zwischen geöffneten Dateien aufgelöst.</translation>
    </message>
    <message>
        <source>Open Companions</source>
        <translation>Begleitdateien öffnen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ComparePane</name>
    <message>
        <source>Ignore tiny float differences</source>
        <translation>Winzige Float-Unterschiede ignorieren</translation>
    </message>
    <message>
        <source>Save as Patch…</source>
        <translation>Als Patch speichern…</translation>
    </message>
    <message>
        <source>Old version</source>
        <translation>Alte Version</translation>
    </message>
    <message>
        <source>New version</source>
        <translation>Neue Version</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>zu</translation>
    </message>
    <message>
        <source>Not compared yet.</source>
        <translation>Noch nicht verglichen.</translation>
    </message>
    <message>
        <source>its saved state</source>
        <translation>gespeicherter Stand</translation>
    </message>
    <message>
        <source>Open a file to compare.</source>
        <translation>Öffnen Sie eine Datei zum Vergleichen.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Differences: %1</source>
        <translation>Unterschiede: %1</translation>
    </message>
    <message>
        <source>Save as Patch</source>
        <translation>Als Patch speichern</translation>
    </message>
    <message>
        <source>Hexform patches (*.json)</source>
        <translation>Hexform-Patches (*.json)</translation>
    </message>
    <message>
        <source>Making the patch</source>
        <translation>Patch wird erstellt</translation>
    </message>
    <message>
        <source>Saved the patch %1.</source>
        <translation>Patch %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::DetailBar</name>
    <message>
        <source>Current field</source>
        <translation>Aktuelles Feld</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Select a field to see its description.</source>
        <translation>Wählen Sie ein Feld, um seine Beschreibung zu sehen.</translation>
    </message>
    <message>
        <source>Select a field and type, or press Enter, to change it.</source>
        <translation>Wählen Sie ein Feld und tippen Sie, oder drücken Sie die Eingabetaste, um es zu ändern.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::DifferenceModel</name>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
</context>
<context>
    <name>hexform::ui::DraftDialog</name>
    <message>
        <source>Paste Table as Layout</source>
        <translation>Tabelle als Layout einfügen</translation>
    </message>
    <message>
        <source>As the type or table tells</source>
        <translation>Nach Typ oder Tabelle</translation>
    </message>
    <message>
        <source>Heavy Iron</source>
        <translation>Heavy Iron</translation>
    </message>
    <message>
        <source>Oni</source>
        <translation>Oni</translation>
    </message>
    <message>
        <source>Paste OBDtr rows, or a table of offset, type, name and description.</source>
        <translation>Fügen Sie OBDtr-Zeilen ein oder eine Tabelle mit Offset, Typ, Name und Beschreibung.</translation>
    </message>
    <message>
        <source>T&amp;able:</source>
        <translation>T&amp;abelle:</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>&amp;Layout:</translation>
    </message>
    <message>
        <source>&amp;Rows that are left out:</source>
        <translation>Ausgelassene &amp;Zeilen:</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>&amp;Typ:</translation>
    </message>
    <message>
        <source>&amp;Engine:</source>
        <translation>&amp;Engine:</translation>
    </message>
    <message>
        <source>&amp;Use Layout</source>
        <translation>Layout &amp;verwenden</translation>
    </message>
    <message>
        <source>Line %1, “%2”: %3</source>
        <translation>Zeile %1, „%2“: %3</translation>
    </message>
    <message>
        <source>It takes the place of the layout for %1 in every game, and is saved as %2.</source>
        <translation>Es ersetzt das Layout für %1 in jedem Spiel und wird als %2 gespeichert.</translation>
    </message>
    <message>
        <source>It is the first layout for %1, and is saved as %2.</source>
        <translation>Es ist das erste Layout für %1 und wird als %2 gespeichert.</translation>
    </message>
    <message>
        <source>Replace your own layout, %1?</source>
        <translation>Ihr eigenes Layout %1 ersetzen?</translation>
    </message>
    <message>
        <source>The table is now the layout %1.</source>
        <translation>Die Tabelle ist jetzt das Layout %1.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::DropPanel</name>
    <message>
        <source>Values to choose from</source>
        <translation>Werte zur Auswahl</translation>
    </message>
</context>
<context>
    <name>hexform::ui::EmitterCanvas</name>
    <message>
        <source>Emitter preview</source>
        <translation>Emitter-Vorschau</translation>
    </message>
    <message>
        <source>Grid: %1</source>
        <translation>Raster: %1</translation>
    </message>
    <message>
        <source>Approximation</source>
        <translation>Näherung</translation>
    </message>
</context>
<context>
    <name>hexform::ui::EmitterPane</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Select a particle emitter (PARE) to see it here.</source>
        <translation>Wählen Sie einen Partikelemitter (PARE), um ihn hier zu sehen.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::FieldDialog</name>
    <message>
        <source>Define Field</source>
        <translation>Feld definieren</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>At %1:</source>
        <translation>Bei %1:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>&amp;Typ:</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>&amp;Beschreibung:</translation>
    </message>
</context>
<context>
    <name>hexform::ui::FileKeeper</name>
    <message>
        <source>%1 has no changes to save.</source>
        <translation>%1 hat keine Änderungen zum Speichern.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>%1 is open too. Close it before you save over it.</source>
        <translation>%1 ist ebenfalls geöffnet. Schließen Sie die Datei, bevor Sie sie überschreiben.</translation>
    </message>
    <message>
        <source>Another program has changed or removed %1. Save anyway?</source>
        <translation>Ein anderes Programm hat %1 geändert oder entfernt. Trotzdem speichern?</translation>
    </message>
    <message>
        <source>What that program wrote will be replaced.</source>
        <translation>Was dieses Programm geschrieben hat, wird ersetzt.</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>%1 was not saved; your edits are still here. %2</source>
        <translation>%1 wurde nicht gespeichert; Ihre Änderungen sind noch da. %2</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>There are no changes to save.</source>
        <translation>Es gibt keine Änderungen zum Speichern.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n file(s).</source>
        <translation>
            <numerusform>%n Datei gespeichert.</numerusform>
            <numerusform>%n Dateien gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard your changes to %1 and read it again?</source>
        <translation>Ihre Änderungen an %1 verwerfen und die Datei neu lesen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Read %1 again.</source>
        <translation>%1 neu gelesen.</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>Ihre Änderungen an %1 speichern?</translation>
    </message>
    <message numerus="yes">
        <source>Save your changes to %n file(s)?</source>
        <translation>
            <numerusform>Ihre Änderungen an %n Datei speichern?</numerusform>
            <numerusform>Ihre Änderungen an %n Dateien speichern?</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes that you do not save are lost.</source>
        <translation>Nicht gespeicherte Änderungen gehen verloren.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::FileOpener</name>
    <message>
        <source>Game files (%1)</source>
        <translation>Spieldateien (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Opening files</source>
        <translation>Dateien werden geöffnet</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) could not be opened.</source>
        <translation>
            <numerusform>%n weitere Datei konnte nicht geöffnet werden.</numerusform>
            <numerusform>%n weitere Dateien konnten nicht geöffnet werden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexform::ui::FileSummary</name>
    <message>
        <source>Types in this file</source>
        <translation>Typen in dieser Datei</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
</context>
<context>
    <name>hexform::ui::FlagsEditor</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Up and Down choose a flag, and Space toggles it.</source>
        <translation>Auf und Ab wählen ein Flag, die Leertaste schaltet es um.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::FormatButton</name>
    <message>
        <source>Game and platform</source>
        <translation>Spiel und Plattform</translation>
    </message>
    <message>
        <source>The game and platform decide the layouts and the byte order. Click to change them.</source>
        <translation>Spiel und Plattform bestimmen die Layouts und die Bytereihenfolge. Klicken Sie, um sie zu ändern.</translation>
    </message>
    <message>
        <source>&amp;Game and Platform</source>
        <translation>Sp&amp;iel und Plattform</translation>
    </message>
    <message>
        <source>%1 (guess)</source>
        <translation>%1 (vermutet)</translation>
    </message>
</context>
<context>
    <name>hexform::ui::GridCommands</name>
    <message>
        <source>Edit Value</source>
        <translation>Wert bearbeiten</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>Wert kopieren</translation>
    </message>
    <message>
        <source>Paste Value</source>
        <translation>Wert einfügen</translation>
    </message>
    <message>
        <source>Copy Field Path</source>
        <translation>Feldpfad kopieren</translation>
    </message>
    <message>
        <source>Revert Field</source>
        <translation>Feld zurücksetzen</translation>
    </message>
    <message>
        <source>Follow Reference</source>
        <translation>Verweis folgen</translation>
    </message>
    <message>
        <source>Go to Field</source>
        <translation>Zu Feld gehen</translation>
    </message>
    <message>
        <source>Add Element</source>
        <translation>Element hinzufügen</translation>
    </message>
    <message>
        <source>Insert Element Above</source>
        <translation>Element darüber einfügen</translation>
    </message>
    <message>
        <source>Duplicate Element</source>
        <translation>Element duplizieren</translation>
    </message>
    <message>
        <source>Remove Element</source>
        <translation>Element entfernen</translation>
    </message>
    <message>
        <source>Move Element Up</source>
        <translation>Element nach oben</translation>
    </message>
    <message>
        <source>Move Element Down</source>
        <translation>Element nach unten</translation>
    </message>
    <message>
        <source>Expand All Fields</source>
        <translation>Alle Felder aufklappen</translation>
    </message>
    <message>
        <source>Collapse All Fields</source>
        <translation>Alle Felder zuklappen</translation>
    </message>
    <message>
        <source>Fit Columns</source>
        <translation>Spalten anpassen</translation>
    </message>
    <message>
        <source>Revert %1 of %2</source>
        <translation>%1 von %2 zurücksetzen</translation>
    </message>
    <message>
        <source>The asset has not been saved yet.</source>
        <translation>Das Asset wurde noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 is in no open file.</source>
        <translation>%1 ist in keiner geöffneten Datei.</translation>
    </message>
    <message>
        <source>Add to %1 of %2</source>
        <translation>Zu %1 von %2 hinzufügen</translation>
    </message>
    <message>
        <source>Insert %1 into %2</source>
        <translation>%1 in %2 einfügen</translation>
    </message>
    <message>
        <source>Duplicate %1 of %2</source>
        <translation>%1 von %2 duplizieren</translation>
    </message>
    <message>
        <source>Remove %1 of %2</source>
        <translation>%1 von %2 entfernen</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 entfernt.</translation>
    </message>
    <message>
        <source>Move %1 of %2 up</source>
        <translation>%1 von %2 nach oben verschieben</translation>
    </message>
    <message>
        <source>Move %1 of %2 down</source>
        <translation>%1 von %2 nach unten verschieben</translation>
    </message>
</context>
<context>
    <name>hexform::ui::GridModel</name>
    <message>
        <source>%1, changed</source>
        <translation>%1, geändert</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Raw hex</source>
        <translation>Hex-Bytes</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
</context>
<context>
    <name>hexform::ui::GridView</name>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
</context>
<context>
    <name>hexform::ui::HexInput</name>
    <message numerus="yes">
        <source>%n byte(s) do not fit the selection of %1. Press Esc to paste at the cursor.</source>
        <translation>
            <numerusform>%n Byte passt nicht zur Auswahl von %1. Drücken Sie Esc, um am Cursor einzufügen.</numerusform>
            <numerusform>%n Bytes passen nicht zur Auswahl von %1. Drücken Sie Esc, um am Cursor einzufügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bytes can only be overwritten here. Elements are removed in the grid.</source>
        <translation>Bytes lassen sich hier nur überschreiben. Elemente werden in der Feldliste entfernt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hex digit. Press Tab to type text.</source>
        <translation>„%1“ ist keine Hex-Ziffer. Drücken Sie Tab, um Text einzugeben.</translation>
    </message>
    <message>
        <source>These bytes cannot be edited.</source>
        <translation>Diese Bytes können nicht bearbeitet werden.</translation>
    </message>
    <message>
        <source>The bytes end here, and overwriting adds none.</source>
        <translation>Die Bytes enden hier, und Überschreiben fügt keine hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s) do not fit: the end is %1 from here.</source>
        <translation>
            <numerusform>%n Byte passt nicht: Bis zum Ende sind es %1.</numerusform>
            <numerusform>%n Bytes passen nicht: Bis zum Ende sind es %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexform::ui::HexPane</name>
    <message>
        <source>Bytes to show</source>
        <translation>Anzuzeigende Bytes</translation>
    </message>
    <message>
        <source>The instance&apos;s own bytes, or one of its parts</source>
        <translation>Die eigenen Bytes der Instanz oder einer ihrer Datenteile</translation>
    </message>
    <message>
        <source>Origin of offsets</source>
        <translation>Ursprung der Offsets</translation>
    </message>
    <message>
        <source>Where offsets count from</source>
        <translation>Von wo aus Offsets zählen</translation>
    </message>
    <message>
        <source>Go to offset</source>
        <translation>Zu Offset gehen</translation>
    </message>
    <message>
        <source>Type an offset in hex, and press Enter</source>
        <translation>Tippen Sie einen Hex-Offset, und drücken Sie die Eingabetaste</translation>
    </message>
    <message>
        <source>Copy as &amp;Hex</source>
        <translation>Als &amp;Hex kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>Als &amp;Text kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste Hex</source>
        <translation>Hex &amp;einfügen</translation>
    </message>
    <message>
        <source>Paste Te&amp;xt</source>
        <translation>Te&amp;xt einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All Bytes</source>
        <translation>&amp;Alle Bytes auswählen</translation>
    </message>
    <message>
        <source>&amp;Go to Offset</source>
        <translation>Zu &amp;Offset gehen</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n byte(s)</source>
        <translation>
            <numerusform>%1, %n Byte</numerusform>
            <numerusform>%1, %n Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>The offsets here run from %1 to %2.</source>
        <translation>Die Offsets reichen hier von %1 bis %2.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::HexReadout</name>
    <message>
        <source>Value of the selected bytes</source>
        <translation>Wert der gewählten Bytes</translation>
    </message>
</context>
<context>
    <name>hexform::ui::HexView</name>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>No bytes</source>
        <translation>Keine Bytes</translation>
    </message>
</context>
<context>
    <name>hexform::ui::Histogram</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>%1 (count: %2)</source>
        <translation>%1 (Anzahl: %2)</translation>
    </message>
    <message>
        <source>%1 to %2 (count: %3)</source>
        <translation>%1 bis %2 (Anzahl: %3)</translation>
    </message>
</context>
<context>
    <name>hexform::ui::HistoryModel</name>
    <message>
        <source>The files as they were opened</source>
        <translation>Die Dateien, wie sie geöffnet wurden</translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation>%1 (rückgängig gemacht)</translation>
    </message>
</context>
<context>
    <name>hexform::ui::Infobox</name>
    <message>
        <source>Open &amp;Wiki Page</source>
        <translation>&amp;Wiki-Seite öffnen</translation>
    </message>
    <message>
        <source>Wiki</source>
        <translation>Wiki</translation>
    </message>
    <message>
        <source>Open the wiki page</source>
        <translation>Die Wiki-Seite öffnen</translation>
    </message>
    <message>
        <source>An edit changes them all.</source>
        <translation>Eine Änderung gilt für alle.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>base type %1</source>
        <translation>Basistyp %1</translation>
    </message>
    <message>
        <source>all six games</source>
        <translation>alle sechs Spiele</translation>
    </message>
    <message>
        <source>These are the fields that all of them have.</source>
        <translation>Dies sind die Felder, die alle gemeinsam haben.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::Jobs</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::JumpModel</name>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LayoutKeeper</name>
    <message>
        <source>Take Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Show Folder</source>
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>%1 has been changed since, and is left as it is.</source>
        <translation>%1 wurde inzwischen geändert und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>%1 could not be removed.</source>
        <translation>%1 konnte nicht entfernt werden.</translation>
    </message>
    <message>
        <source>Checking layouts</source>
        <translation>Layouts werden geprüft</translation>
    </message>
    <message>
        <source>The layouts were reloaded.</source>
        <translation>Die Layouts wurden neu geladen.</translation>
    </message>
    <message>
        <source>The last version that worked stays in use.</source>
        <translation>Die letzte funktionierende Version bleibt in Gebrauch.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LineEditor</name>
    <message>
        <source>Too long: %1 of at most %2 characters</source>
        <translation>Zu lang: %1 von höchstens %2 Zeichen</translation>
    </message>
    <message>
        <source>%1 of at most %2 characters</source>
        <translation>%1 von höchstens %2 Zeichen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LinkDelegate</name>
    <message>
        <source>The first argument. The others are in the grid.</source>
        <translation>Das erste Argument. Die anderen stehen in der Feldliste.</translation>
    </message>
    <message>
        <source>Pick an event from the list, or type its number.</source>
        <translation>Wählen Sie ein Ereignis aus der Liste, oder tippen Sie seine Nummer.</translation>
    </message>
    <message>
        <source>Add a link to %1</source>
        <translation>Link zu %1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LinkModel</name>
    <message>
        <source>Add a link…</source>
        <translation>Link hinzufügen…</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Receives</source>
        <translation>Empfängt</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Sendet</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LinkTable</name>
    <message>
        <source>Incoming links</source>
        <translation>Eingehende Links</translation>
    </message>
    <message>
        <source>Outgoing links</source>
        <translation>Ausgehende Links</translation>
    </message>
    <message>
        <source>Go to Link</source>
        <translation>Zum Link gehen</translation>
    </message>
    <message>
        <source>Go to Target</source>
        <translation>Zum Ziel gehen</translation>
    </message>
    <message>
        <source>Copy Links</source>
        <translation>Links kopieren</translation>
    </message>
    <message>
        <source>The link&apos;s target is in no open file.</source>
        <translation>Das Ziel des Links ist in keiner geöffneten Datei.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::LinksPane</name>
    <message numerus="yes">
        <source>%n link(s) of %1</source>
        <translation>
            <numerusform>%n Link von %1</numerusform>
            <numerusform>%n Links von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of these assets can have links.</source>
        <translation>Nicht alle diese Assets können Links haben.</translation>
    </message>
    <message>
        <source>Select an asset to see its links.</source>
        <translation>Wählen Sie ein Asset, um seine Links zu sehen.</translation>
    </message>
    <message>
        <source>%1 cannot have links.</source>
        <translation>%1 kann keine Links haben.</translation>
    </message>
    <message>
        <source>Looking for incoming links…</source>
        <translation>Eingehende Links werden gesucht…</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) to %1</source>
        <translation>
            <numerusform>%n Link zu %1</numerusform>
            <numerusform>%n Links zu %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexform::ui::LiveDiagnosis</name>
    <message>
        <source>Reading references</source>
        <translation>Verweise werden gelesen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ManualView</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ManualWindow</name>
    <message>
        <source>Hexform Manual</source>
        <translation>Hexform-Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>hexform::ui::MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag to change %1.</source>
        <translation>Ziehen ändert %1.</translation>
    </message>
    <message>
        <source>Double-click to insert a point here.</source>
        <translation>Ein Doppelklick fügt hier einen Punkt ein.</translation>
    </message>
    <message>
        <source>Reading the map…</source>
        <translation>Karte wird gelesen…</translation>
    </message>
    <message>
        <source>Open a level to see its map.</source>
        <translation>Öffnen Sie ein Level, um seine Karte zu sehen.</translation>
    </message>
    <message>
        <source>Nothing in this file has a position.</source>
        <translation>Nichts in dieser Datei hat eine Position.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::MapLegend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Show &amp;Only This</source>
        <translation>&amp;Nur dies zeigen</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Alle zeigen</translation>
    </message>
    <message>
        <source>%1. Click to hide or show.</source>
        <translation>%1. Ein Klick blendet aus oder ein.</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Arenen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::MapModel</name>
    <message>
        <source>Reading the map</source>
        <translation>Karte wird gelesen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::MapPane</name>
    <message>
        <source>Le&amp;gend</source>
        <translation>Le&amp;gende</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Next &amp;View</source>
        <translation>&amp;Nächste Ansicht</translation>
    </message>
    <message>
        <source>&amp;Play Route</source>
        <translation>&amp;Route abspielen</translation>
    </message>
    <message>
        <source>&amp;Lead First Point to Second</source>
        <translation>Ersten Punkt zum zweiten &amp;führen</translation>
    </message>
    <message>
        <source>&amp;Insert Point After</source>
        <translation>Punkt danach &amp;einfügen</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>Aus&amp;wahl einpassen</translation>
    </message>
    <message>
        <source>Fit &amp;All</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>Zoom I&amp;n</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
</context>
<context>
    <name>hexform::ui::Menus</name>
    <message>
        <source>Tool bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Asset</source>
        <translation>A&amp;sset</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>hexform::ui::MultilineEditor</name>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>Umschalt+Eingabe beginnt eine neue Zeile.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::NameDialog</name>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
</context>
<context>
    <name>hexform::ui::NewTextureDialog</name>
    <message>
        <source>With &amp;mip levels</source>
        <translation>Mit &amp;Mip-Stufen</translation>
    </message>
    <message>
        <source>Add Texture to %1</source>
        <translation>Textur zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>%1 (%2 bits a pixel)</source>
        <translation>%1 (%2 Bit je Pixel)</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>The asset will be %1, with the ID %2.</source>
        <translation>Das Asset wird %1 heißen und die ID %2 haben.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::NumberEditor</name>
    <message>
        <source>Special values (Alt+Down)</source>
        <translation>Sonderwerte (Alt+Ab)</translation>
    </message>
</context>
<context>
    <name>hexform::ui::OccurrenceModel</name>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
</context>
<context>
    <name>hexform::ui::OutgoingTable</name>
    <message>
        <source>Paste Links</source>
        <translation>Links einfügen</translation>
    </message>
    <message>
        <source>Add Link</source>
        <translation>Link hinzufügen</translation>
    </message>
    <message>
        <source>Remove Links</source>
        <translation>Links entfernen</translation>
    </message>
    <message>
        <source>Paste links into %1</source>
        <translation>Links in %1 einfügen</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n link(s) of %1</source>
        <translation>
            <numerusform>%n Link von %1 entfernen</numerusform>
            <numerusform>%n Links von %1 entfernen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexform::ui::ProblemsPane</name>
    <message>
        <source>List each reference into files that are not open</source>
        <translation>Jeden Verweis in nicht geöffnete Dateien auflisten</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No asset has a problem.</source>
        <translation>Kein Asset hat ein Problem.</translation>
    </message>
    <message>
        <source>Reading the open files…</source>
        <translation>Die geöffneten Dateien werden gelesen…</translation>
    </message>
    <message>
        <source>Nothing needs attention.</source>
        <translation>Nichts erfordert Aufmerksamkeit.</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>Fehler: %1. Warnungen: %2.</translation>
    </message>
    <message>
        <source>No program could be started to open %1.</source>
        <translation>Zum Öffnen von %1 ließ sich kein Programm starten.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::RecoveryOffers</name>
    <message>
        <source>The latest edits to %1 could not be recovered after a crash, so save soon. %2</source>
        <translation>Die letzten Änderungen an %1 ließen sich nach einem Absturz nicht wiederherstellen; speichern Sie also bald. %2</translation>
    </message>
    <message>
        <source>The unsaved edits of %1 to %2 cannot be recovered, because the file has changed or is missing.</source>
        <translation>Die ungespeicherten Änderungen vom %1 an %2 lassen sich nicht wiederherstellen, weil die Datei geändert wurde oder fehlt.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Hexform ended on %1 with unsaved edits to %2.</source>
        <translation>Hexform endete am %1 mit ungespeicherten Änderungen an %2.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation>%1 wird wiederhergestellt</translation>
    </message>
    <message>
        <source>%1 has changed since these edits were made.</source>
        <translation>%1 hat sich seit diesen Änderungen verändert.</translation>
    </message>
    <message>
        <source>%1 is open with other unsaved edits. Undo them, or save them under another name.</source>
        <translation>%1 ist mit anderen ungespeicherten Änderungen geöffnet. Nehmen Sie diese zurück, oder speichern Sie sie unter anderem Namen.</translation>
    </message>
    <message>
        <source>Recover unsaved edits</source>
        <translation>Ungespeicherte Änderungen wiederherstellen</translation>
    </message>
    <message>
        <source>Recovered the edits to %1. They are not saved yet.</source>
        <translation>Die Änderungen an %1 wurden wiederhergestellt. Sie sind noch nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::ReferrersPane</name>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>List what refers to the selected asset instead</source>
        <translation>Stattdessen auflisten, was auf das gewählte Asset verweist</translation>
    </message>
    <message>
        <source>Fields that refer to the asset</source>
        <translation>Felder, die auf das Asset verweisen</translation>
    </message>
    <message>
        <source>Select an asset to see what refers to it.</source>
        <translation>Wählen Sie ein Asset, um zu sehen, was darauf verweist.</translation>
    </message>
    <message>
        <source>Reading the open files…</source>
        <translation>Die geöffneten Dateien werden gelesen…</translation>
    </message>
    <message>
        <source>No open file refers to %1.</source>
        <translation>Keine geöffnete Datei verweist auf %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) to %1</source>
        <translation>
            <numerusform>%n Verweis auf %1</numerusform>
            <numerusform>%n Verweise auf %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexform::ui::ReloadOffers</name>
    <message>
        <source>%1, or a file that belongs to it, has been deleted or moved. It is still open here.</source>
        <translation>%1 oder eine zugehörige Datei wurde gelöscht oder verschoben. Hier ist sie noch geöffnet.</translation>
    </message>
    <message>
        <source>Keep Open</source>
        <translation>Geöffnet lassen</translation>
    </message>
    <message>
        <source>Reload and Lose My Edits</source>
        <translation>Neu laden und meine Änderungen verlieren</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>Reloading %1</source>
        <translation>%1 wird neu geladen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::RoutePlayer</name>
    <message>
        <source>Waiting at %1 for %2 s</source>
        <translation>Wartet %2 s bei %1</translation>
    </message>
    <message>
        <source>Heading for %1</source>
        <translation>Unterwegs zu %1</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SearchPane</name>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>What to search for</source>
        <translation>Suchbegriff</translation>
    </message>
    <message>
        <source>Where to search</source>
        <translation>Suchbereich</translation>
    </message>
    <message>
        <source>Names, values and text</source>
        <translation>Namen, Werte und Text</translation>
    </message>
    <message>
        <source>Names and IDs</source>
        <translation>Namen und IDs</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Bytes such as 3F 80 ?? 00</source>
        <translation>Bytes wie 3F 80 ?? 00</translation>
    </message>
    <message>
        <source>Search all open files</source>
        <translation>Alle geöffneten Dateien durchsuchen</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>These are the first %1 matches.</source>
        <translation>Dies sind die ersten %1 Treffer.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Treffer: %1</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SheetCommands</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy with &amp;Headings</source>
        <translation>&amp;Mit Überschriften kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Fill Down</source>
        <translation>Nach unten aus&amp;füllen</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Sort &amp;Ascending</source>
        <translation>&amp;Aufsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort &amp;Descending</source>
        <translation>A&amp;bsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort by &amp;Name or Index</source>
        <translation>Nach &amp;Name oder Index sortieren</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>Als CSV e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste into the table</source>
        <translation>In die Tabelle einfügen</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>No cell was changed.</source>
        <translation>Keine Zelle wurde geändert.</translation>
    </message>
    <message>
        <source>The cells have these values already.</source>
        <translation>Die Zellen haben diese Werte bereits.</translation>
    </message>
    <message>
        <source>Cells changed: %1</source>
        <translation>Geänderte Zellen: %1</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Exported the table to %1.</source>
        <translation>Die Tabelle wurde nach %1 exportiert.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SheetModel</name>
    <message>
        <source>This row has no such field.</source>
        <translation>Diese Zeile hat kein solches Feld.</translation>
    </message>
    <message>
        <source>Saved value: %1</source>
        <translation>Gespeicherter Wert: %1</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SheetPane</name>
    <message>
        <source>All open files</source>
        <translation>Alle geöffneten Dateien</translation>
    </message>
    <message>
        <source>Rows of the table</source>
        <translation>Zeilen der Tabelle</translation>
    </message>
    <message>
        <source>Filter the table</source>
        <translation>Tabelle filtern</translation>
    </message>
    <message>
        <source>Filter: words, or a condition such as pos.y &gt; 0</source>
        <translation>Filter: Wörter oder eine Bedingung wie pos.y &gt; 0</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>All %1 assets</source>
        <translation>Alle %1-Assets</translation>
    </message>
    <message>
        <source>Making the table</source>
        <translation>Tabelle wird erstellt</translation>
    </message>
    <message>
        <source>Choose a table, or select an asset.</source>
        <translation>Wählen Sie eine Tabelle oder ein Asset.</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>Rows: %1 of %2</source>
        <translation>Zeilen: %1 von %2</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SheetView</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Select some cells first.</source>
        <translation>Wählen Sie zuerst Zellen aus.</translation>
    </message>
    <message>
        <source>Select the same columns in each row.</source>
        <translation>Wählen Sie in jeder Zeile dieselben Spalten aus.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SurveyPane</name>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Name a type and a field, or choose Survey Field on a row of the grid.</source>
        <translation>Nennen Sie einen Typ und ein Feld, oder wählen Sie „Feld auswerten“ in einer Zeile der Feldliste.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Type: MVPT</source>
        <translation>Typ: MVPT</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Field: wt, or links[].dstEvent</source>
        <translation>Feld: wt oder links[].dstEvent</translation>
    </message>
    <message>
        <source>Files to survey</source>
        <translation>Auszuwertende Dateien</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Geöffnete Dateien</translation>
    </message>
    <message>
        <source>Copy all values with their counts</source>
        <translation>Alle Werte mit ihren Anzahlen kopieren</translation>
    </message>
    <message>
        <source>Survey a Folder</source>
        <translation>Ordner auswerten</translation>
    </message>
    <message>
        <source>Surveying</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The survey was cancelled.</source>
        <translation>Die Auswertung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Surveying… %1%</source>
        <translation>Auswerten… %1 %</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Auswertung</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SurveyResults</name>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>What could not be read</source>
        <translation>Was nicht gelesen werden konnte</translation>
    </message>
    <message>
        <source>Not read (%1)</source>
        <translation>Nicht gelesen (%1)</translation>
    </message>
    <message>
        <source>Occurrences (%1)</source>
        <translation>Vorkommen (%1)</translation>
    </message>
    <message>
        <source>Occurrences (first %1 of %2)</source>
        <translation>Vorkommen (erste %1 von %2)</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>%1 is no longer in the file. Survey again.</source>
        <translation>%1 ist nicht mehr in der Datei. Werten Sie erneut aus.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::SurveyValueModel</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
</context>
<context>
    <name>hexform::ui::TableDialog</name>
    <message>
        <source>Table of %1</source>
        <translation>Tabelle von %1</translation>
    </message>
    <message>
        <source>OniGalore</source>
        <translation>OniGalore</translation>
    </message>
    <message>
        <source>Heavy Iron wiki</source>
        <translation>Heavy-Iron-Wiki</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>HTML page</source>
        <translation>HTML-Seite</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Markup</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>&amp;Style:</source>
        <translation>&amp;Stil:</translation>
    </message>
    <message>
        <source>&amp;Of:</source>
        <translation>V&amp;on:</translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation>&amp;Vorschau</translation>
    </message>
    <message>
        <source>&amp;Markup</source>
        <translation>&amp;Quelltext</translation>
    </message>
    <message>
        <source>Save Hex &amp;Picture…</source>
        <translation>Hex-&amp;Bild speichern…</translation>
    </message>
    <message>
        <source>Save &amp;Table…</source>
        <translation>&amp;Tabelle speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>The whole asset</source>
        <translation>Das ganze Asset</translation>
    </message>
    <message>
        <source>The table was copied.</source>
        <translation>Die Tabelle wurde kopiert.</translation>
    </message>
    <message>
        <source>HTML pages (*.html)</source>
        <translation>HTML-Seiten (*.html)</translation>
    </message>
    <message>
        <source>Markdown files (*.md)</source>
        <translation>Markdown-Dateien (*.md)</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Textdateien (*.txt)</translation>
    </message>
    <message>
        <source>The picture is too large to be made.</source>
        <translation>Das Bild wäre zu groß.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>%1 was saved.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
</context>
<context>
    <name>hexform::ui::TextureCanvas</name>
    <message>
        <source>Picture of the texture</source>
        <translation>Bild der Textur</translation>
    </message>
</context>
<context>
    <name>hexform::ui::TexturePane</name>
    <message>
        <source>Mip level</source>
        <translation>Mip-Stufe</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Select a texture (RWTX, TEXS or TXMP) to see it here.</source>
        <translation>Wählen Sie eine Textur (RWTX, TEXS oder TXMP), um sie hier zu sehen.</translation>
    </message>
    <message>
        <source>Level %1: %2 x %3</source>
        <translation>Stufe %1: %2 x %3</translation>
    </message>
</context>
<context>
    <name>hexform::ui::TypeChooser</name>
    <message>
        <source>Filter types</source>
        <translation>Typen filtern</translation>
    </message>
    <message>
        <source>Filter, such as MVPT or move point</source>
        <translation>Filter, etwa MVPT oder move point</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
</context>
<context>
    <name>hexform::ui::WelcomePage</name>
    <message>
        <source>Welcome page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Edit Heavy Iron and Oni game files, field by field and byte by byte.</source>
        <translation>Spieldateien von Heavy Iron und Oni bearbeiten, Feld für Feld und Byte für Byte.</translation>
    </message>
    <message>
        <source>Open Files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Open Folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>or drop .HIP, .HOP, .dat or .oni files here</source>
        <translation>oder .HIP-, .HOP-, .dat- oder .oni-Dateien hier ablegen</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>The files that you open are listed here.</source>
        <translation>Hier erscheinen die Dateien, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Samples to try</source>
        <translation>Beispiele zum Ausprobieren</translation>
    </message>
</context>
</TS>
