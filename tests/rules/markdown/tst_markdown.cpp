#include "domain/tr.h"
#include "rules/markdown/markdown.h"
#include "support/registry.h"

#include <QtConcurrentMap>

namespace prdesk {

class MarkdownTest : public QObject
{
    Q_OBJECT

    using Type = MarkdownNode::Type;

    static QStringList textsOf(const QString &markdown, Type type)
    {
        QStringList texts;
        MarkdownDocument(markdown).root().walk([&](MarkdownNode node) {
            if (node.type() == type)
                texts.append(node.plainText());
            return true;
        });
        return texts;
    }

private slots:
    void readsGitHubsExtensions()
    {
        QCOMPARE(textsOf(u"keep ~~撤回~~"_s, Type::Strikethrough), QStringList{u"撤回"_s});
        QCOMPARE(textsOf(u"a|b\n-|-\n1|2"_s, Type::TableCell).join(u' '), u"a b 1 2");
        QCOMPARE(textsOf(u"see https://example.org/a"_s, Type::Link), QStringList{u"https://example.org/a"_s});
        const MarkdownDocument tasks(u"- [x] done\n- plain");
        const MarkdownNode first = tasks.root().firstChild().firstChild();
        QCOMPARE(first.ticked(), std::optional(true));
        QCOMPARE(first.next().ticked(), std::nullopt);
        QCOMPARE(first.next().firstLine(), 2);
    }

    void aSkippedNodeHidesItsChildren()
    {
        QString trace;
        MarkdownDocument(u"> quoted\n\nown")
            .root()
            .walk(
                [&](MarkdownNode node) {
                    trace += u'(' + node.literal();
                    return node.type() != Type::BlockQuote;
                },
                [&](MarkdownNode) { trace += u')'; });
        QCOMPARE(trace, u"((((own)))");
    }

    void deepNestingIsSafe()
    {
        QCOMPARE(MarkdownDocument(QString(100'000, u'>') + u" deep"_s).root().plainText(), u"deep");
    }

    void threadsDoNotDisturbEachOther()
    {
        const QList<QStringList> struck =
            QtConcurrent::blockingMapped(QStringList(500, u"a ~~b~~ c ~~d~~"_s),
                                         [](const QString &text) { return textsOf(text, Type::Strikethrough); });
        QCOMPARE(struck.count(QStringList{u"b"_s, u"d"_s}), 500);
    }
};

PRDESK_TEST(MarkdownTest)

} // namespace prdesk

#include "tst_markdown.moc"
