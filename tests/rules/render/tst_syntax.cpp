#include "domain/tr.h"
#include "rules/render/syntax.h"
#include "support/registry.h"

namespace prdesk {

class SyntaxTest : public QObject
{
    Q_OBJECT

private slots:
    void lastLine_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("spans");
        const auto row = [](const char *name, const char *path, const char *code, const char *spans) {
            QTest::newRow(name) << QString::fromUtf8(path) << QString::fromUtf8(code) << QString::fromUtf8(spans);
        };
        row("CUDA", "a.cu", "const int64_t n2 = 1.5f;  // 空 if", "K:const|K:int64_t|N:1.5f|C:// 空 if");
        row("directive", "a.h", "#include \"a//b.h\"", "K:#include|S:\"a//b.h\"");
        row("escaped quote", "a.cc", "f(\"\\\"\", iffy);", "S:\"\\\"\"");
        row("block comment", "a.cc", "/* a\nif\nb */ return", "C:b */|K:return");
        row("opener in a string", "a.cc", "f(\"/*\");\nreturn", "K:return");
        row("Python", "a.py", "if x is None: y = '#'  # no", "K:if|K:is|K:None|S:'#'|C:# no");
        row("docstring", "a.py", "def f():\n  \"\"\"\n  if not", "S:  if not");
        row("after a docstring", "a.py", "r\"\"\"Text\n\"\"\"\nreturn", "K:return");
        row("a hunk that begins in a docstring", "a.py", "  text\n  \"\"\"\n  return", "K:return");
        row("apostrophe", "a.yaml", "it's ${#a} # b", "C:# b");
        row("unknown language", "a.md", "if \"a\" # 1", "");
    }

    void lastLine()
    {
        QFETCH(QString, path);
        QFETCH(QString, code);
        QFETCH(QString, spans);
        QStringList lines = code.split(u'\n');
        const QString last = lines.takeLast();
        CodeScanner scanner(path);
        for (const QString &line : std::as_const(lines))
            scanner.skip(line);
        QStringList found;
        for (const CodeSpan &span : scanner.scan(last))
            found << u"%1:%2"_s.arg(u"KSNC"_s.mid(int(span.kind), 1), last.mid(span.start, span.length));
        QCOMPARE(found.join(u'|'), spans);
    }
};

PRDESK_TEST(SyntaxTest)

} // namespace prdesk

#include "tst_syntax.moc"
