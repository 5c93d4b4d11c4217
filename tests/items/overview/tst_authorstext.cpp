#include "domain/tr.h"
#include "items/overview/authorstext.h"
#include "support/profiles.h"
#include "support/registry.h"

namespace prdesk {

class AuthorsTextTest : public QObject
{
    Q_OBJECT

    static QStringList linesOf(const AuthorsText &text)
    {
        QStringList lines = QString(text.markdown).remove(u'\r').split(u'\n');
        lines.removeAll(QString());
        return lines;
    }

    const QString m_paddleBody =
        u"### PR Category\r\n<!-- One of these -->\r\nInference\r\n\r\n### PR Types\r\nBug fix\r\n\r\n"
        "### Description\r\nFrees the workspace.\r\n```\r\n### PR Types\r\n```\r\n### 是否引起精度变化\r\n否\r\n"_s;

private slots:
    void theDescriptionLeads()
    {
        QCOMPARE(linesOf(authorsTextOf(m_paddleBody, {}, paddleProfile().templates, {})),
                 (QStringList{u"Frees the workspace."_s, u"```"_s, u"### PR Types"_s, u"```"_s, u"---"_s,
                              u"- PR Category: Inference"_s, u"- PR Types: Bug fix"_s, u"- 是否引起精度变化: 否"_s}));
    }

    void aViolationKeepsItsLine()
    {
        const AuthorsText text = authorsTextOf(m_paddleBody, {}, paddleProfile().templates, {{.line = 6}});
        QCOMPARE(linesOf(text).first(), u"Frees the workspace.");
        QCOMPARE(text.markdown.split(u'\n').value(text.violationLines.value(0) - 1).trimmed(), u"Bug fix");
    }

    void theTemplatesOwnLinesAreLeftOut()
    {
        const QString form =
            u"Thank you for contributing!\n## Why\nSay why.\n## Screenshots\n## Checklist\n- [ ] Tests\n- [ ] Docs\n"_s;
        const QString body =
            u"Thank you for contributing!\n## Why\nSay why.\nIt crashed.\n## Screenshots\n## Checklist\n- [x] Tests\n- [ ] Docs\n"_s;
        QCOMPARE(linesOf(authorsTextOf(body, form, generalProfile().templates, {})),
                 (QStringList{u"## Why"_s, u"It crashed."_s, u"---"_s, u"- Checklist: Tests"_s}));
    }

    void aBodyWithoutTheTemplateIsUnchanged()
    {
        const QString body = u"## Mine\r\n\r\nText\n"_s;
        QCOMPARE(authorsTextOf(body, {}, paddleProfile().templates, {}).markdown, body);
        QCOMPARE(authorsTextOf({}, {}, paddleProfile().templates, {{.line = 1}}).violationLines, QList<int>{1});
    }
};

PRDESK_TEST(AuthorsTextTest)

} // namespace prdesk

#include "tst_authorstext.moc"
