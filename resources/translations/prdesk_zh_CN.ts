<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>prdesk</name>
    <message>
        <source>No repository is set up. Name one with -R OWNER/REPO, or try --demo.</source>
        <translation>尚未设置仓库。请用 -R OWNER/REPO 指定，或试试 --demo。</translation>
    </message>
    <message>
        <source>There is no terminal to ask on, so nothing was written. Add --yes to go ahead.</source>
        <translation>没有可用于确认的终端，因此未写入任何内容。加上 --yes 可继续。</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write a day as 2025-06-30, or a month as 2025-06.</source>
        <translation>“%1”不是日期。某天请写成 2025-06-30，某月请写成 2025-06。</translation>
    </message>
    <message>
        <source>This repository&apos;s template is not known yet. Run “prdesk sync” first.</source>
        <translation>尚未获取此仓库的模板，请先运行“prdesk sync”。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Category: %1</source>
        <translation>类别：%1</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>类型：%1</translation>
    </message>
    <message>
        <source>No template problems.</source>
        <translation>没有模板问题。</translation>
    </message>
    <message>
        <source>“check” takes one file.</source>
        <translation>“check”只接受一个文件。</translation>
    </message>
    <message>
        <source>The input is not text. Give the body as UTF-8 or UTF-16.</source>
        <translation>输入不是文本。请提供 UTF-8 或 UTF-16 编码的描述。</translation>
    </message>
    <message>
        <source>Check a pull request&apos;s body against the template.</source>
        <translation>对照模板检查 PR 描述。</translation>
    </message>
    <message>
        <source>Use the template of this day or month, not the current one.</source>
        <translation>使用这一天或这个月的模板，而非当前模板。</translation>
    </message>
    <message>
        <source>The branch that it goes into, if not the trunk.</source>
        <translation>目标分支（不是主干时指定）。</translation>
    </message>
    <message>
        <source>Name two files of benchmark results: prdesk compare BASE HEAD</source>
        <translation>请指定两个性能测试结果文件：prdesk compare BASE HEAD</translation>
    </message>
    <message>
        <source>Compare the benchmarks of two result files.</source>
        <translation>对比两个结果文件中的性能测试。</translation>
    </message>
    <message>
        <source>Name one discussion by its id. “prdesk show NUMBER” lists them.</source>
        <translation>请用 ID 指定一个讨论。“prdesk show NUMBER”可列出讨论。</translation>
    </message>
    <message>
        <source>Give the reply with --body TEXT.</source>
        <translation>请用 --body TEXT 提供回复内容。</translation>
    </message>
    <message>
        <source>Replied on #%1.</source>
        <translation>已在 #%1 中回复。</translation>
    </message>
    <message>
        <source>Resolved the thread on #%1.</source>
        <translation>已解决 #%1 中的讨论。</translation>
    </message>
    <message>
        <source>GitHub resolves only review threads, so this discussion on #%1 is marked as settled on this computer only.</source>
        <translation>GitHub 只能解决行内讨论，因此 #%1 中的这个讨论仅在本机标为已了结。</translation>
    </message>
    <message>
        <source>Reply to a discussion.</source>
        <translation>回复讨论。</translation>
    </message>
    <message>
        <source>The reply, in Markdown.</source>
        <translation>回复内容，Markdown 格式。</translation>
    </message>
    <message>
        <source>Resolve a discussion.</source>
        <translation>解决讨论。</translation>
    </message>
    <message>
        <source>Nothing of %1 is cached yet. Run “prdesk sync” first.</source>
        <translation>尚未缓存 %1 的任何内容，请先运行“prdesk sync”。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>待谁处理</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>讨论</translation>
    </message>
    <message>
        <source>List the cached pull requests that match a query.</source>
        <translation>列出缓存中符合查询的 PR。</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not “%3”.</source>
        <translation>--%1 必须是 %2 之一，不能是“%3”。</translation>
    </message>
    <message>
        <source>--json and --format %1 contradict each other.</source>
        <translation>--json 与 --format %1 相互冲突。</translation>
    </message>
    <message>
        <source>This repository has no categories. Leave out --category.</source>
        <translation>此仓库没有类别，请去掉 --category。</translation>
    </message>
    <message>
        <source>There is no category “%1”. The nearest is “%2”.</source>
        <translation>没有类别“%1”，最接近的是“%2”。</translation>
    </message>
    <message>
        <source>Name the range with --from REF and --to REF.</source>
        <translation>请用 --from REF 和 --to REF 指定范围。</translation>
    </message>
    <message>
        <source>The range looks reversed: %2 is older than %1. Swap the two, or give --allow-older to list what only %2 has.</source>
        <translation>范围似乎反了：%2 早于 %1。请对调两者，或加上 --allow-older 列出 %2 独有的内容。</translation>
    </message>
    <message>
        <source>GitHub is out of reach. These notes follow the refs as they were at %1.</source>
        <translation>无法连接 GitHub。此发布说明依据的是各引用在 %1 时的状态。</translation>
    </message>
    <message>
        <source>These notes have no entries.</source>
        <translation>此发布说明没有条目。</translation>
    </message>
    <message>
        <source>Write release notes for the commits between two tags, branches or commits.</source>
        <translation>为两个 tag、分支或提交之间的提交生成发布说明。</translation>
    </message>
    <message>
        <source>The last release.</source>
        <translation>上一版本。</translation>
    </message>
    <message>
        <source>The new release.</source>
        <translation>新版本。</translation>
    </message>
    <message>
        <source>md, html, csv or json. The default follows --output, or is md.</source>
        <translation>md、html、csv 或 json。默认由 --output 决定，否则为 md。</translation>
    </message>
    <message>
        <source>en or zh, for the headings and your own wording.</source>
        <translation>en 或 zh，决定标题和你改写的措辞所用的语言。</translation>
    </message>
    <message>
        <source>List this category alone.</source>
        <translation>只列出此类别。</translation>
    </message>
    <message>
        <source>Replace this file instead of printing.</source>
        <translation>写入并覆盖此文件，而不是打印。</translation>
    </message>
    <message>
        <source>Use the range as it was last fetched.</source>
        <translation>使用上次获取的范围。</translation>
    </message>
    <message>
        <source>Accept a --to that is older than --from, on another branch.</source>
        <translation>允许 --to 位于另一分支且早于 --from。</translation>
    </message>
    <message>
        <source>“%1” is not the id of a write. “prdesk outbox” lists them.</source>
        <translation>“%1”不是写操作的 ID。“prdesk outbox”可列出写操作。</translation>
    </message>
    <message>
        <source>The outbox is empty.</source>
        <translation>发件箱是空的。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写操作</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>List the writes that wait or have failed, or send them.</source>
        <translation>列出等待中或失败的写操作，或发送它们。</translation>
    </message>
    <message>
        <source>Send what is queued.</source>
        <translation>发送队列中的内容。</translation>
    </message>
    <message>
        <source>Queue a failed or paused write again.</source>
        <translation>将失败或暂停的写操作重新排队。</translation>
    </message>
    <message>
        <source>Drop a write.</source>
        <translation>丢弃一项写操作。</translation>
    </message>
    <message>
        <source>Name a log, a report or an archive: prdesk results FILE…</source>
        <translation>请指定日志、报告或压缩包：prdesk results FILE…</translation>
    </message>
    <message>
        <source>Read the tests, benchmarks and gates in logs, reports or archives.</source>
        <translation>读取日志、报告或压缩包中的测试、性能测试和门禁。</translation>
    </message>
    <message>
        <source>%1 has no pull request #%2.</source>
        <translation>%1 中没有 PR #%2。</translation>
    </message>
    <message>
        <source>Refresh one pull request, and show every verdict on it.</source>
        <translation>刷新一个 PR，并显示对它的所有判定。</translation>
    </message>
    <message>
        <source>Show what is cached, without asking GitHub.</source>
        <translation>只显示缓存的内容，不访问 GitHub。</translation>
    </message>
    <message>
        <source>Give either --all or --since, not both.</source>
        <translation>--all 和 --since 只能二选一。</translation>
    </message>
    <message>
        <source>--results takes none, recent or all, not “%1”.</source>
        <translation>--results 只接受 none、recent 或 all，不接受“%1”。</translation>
    </message>
    <message>
        <source>The repository is now called %1. Its old name goes on working, and your data stays under it.</source>
        <translation>仓库已更名为 %1。旧名称仍然可用，你的数据也仍保存在旧名称下。</translation>
    </message>
    <message>
        <source>%1 is up to date: %2 open, %3 cached in all.</source>
        <translation>%1 已是最新：%2 个未关闭，共缓存 %3 个。</translation>
    </message>
    <message>
        <source>Fetch the open pull requests, and whatever changed.</source>
        <translation>获取未关闭的 PR 及所有变化。</translation>
    </message>
    <message>
        <source>Also fetch all of history.</source>
        <translation>同时获取全部历史。</translation>
    </message>
    <message>
        <source>Which CI results to collect: none, recent (the default) or all.</source>
        <translation>收集哪些 CI 结果：none、recent（默认）或 all。</translation>
    </message>
    <message>
        <source>The output could not be written. Check that the disk has room.</source>
        <translation>无法写入输出，请检查磁盘空间是否充足。</translation>
    </message>
    <message>
        <source>%1 Run “prdesk --help” for the options.</source>
        <translation>%1 运行“prdesk --help”查看选项。</translation>
    </message>
    <message>
        <source>There is no command “%1”. Did you mean “%2”?</source>
        <translation>没有命令“%1”。你是想用“%2”吗？</translation>
    </message>
    <message>
        <source>%1 Run “prdesk %2 --help” for the options.</source>
        <translation>%1 运行“prdesk %2 --help”查看选项。</translation>
    </message>
    <message>
        <source>“%1” takes options only, not “%2”.</source>
        <translation>“%1”只接受选项，不接受“%2”。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Run “prdesk --help” for the commands that need none.</source>
        <translation>没有可用于打开窗口的图形界面。运行“prdesk --help”查看无需图形界面的命令。</translation>
    </message>
    <message>
        <source>Checks that have not passed</source>
        <translation>未通过的检查</translation>
    </message>
    <message>
        <source>Failed and flaky tests</source>
        <translation>失败和不稳定的测试</translation>
    </message>
    <message>
        <source>Benchmarks</source>
        <translation>性能测试</translation>
    </message>
    <message>
        <source>Failed gates</source>
        <translation>未通过的门禁</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Open discussions</source>
        <translation>未解决的讨论</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>信息</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>性能测试</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Gate passed: %1</source>
        <translation>门禁通过：%1</translation>
    </message>
    <message>
        <source>Gate failed: %1</source>
        <translation>门禁未通过：%1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>The repository; by default GH_REPO, or the one used last.</source>
        <translation>仓库；默认为 GH_REPO 或上次使用的仓库。</translation>
    </message>
    <message>
        <source>Use this profile in place of the repository&apos;s own.</source>
        <translation>使用此配置文件，代替仓库自己的配置。</translation>
    </message>
    <message>
        <source>Use the built-in sample repository.</source>
        <translation>使用内置的示例仓库。</translation>
    </message>
    <message>
        <source>Print data as JSON.</source>
        <translation>以 JSON 格式输出数据。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>A desk for the pull requests of a busy GitHub repository. With no command it opens the window.</source>
        <translation>为繁忙的 GitHub 仓库打造的 PR 工作台。不带命令时打开窗口。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Run “prdesk COMMAND --help” for a command&apos;s own options. Exit status: 0 success, 1 a finding, 2 a failure.</source>
        <translation>运行“prdesk COMMAND --help”查看各命令的选项。退出码：0 成功，1 发现问题，2 失败。</translation>
    </message>
    <message>
        <source>“%1” is not a repository. Write OWNER/REPO, or HOST/OWNER/REPO.</source>
        <translation>“%1”不是仓库名。请写成 OWNER/REPO 或 HOST/OWNER/REPO。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 mo</source>
        <translation>%1 个月</translation>
    </message>
    <message>
        <source>%1 y</source>
        <translation>%1 年</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>GitHub did not list the commits of the base branch: %1</source>
        <translation>GitHub 未列出目标分支的提交：%1</translation>
    </message>
    <message>
        <source>GitHub sent a pull request with no number or date. Try again.</source>
        <translation>GitHub 返回的 PR 缺少编号或日期，请重试。</translation>
    </message>
    <message>
        <source>The download library could not be started.</source>
        <translation>无法初始化下载库。</translation>
    </message>
    <message>
        <source>%1 sent a web page in place of the file. The network may want you to sign in.</source>
        <translation>%1 返回了网页而不是文件，当前网络可能需要登录。</translation>
    </message>
    <message>
        <source>%1 refused the download link, which may have expired.</source>
        <translation>%1 拒绝了下载链接，链接可能已过期。</translation>
    </message>
    <message>
        <source>%1 does not hold the file.</source>
        <translation>%1 上没有该文件。</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2. Try again later.</source>
        <translation>%1 返回了 HTTP 状态码 %2，请稍后重试。</translation>
    </message>
    <message>
        <source>%1 could not resume the download. The next attempt starts over.</source>
        <translation>%1 无法断点续传，下次将重新下载。</translation>
    </message>
    <message>
        <source>The download from %1 failed (%2). Check the network and try again.</source>
        <translation>从 %1 下载失败（%2）。请检查网络后重试。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1. Open it on GitHub instead.</source>
        <translation>文件大小超过 %1 的上限，请在 GitHub 上打开。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>The download link to %1 is not an https link, so it was not followed.</source>
        <translation>指向 %1 的下载链接不是 https 链接，因此未访问。</translation>
    </message>
    <message>
        <source>GITHUB_API_URL must be an https address, or an http one on this machine, since the token is sent there.</source>
        <translation>令牌会发送到 GITHUB_API_URL，因此它必须是 https 地址，或本机的 http 地址。</translation>
    </message>
    <message>
        <source>Fetching commits</source>
        <translation>正在获取提交</translation>
    </message>
    <message>
        <source>GitHub did not say how many commits the range has.</source>
        <translation>GitHub 未告知该范围内的提交数量。</translation>
    </message>
    <message>
        <source>GitHub listed only %1 of %2 commits. Try again, or split the range in two.</source>
        <translation>GitHub 只列出了 %2 个提交中的 %1 个。请重试，或将范围分成两段。</translation>
    </message>
    <message>
        <source>Matching commits to pull requests</source>
        <translation>正在匹配提交与 PR</translation>
    </message>
    <message>
        <source>The request to %1 timed out with no answer. Check the network, then try again.</source>
        <translation>对 %1 的请求超时，未收到响应。请检查网络后重试。</translation>
    </message>
    <message>
        <source>Connection closed</source>
        <translation>连接已关闭</translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2). Check the network, then try again.</source>
        <translation>无法连接 %1（%2）。请检查网络后重试。</translation>
    </message>
    <message>
        <source>The token holds a line break or a control character. Copy it again.</source>
        <translation>令牌中含有换行符或控制字符，请重新复制。</translation>
    </message>
    <message>
        <source>GitHub&apos;s rate limit is used up. Try again in %1.</source>
        <translation>GitHub 的请求限额已用完，请在 %1后重试。</translation>
    </message>
    <message>
        <source>%1 timed out while answering. Try again in a few minutes.</source>
        <translation>%1 响应超时，请过几分钟再试。</translation>
    </message>
    <message>
        <source>The organisation requires single sign-on. Authorise the token for it in GitHub&apos;s token settings.</source>
        <translation>该组织要求单点登录。请在 GitHub 的令牌设置中为该组织授权此令牌。</translation>
    </message>
    <message>
        <source>GitHub refused: %1. Check the token&apos;s permissions and your role in the repository.</source>
        <translation>GitHub 拒绝了请求：%1。请检查令牌权限和你在仓库中的角色。</translation>
    </message>
    <message>
        <source>The answer from %1 was not GitHub&apos;s. A proxy or a network&apos;s sign-in page may be in the way.</source>
        <translation>%1 的响应并非来自 GitHub，可能被代理或网络登录页拦截了。</translation>
    </message>
    <message>
        <source>%1 has a fault of its own (HTTP %2). Try again in a few minutes.</source>
        <translation>%1 出现服务端故障（HTTP %2），请过几分钟再试。</translation>
    </message>
    <message>
        <source>GitHub rejected the token: it is wrong, expired or revoked. Sign in with a new one.</source>
        <translation>GitHub 拒绝了令牌：令牌有误、已过期或已被吊销。请用新令牌登录。</translation>
    </message>
    <message>
        <source>GitHub does not have it, or the token may not see it.</source>
        <translation>GitHub 上没有此内容，或令牌无权查看。</translation>
    </message>
    <message>
        <source>GitHub no longer keeps it.</source>
        <translation>GitHub 已不再保留此内容。</translation>
    </message>
    <message>
        <source>GitHub refused: %1.</source>
        <translation>GitHub 拒绝了请求：%1。</translation>
    </message>
    <message>
        <source>The repository %1 was not found. Check its name, and that the token may see it.</source>
        <translation>未找到仓库 %1。请检查名称，并确认令牌有权访问。</translation>
    </message>
    <message>
        <source>GitHub no longer has it: %1.</source>
        <translation>GitHub 上已没有此内容：%1。</translation>
    </message>
    <message>
        <source>GitHub has a fault of its own: %1. Try again in a few minutes.</source>
        <translation>GitHub 出现服务端故障：%1。请过几分钟再试。</translation>
    </message>
    <message>
        <source>Waiting for GitHub&apos;s rate limit</source>
        <translation>正在等待 GitHub 请求限额恢复</translation>
    </message>
    <message>
        <source>The keychain cannot be used (%1).</source>
        <translation>无法使用密钥环（%1）。</translation>
    </message>
    <message>
        <source>the keychain</source>
        <translation>密钥环</translation>
    </message>
    <message>
        <source>There is no token for %1. Set %2, run “gh auth login”, or sign in from the window.</source>
        <translation>没有 %1 的令牌。请设置 %2、运行“gh auth login”，或在窗口中登录。</translation>
    </message>
    <message>
        <source>Pull request #%1 is no longer on GitHub.</source>
        <translation>GitHub 上已没有 PR #%1。</translation>
    </message>
    <message>
        <source>The repository has no label “%1”.</source>
        <translation>仓库中没有标签“%1”。</translation>
    </message>
    <message>
        <source>The description of #%1 was edited meanwhile, so it was left alone.</source>
        <translation>#%1 的描述在此期间被编辑过，因此未作改动。</translation>
    </message>
    <message>
        <source>← better · worse →</source>
        <translation>← 更好 · 更差 →</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>波动</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>Unclassified</source>
        <translation>未分类</translation>
    </message>
    <message>
        <source>Follows the template</source>
        <translation>符合模板</translation>
    </message>
    <message>
        <source>No checks</source>
        <translation>没有检查</translation>
    </message>
    <message>
        <source>Checks pass</source>
        <translation>检查通过</translation>
    </message>
    <message>
        <source>Checks are pending</source>
        <translation>检查未完成</translation>
    </message>
    <message>
        <source>Checks fail</source>
        <translation>检查失败</translation>
    </message>
    <message>
        <source>No benchmark results</source>
        <translation>没有性能测试结果</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>CI</source>
        <translation>CI</translation>
    </message>
    <message>
        <source>Not fetched yet</source>
        <translation>尚未获取</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未读</translation>
    </message>
    <message>
        <source>Snoozed</source>
        <translation>稍后提醒</translation>
    </message>
    <message>
        <source>Waiting since %1</source>
        <translation>自 %1 起等待</translation>
    </message>
    <message>
        <source>No threads</source>
        <translation>没有讨论</translation>
    </message>
    <message>
        <source>Open threads: %1 of %2</source>
        <translation>未解决的讨论：%1/%2</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>state of a pull request</comment>
        <translation>未关闭</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>已合并</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Assigned by you, but the author has since declared something else.</source>
        <translation>由你指定，但作者此后声明了其他分类。</translation>
    </message>
    <message>
        <source>Assigned by you.</source>
        <translation>由你指定。</translation>
    </message>
    <message>
        <source>Declared in the description.</source>
        <translation>在描述中声明。</translation>
    </message>
    <message>
        <source>Taken from its labels.</source>
        <translation>取自其标签。</translation>
    </message>
    <message>
        <source>Taken from the pull request that it cherry-picks.</source>
        <translation>取自它 cherry-pick 的原 PR。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>待你处理</translation>
    </message>
    <message>
        <source>Nothing waits on you</source>
        <translation>没有待你处理的 PR</translation>
    </message>
    <message>
        <source>All open</source>
        <translation>全部未关闭</translation>
    </message>
    <message>
        <source>No pull request is open</source>
        <translation>没有未关闭的 PR</translation>
    </message>
    <message>
        <source>Ready to merge</source>
        <translation>可合并</translation>
    </message>
    <message>
        <source>Nothing is ready to merge</source>
        <translation>没有可合并的 PR</translation>
    </message>
    <message>
        <source>Needs a reviewer</source>
        <translation>缺少评审人</translation>
    </message>
    <message>
        <source>Nothing lacks a reviewer</source>
        <translation>没有缺少评审人的 PR</translation>
    </message>
    <message>
        <source>Asked for help</source>
        <translation>求助中</translation>
    </message>
    <message>
        <source>Nobody is waiting for help</source>
        <translation>没有人在等待帮助</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>已停滞</translation>
    </message>
    <message>
        <source>Nothing has waited for two weeks</source>
        <translation>没有等待满两周的 PR</translation>
    </message>
    <message>
        <source>Template problems</source>
        <translation>模板问题</translation>
    </message>
    <message>
        <source>Every description follows the template</source>
        <translation>所有描述都符合模板</translation>
    </message>
    <message>
        <source>Failing CI</source>
        <translation>CI 失败</translation>
    </message>
    <message>
        <source>No checks are failing</source>
        <translation>没有失败的检查</translation>
    </message>
    <message>
        <source>Nothing is snoozed</source>
        <translation>没有设为稍后提醒的 PR</translation>
    </message>
    <message>
        <source>No category</source>
        <translation>无类别</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>无类型</translation>
    </message>
    <message>
        <source>%1 approved</source>
        <translation>%1 已批准</translation>
    </message>
    <message>
        <source>%1 requested changes</source>
        <translation>%1 要求修改</translation>
    </message>
    <message>
        <source>%1 reviewed</source>
        <translation>%1 已评审</translation>
    </message>
    <message>
        <source>A push dismissed the approval of %1</source>
        <translation>新的推送使 %1 的批准失效</translation>
    </message>
    <message>
        <source>A push dismissed the review of %1</source>
        <translation>新的推送使 %1 的评审失效</translation>
    </message>
    <message>
        <source>%1 dismissed the approval of %2</source>
        <translation>%1 驳回了 %2 的批准</translation>
    </message>
    <message>
        <source>%1 dismissed the review of %2</source>
        <translation>%1 驳回了 %2 的评审</translation>
    </message>
    <message>
        <source>%1 closed it</source>
        <translation>%1 关闭了此 PR</translation>
    </message>
    <message>
        <source>%1 reopened it</source>
        <translation>%1 重新打开了此 PR</translation>
    </message>
    <message>
        <source>%1 merged it</source>
        <translation>%1 合并了此 PR</translation>
    </message>
    <message>
        <source>%1 force-pushed</source>
        <translation>%1 进行了强制推送</translation>
    </message>
    <message>
        <source>%1 asked %2 to review</source>
        <translation>%1 请求 %2 评审</translation>
    </message>
    <message>
        <source>%1 marked it ready for review</source>
        <translation>%1 将其标为可评审</translation>
    </message>
    <message>
        <source>%1 opened it</source>
        <translation>%1 创建了此 PR</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>文件意外结束</translation>
    </message>
    <message>
        <source>The JSON is larger than %1 MiB, which is the limit. Split the report.</source>
        <translation>JSON 超过 %1 MiB 的上限，请拆分报告。</translation>
    </message>
    <message>
        <source>The JSON ends before its first result. Download it again.</source>
        <translation>JSON 在第一条结果之前就结束了，请重新下载。</translation>
    </message>
    <message>
        <source>The JSON is damaged (%1). Download it again.</source>
        <translation>JSON 已损坏（%1），请重新下载。</translation>
    </message>
    <message>
        <source>The XML defines entities, which no test report does. Check that it is one.</source>
        <translation>该 XML 定义了实体，而测试报告不会这样做。请确认它是测试报告。</translation>
    </message>
    <message>
        <source>The XML is larger than %1 MiB, which is the limit. Split the report.</source>
        <translation>XML 超过 %1 MiB 的上限，请拆分报告。</translation>
    </message>
    <message>
        <source>The test began and never ended.</source>
        <translation>测试已开始，但一直没有结束。</translation>
    </message>
    <message>
        <source>The log unpacks to more than the limit. Unpack it yourself, and open that.</source>
        <translation>日志解压后超过大小上限。请自行解压后再打开。</translation>
    </message>
    <message>
        <source>Cannot unpack the log: %1. Free some temporary space.</source>
        <translation>无法解压日志：%1。请清理临时目录的空间。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2.</source>
        <translation>无法打开“%1”：%2。</translation>
    </message>
    <message>
        <source>Unpacking the log</source>
        <translation>正在解压日志</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Line %1 is longer than %2 MiB, which is the limit. Check that this is a log.</source>
        <translation>第 %1 行超过 %2 MiB 的长度上限。请确认这是日志文件。</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>读取失败：%1。</translation>
    </message>
    <message>
        <source>Reading results</source>
        <translation>正在读取结果</translation>
    </message>
    <message>
        <source>The archive unpacks to more than %1 GiB, which is the limit. Unpack it and open the files you need.</source>
        <translation>压缩包解压后超过 %1 GiB 的上限。请自行解压，再打开所需的文件。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than %1 times its size, which is the limit. Unpack it and open the files you need.</source>
        <translation>压缩包解压后超过原大小 %1 倍的上限。请自行解压，再打开所需的文件。</translation>
    </message>
    <message>
        <source>Archives are nested more than %1 deep, which is the limit. Unpack the outer ones first.</source>
        <translation>压缩包嵌套超过 %1 层的上限。请先解压外层。</translation>
    </message>
    <message>
        <source>The archive holds more than %1 files, which is the limit. Unpack it and open the files you need.</source>
        <translation>压缩包内的文件超过 %1 个的上限。请自行解压，再打开所需的文件。</translation>
    </message>
    <message>
        <source>The archive is damaged (%1). Download it again.</source>
        <translation>压缩包已损坏（%1），请重新下载。</translation>
    </message>
    <message>
        <source>“%1” is a folder. Name the files in it.</source>
        <translation>“%1”是目录，请指定其中的文件。</translation>
    </message>
    <message>
        <source>Cannot read “%1”. %2</source>
        <translation>无法读取“%1”。%2</translation>
    </message>
    <message>
        <source>It fails in this job in %1 pull request by another author (%2).</source>
        <translation>在其他作者的 %1 个 PR 中，它在此任务里也失败（%2）。</translation>
    </message>
    <message>
        <source>It fails in this job in %1 pull requests by other authors (%2).</source>
        <translation>在其他作者的 %1 个 PR 中，它在此任务里也失败（%2）。</translation>
    </message>
    <message>
        <source>This job has no results on %1 to compare with.</source>
        <translation>此任务在 %1 上没有可对比的结果。</translation>
    </message>
    <message>
        <source>It did not run in this job on %1 at %2.</source>
        <translation>在 %1（%2）上，此任务没有运行它。</translation>
    </message>
    <message>
        <source>It passes on %1 at %2, after a retry.</source>
        <translation>它在 %1（%2）上重试后通过。</translation>
    </message>
    <message>
        <source>It passes on %1 at %2.</source>
        <translation>它在 %1（%2）上通过。</translation>
    </message>
    <message>
        <source>It also fails in this job on %1 at %2.</source>
        <translation>在 %1（%2）上，它在此任务里也失败。</translation>
    </message>
    <message>
        <source>It fails on %1 at %2 too, but that run does not say in which cases.</source>
        <translation>它在 %1（%2）上也失败，但那次运行未指明是哪些用例。</translation>
    </message>
    <message>
        <source>It fails on %1 at %2 too, but its case %3 fails only here.</source>
        <translation>它在 %1（%2）上也失败，但用例 %3 只在这里失败。</translation>
    </message>
    <message>
        <source>This pull request changes %1.</source>
        <translation>此 PR 修改了 %1。</translation>
    </message>
    <message>
        <source>The same as the base.</source>
        <translation>与基线相同。</translation>
    </message>
    <message>
        <source>%1 % slower than the base.</source>
        <translation>比基线慢 %1%。</translation>
    </message>
    <message>
        <source>%1 % faster than the base.</source>
        <translation>比基线快 %1%。</translation>
    </message>
    <message>
        <source>%1 % higher than the base.</source>
        <translation>比基线高 %1%。</translation>
    </message>
    <message>
        <source>%1 % lower than the base.</source>
        <translation>比基线低 %1%。</translation>
    </message>
    <message>
        <source>CI graded it as worse.</source>
        <translation>CI 判定为变差。</translation>
    </message>
    <message>
        <source>CI graded it as doubtful.</source>
        <translation>CI 判定为存疑。</translation>
    </message>
    <message>
        <source>CI graded it as better.</source>
        <translation>CI 判定为变好。</translation>
    </message>
    <message>
        <source>CI graded it as unchanged.</source>
        <translation>CI 判定为持平。</translation>
    </message>
    <message>
        <source>CI could not grade it.</source>
        <translation>CI 无法判定。</translation>
    </message>
    <message>
        <source>That is within the %1 % band.</source>
        <translation>在 %1% 的容许范围内。</translation>
    </message>
    <message>
        <source>The repetitions overlap too much to be sure (p = %1).</source>
        <translation>重复测量的结果重叠过多，无法确定（p = %1）。</translation>
    </message>
    <message>
        <source>The trunk’s own recent runs swing by %1 %.</source>
        <translation>主干自身近期的运行就有 %1% 的波动。</translation>
    </message>
    <message>
        <source>The repetitions agree (p = %1).</source>
        <translation>重复测量的结果一致（p = %1）。</translation>
    </message>
    <message>
        <source>There are too few repetitions to rule out noise.</source>
        <translation>重复次数太少，无法排除噪声。</translation>
    </message>
    <message>
        <source>There is no new figure to compare.</source>
        <translation>没有可对比的新数据。</translation>
    </message>
    <message>
        <source>The base is zero, so a change has no size.</source>
        <translation>基线为零，无法计算变化幅度。</translation>
    </message>
    <message>
        <source>The base is in another unit.</source>
        <translation>基线使用了不同的单位。</translation>
    </message>
    <message>
        <source>There is no base to compare with.</source>
        <translation>没有可对比的基线。</translation>
    </message>
    <message>
        <source>%1 new failure</source>
        <translation>%1 个新增失败</translation>
    </message>
    <message>
        <source>%1 new failures</source>
        <translation>%1 个新增失败</translation>
    </message>
    <message>
        <source>%1 failure of unknown origin</source>
        <translation>%1 个原因不明的失败</translation>
    </message>
    <message>
        <source>%1 failures of unknown origin</source>
        <translation>%1 个原因不明的失败</translation>
    </message>
    <message>
        <source>%1 failed test also fails on %2</source>
        <translation>%1 个失败的测试在 %2 上也失败</translation>
    </message>
    <message>
        <source>%1 failed tests also fail on %2</source>
        <translation>%1 个失败的测试在 %2 上也失败</translation>
    </message>
    <message>
        <source>%1 also fails on %2</source>
        <translation>%1 个在 %2 上也失败</translation>
    </message>
    <message>
        <source>%1 also fail on %2</source>
        <translation>%1 个在 %2 上也失败</translation>
    </message>
    <message>
        <source>%1 failed test also fails in other pull requests</source>
        <translation>%1 个失败的测试在其他 PR 中也失败</translation>
    </message>
    <message>
        <source>%1 failed tests also fail in other pull requests</source>
        <translation>%1 个失败的测试在其他 PR 中也失败</translation>
    </message>
    <message>
        <source>%1 also fails in other pull requests</source>
        <translation>%1 个在其他 PR 中也失败</translation>
    </message>
    <message>
        <source>%1 also fail in other pull requests</source>
        <translation>%1 个在其他 PR 中也失败</translation>
    </message>
    <message>
        <source>%1 check failed</source>
        <translation>%1 项检查失败</translation>
    </message>
    <message>
        <source>%1 checks failed</source>
        <translation>%1 项检查失败</translation>
    </message>
    <message>
        <source>%1 other check failed</source>
        <translation>另有 %1 项检查失败</translation>
    </message>
    <message>
        <source>%1 other checks failed</source>
        <translation>另有 %1 项检查失败</translation>
    </message>
    <message>
        <source>%1 optional check failed</source>
        <translation>%1 项可选检查失败</translation>
    </message>
    <message>
        <source>%1 optional checks failed</source>
        <translation>%1 项可选检查失败</translation>
    </message>
    <message>
        <source>%1 check awaits approval</source>
        <translation>%1 项检查等待批准</translation>
    </message>
    <message>
        <source>%1 checks await approval</source>
        <translation>%1 项检查等待批准</translation>
    </message>
    <message>
        <source>%1 check has not finished</source>
        <translation>%1 项检查未完成</translation>
    </message>
    <message>
        <source>%1 checks have not finished</source>
        <translation>%1 项检查未完成</translation>
    </message>
    <message>
        <source>Waits for a reviewer’s approval, and then a re-run.</source>
        <translation>等待评审人批准，之后需要重跑。</translation>
    </message>
    <message>
        <source>Waits for a maintainer to allow it.</source>
        <translation>等待维护者允许运行。</translation>
    </message>
    <message>
        <source>Bypassed, so it shows nothing about the tests.</source>
        <translation>已被绕过，不能说明测试是否通过。</translation>
    </message>
    <message>
        <source>Failed, but only in tests that fail elsewhere too.</source>
        <translation>失败，但失败的测试在别处也都失败。</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>已通过。</translation>
    </message>
    <message>
        <source>Skipped.</source>
        <translation>已跳过。</translation>
    </message>
    <message>
        <source>Running.</source>
        <translation>运行中。</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>未完成。</translation>
    </message>
    <message>
        <source>Timed out.</source>
        <translation>已超时。</translation>
    </message>
    <message>
        <source>Failed.</source>
        <translation>失败。</translation>
    </message>
    <message>
        <source>%1 test passed</source>
        <translation>%1 个测试通过</translation>
    </message>
    <message>
        <source>%1 tests passed</source>
        <translation>%1 个测试通过</translation>
    </message>
    <message>
        <source>%1 check passed</source>
        <translation>%1 项检查通过</translation>
    </message>
    <message>
        <source>%1 checks passed</source>
        <translation>%1 项检查通过</translation>
    </message>
    <message>
        <source>%1 flaky test</source>
        <translation>%1 个不稳定测试</translation>
    </message>
    <message>
        <source>%1 flaky tests</source>
        <translation>%1 个不稳定测试</translation>
    </message>
    <message>
        <source>No checks have run</source>
        <translation>尚未运行任何检查</translation>
    </message>
    <message>
        <source>%1 regressed</source>
        <translation>%1 项下降</translation>
    </message>
    <message>
        <source>%1 doubtful</source>
        <translation>%1 项存疑</translation>
    </message>
    <message>
        <source>%1 improved</source>
        <translation>%1 项提升</translation>
    </message>
    <message>
        <source>%1 unchanged</source>
        <translation>%1 项持平</translation>
    </message>
    <message>
        <source>%1 not compared</source>
        <translation>%1 项未对比</translation>
    </message>
    <message>
        <source>Flaky</source>
        <translation>不稳定</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Also on %1</source>
        <translation>%1 上也失败</translation>
    </message>
    <message>
        <source>Widespread</source>
        <translation>普遍失败</translation>
    </message>
    <message>
        <source>Unknown origin</source>
        <translation>原因不明</translation>
    </message>
    <message>
        <source>Regressed</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Improved</source>
        <translation>提升</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未对比</translation>
    </message>
    <message>
        <source>It has the approvals that it needs</source>
        <translation>已获得所需的批准</translation>
    </message>
    <message>
        <source>It needs more approvals</source>
        <translation>还需要更多批准</translation>
    </message>
    <message>
        <source>Coverage is high enough</source>
        <translation>覆盖率达标</translation>
    </message>
    <message>
        <source>Tests cover too little of the change</source>
        <translation>测试对改动的覆盖不足</translation>
    </message>
    <message>
        <source>The description follows the template</source>
        <translation>描述符合模板</translation>
    </message>
    <message>
        <source>The description does not follow the template</source>
        <translation>描述不符合模板</translation>
    </message>
    <message>
        <source>The model benchmark passed</source>
        <translation>模型性能测试通过</translation>
    </message>
    <message>
        <source>The model benchmark failed</source>
        <translation>模型性能测试失败</translation>
    </message>
    <message>
        <source>The build passed</source>
        <translation>构建通过</translation>
    </message>
    <message>
        <source>The build failed</source>
        <translation>构建失败</translation>
    </message>
    <message>
        <source>%1 must approve.</source>
        <translation>需要 %1 批准。</translation>
    </message>
    <message>
        <source>One of these must approve: %1.</source>
        <translation>需要其中一人批准：%1。</translation>
    </message>
    <message>
        <source>Its results have not been collected yet.</source>
        <translation>尚未收集其结果。</translation>
    </message>
    <message>
        <source>Only part of its results could be read.</source>
        <translation>只能读取其部分结果。</translation>
    </message>
    <message>
        <source>It has no log until it finishes.</source>
        <translation>运行结束后才有日志。</translation>
    </message>
    <message>
        <source>Its log has expired.</source>
        <translation>其日志已过期。</translation>
    </message>
    <message>
        <source>GitHub has no log for it.</source>
        <translation>GitHub 上没有其日志。</translation>
    </message>
    <message>
        <source>Its results could not be read.</source>
        <translation>无法读取其结果。</translation>
    </message>
    <message>
        <source>It ran outside GitHub Actions, so its log is at its link.</source>
        <translation>它不在 GitHub Actions 上运行，请通过其链接查看日志。</translation>
    </message>
    <message>
        <source>Line %1: a quotation mark is never closed. The file may be cut short.</source>
        <translation>第 %1 行：引号未闭合，文件可能不完整。</translation>
    </message>
    <message>
        <source>This is a workbook. Save the sheet as CSV, and use that file.</source>
        <translation>这是工作簿文件。请将工作表另存为 CSV 后再使用。</translation>
    </message>
    <message>
        <source>No row names the column “%1”. Add a header row that does.</source>
        <translation>没有任何一行包含列名“%1”，请添加含该列名的表头行。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未列入</translation>
    </message>
    <message>
        <source>Reverted in this range</source>
        <translation>在此范围内被回退</translation>
    </message>
    <message>
        <source>Reverts of those</source>
        <translation>对应的回退</translation>
    </message>
    <message>
        <source>Already released</source>
        <translation>已发布</translation>
    </message>
    <message>
        <source>Excluded by you</source>
        <translation>被你排除</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>未关闭</translation>
    </message>
    <message>
        <source>Closed or merged</source>
        <translation>已关闭或已合并</translation>
    </message>
    <message>
        <source>Open, or closed without a merge</source>
        <translation>未合并（无论是否已关闭）</translation>
    </message>
    <message>
        <source>In any state</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>A draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Changed since you last looked</source>
        <translation>你上次查看后有变化</translation>
    </message>
    <message>
        <source>Snoozed by you</source>
        <translation>被你设为稍后提醒</translation>
    </message>
    <message>
        <source>Opened by a bot</source>
        <translation>由机器人创建</translation>
    </message>
    <message>
        <source>The author changed a class after you assigned one</source>
        <translation>你指定分类后，作者又作了更改</translation>
    </message>
    <message>
        <source>A template error or warning</source>
        <translation>模板错误或警告</translation>
    </message>
    <message>
        <source>A template error</source>
        <translation>模板错误</translation>
    </message>
    <message>
        <source>A template warning</source>
        <translation>模板警告</translation>
    </message>
    <message>
        <source>An open discussion</source>
        <translation>未解决的讨论</translation>
    </message>
    <message>
        <source>Promised work that is not ticked off</source>
        <translation>已承诺但未标为完成的工作</translation>
    </message>
    <message>
        <source>A merge conflict</source>
        <translation>合并冲突</translation>
    </message>
    <message>
        <source>A test that it broke</source>
        <translation>由它导致失败的测试</translation>
    </message>
    <message>
        <source>Benchmark results</source>
        <translation>性能测试结果</translation>
    </message>
    <message>
        <source>A benchmark that got worse</source>
        <translation>变差的性能测试</translation>
    </message>
    <message>
        <source>A benchmark that got better</source>
        <translation>变好的性能测试</translation>
    </message>
    <message>
        <source>A suggested class</source>
        <translation>建议的分类</translation>
    </message>
    <message>
        <source>A declared class that looks wrong</source>
        <translation>疑似声明有误的分类</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Who must act next</source>
        <translation>接下来该谁处理</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write %2:2025-06-30, %2:&gt;=2025-06 or %2:2025-01-01..2025-06-30.</source>
        <translation>“%1”不是日期。请写成 %2:2025-06-30、%2:&gt;=2025-06 或 %2:2025-01-01..2025-06-30。</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>In the last week</source>
        <translation>最近一周</translation>
    </message>
    <message>
        <source>More than a month ago</source>
        <translation>一个多月以前</translation>
    </message>
    <message>
        <source>“%1” is not a length of time. Write waiting:&gt;3d, waiting:&lt;12h or waiting:1w..2w.</source>
        <translation>“%1”不是时长。请写成 waiting:&gt;3d、waiting:&lt;12h 或 waiting:1w..2w。</translation>
    </message>
    <message>
        <source>What it has</source>
        <translation>包含什么</translation>
    </message>
    <message>
        <source>What it lacks</source>
        <translation>缺少什么</translation>
    </message>
    <message>
        <source>State of the checks</source>
        <translation>检查状态</translation>
    </message>
    <message>
        <source>Who opened it</source>
        <translation>创建者</translation>
    </message>
    <message>
        <source>Who has reviewed it</source>
        <translation>谁评审过</translation>
    </message>
    <message>
        <source>Who is asked to review it</source>
        <translation>请求了谁评审</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Branch that it goes into</source>
        <translation>目标分支</translation>
    </message>
    <message>
        <source>Folder, file name or glob that it changes</source>
        <translation>改动的目录、文件名或通配符</translation>
    </message>
    <message>
        <source>Operator that it touches, breaks or slows</source>
        <translation>改动、破坏或拖慢的算子</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>等待原因</translation>
    </message>
    <message>
        <source>How long it has waited</source>
        <translation>等待时长</translation>
    </message>
    <message>
        <source>Template rule that it breaks</source>
        <translation>违反的模板规则</translation>
    </message>
    <message>
        <source>When it was opened</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>When it last changed</source>
        <translation>最后更新时间</translation>
    </message>
    <message>
        <source>When it was merged</source>
        <translation>合并时间</translation>
    </message>
    <message>
        <source>When it was closed or merged</source>
        <translation>关闭或合并时间</translation>
    </message>
    <message>
        <source>This repository has no values for “%1:”. A profile can name some.</source>
        <translation>此仓库的“%1:”没有可选值，可在配置文件中定义。</translation>
    </message>
    <message>
        <source>“%1” is not a value of “%2:”. Did you mean %3?</source>
        <translation>“%1”不是“%2:”的可选值。你是想用 %3 吗？</translation>
    </message>
    <message>
        <source>There is no qualifier “%1:”. Did you mean “%2:”? To search for the text, put it in quotes.</source>
        <translation>没有限定符“%1:”。你是想用“%2:”吗？如要搜索这段文字，请加上英文引号。</translation>
    </message>
    <message>
        <source>“%1:” needs a value, with no space before it.</source>
        <translation>“%1:”后面需要紧跟一个值，中间不能有空格。</translation>
    </message>
    <message>
        <source>A query may have at most %1 characters.</source>
        <translation>查询最多只能有 %1 个字符。</translation>
    </message>
    <message>
        <source>A query may have at most %1 words and values.</source>
        <translation>查询最多只能有 %1 个词和值。</translation>
    </message>
    <message>
        <source>Show all…</source>
        <translation>显示全部…</translation>
    </message>
    <message>
        <source>Suggested change: remove these lines</source>
        <translation>修改建议：删除这些行</translation>
    </message>
    <message>
        <source>Suggested change</source>
        <translation>修改建议</translation>
    </message>
    <message>
        <source>[Image: %1]</source>
        <translation>[图片：%1]</translation>
    </message>
    <message>
        <source>[Image]</source>
        <translation>[图片]</translation>
    </message>
    <message>
        <source>The text is empty. Write something first.</source>
        <translation>内容为空，请先输入内容。</translation>
    </message>
    <message>
        <source>GitHub takes at most 65,536 characters. Shorten the text.</source>
        <translation>GitHub 最多接受 65,536 个字符，请缩短内容。</translation>
    </message>
    <message>
        <source>GitHub does not let you reply here. The conversation may be locked.</source>
        <translation>GitHub 不允许你在这里回复，对话可能已被锁定。</translation>
    </message>
    <message>
        <source>Only the author and people with write access can resolve or reopen a thread.</source>
        <translation>只有作者和有写入权限的人才能解决或重新打开讨论。</translation>
    </message>
    <message>
        <source>A closed pull request takes no approval or request for changes.</source>
        <translation>已关闭的 PR 不能批准或要求修改。</translation>
    </message>
    <message>
        <source>You cannot approve your own pull request, or request changes to it.</source>
        <translation>你不能批准自己的 PR，也不能对其要求修改。</translation>
    </message>
    <message>
        <source>%1 promised to do it later.</source>
        <translation>%1 承诺后续处理。</translation>
    </message>
    <message>
        <source>%1 allowed it to be done later.</source>
        <translation>%1 同意后续再处理。</translation>
    </message>
    <message>
        <source>It is resolved on GitHub.</source>
        <translation>已在 GitHub 上解决。</translation>
    </message>
    <message>
        <source>%1 resolved it on GitHub.</source>
        <translation>%1 已在 GitHub 上将其解决。</translation>
    </message>
    <message>
        <source>%1 says that it is done.</source>
        <translation>%1 表示已完成。</translation>
    </message>
    <message>
        <source>%1 answered.</source>
        <translation>%1 已回复。</translation>
    </message>
    <message>
        <source>It is the author’s own note.</source>
        <translation>这是作者自己的备注。</translation>
    </message>
    <message>
        <source>%1 withdrew it.</source>
        <translation>%1 已撤回。</translation>
    </message>
    <message>
        <source>%1 had the last word, and agreed.</source>
        <translation>%1 最后发言，并表示同意。</translation>
    </message>
    <message>
        <source>%1 approved after the author answered.</source>
        <translation>%1 在作者回复后已批准。</translation>
    </message>
    <message>
        <source>%1 approved after the code changed.</source>
        <translation>%1 在代码修改后已批准。</translation>
    </message>
    <message>
        <source>You set this state. It holds until someone writes again.</source>
        <translation>此状态由你设置，在有人再次发言前保持不变。</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>后续处理</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>已了结</translation>
    </message>
    <message>
        <source>Awaiting author</source>
        <translation>等待作者</translation>
    </message>
    <message>
        <source>Claimed done</source>
        <translation>称已完成</translation>
    </message>
    <message>
        <source>Awaiting reviewer</source>
        <translation>等待评审人</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>still a draft</source>
        <translation>仍是草稿</translation>
    </message>
    <message>
        <source>merge conflict</source>
        <translation>合并冲突</translation>
    </message>
    <message>
        <source>asked for help with CI</source>
        <translation>就 CI 问题求助</translation>
    </message>
    <message>
        <source>CI fails for other reasons</source>
        <translation>CI 因无关原因失败</translation>
    </message>
    <message>
        <source>CI needs permission to run</source>
        <translation>CI 需要授权才能运行</translation>
    </message>
    <message>
        <source>team review requested</source>
        <translation>已请求团队评审</translation>
    </message>
    <message>
        <source>review requested</source>
        <translation>已请求评审</translation>
    </message>
    <message>
        <source>a push dismissed the approval</source>
        <translation>新的推送使批准失效</translation>
    </message>
    <message>
        <source>approved, gate needs a re-run</source>
        <translation>已批准，门禁需重跑</translation>
    </message>
    <message>
        <source>a gate needs approval</source>
        <translation>门禁需要批准</translation>
    </message>
    <message>
        <source>reviewed, not yet approved</source>
        <translation>已评审，尚未批准</translation>
    </message>
    <message>
        <source>needs a reviewer</source>
        <translation>缺少评审人</translation>
    </message>
    <message>
        <source>checks have not finished</source>
        <translation>检查未完成</translation>
    </message>
    <message>
        <source>checks are too old</source>
        <translation>检查已过期</translation>
    </message>
    <message>
        <source>ready to merge</source>
        <translation>可合并</translation>
    </message>
    <message>
        <source>not fetched yet</source>
        <translation>尚未获取</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>评审人</translation>
    </message>
    <message>
        <source>Maintainer</source>
        <translation>维护者</translation>
    </message>
    <message>
        <source>Waits on nobody</source>
        <translation>无需任何人处理</translation>
    </message>
    <message>
        <source>Waits on the author: %1</source>
        <translation>等待作者：%1</translation>
    </message>
    <message>
        <source>Waits on a reviewer: %1</source>
        <translation>等待评审人：%1</translation>
    </message>
    <message>
        <source>Waits on a maintainer: %1</source>
        <translation>等待维护者：%1</translation>
    </message>
    <message>
        <source>Waits on %1: %2</source>
        <translation>等待 %1：%2</translation>
    </message>
    <message>
        <source>1–4 weeks</source>
        <translation>1–4 周</translation>
    </message>
    <message>
        <source>1–3 months</source>
        <translation>1–3 个月</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>更久</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Week of %1</source>
        <translation>%1 当周</translation>
    </message>
    <message>
        <source>No problem</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>“%1” is empty.</source>
        <translation>“%1”为空。</translation>
    </message>
    <message>
        <source>“%1” is empty. Choose from: %2.</source>
        <translation>“%1”为空。可选值：%2。</translation>
    </message>
    <message>
        <source>The section “%1” is missing.</source>
        <translation>缺少“%1”小节。</translation>
    </message>
    <message>
        <source>There is text above “%1”, where the template starts.</source>
        <translation>模板应从“%1”开始，但其上方还有文字。</translation>
    </message>
    <message>
        <source>The checker trips on the comments or blanks above “%1”.</source>
        <translation>“%1”上方的注释或空白会导致检查脚本误判。</translation>
    </message>
    <message>
        <source>“%1” must come before “%2”.</source>
        <translation>“%1”必须位于“%2”之前。</translation>
    </message>
    <message>
        <source>A section that the template lacks must come after “%1”.</source>
        <translation>模板之外的小节必须位于“%1”之后。</translation>
    </message>
    <message>
        <source>The heading “%1” must be written “%2”.</source>
        <translation>标题“%1”必须写成“%2”。</translation>
    </message>
    <message>
        <source>The description is only a ticket number. Say what changes, and why.</source>
        <translation>描述里只有一个工单号。请说明改了什么，以及为什么改。</translation>
    </message>
    <message>
        <source>The description only repeats the title. Say what changes, and why.</source>
        <translation>描述只是重复了标题。请说明改了什么，以及为什么改。</translation>
    </message>
    <message>
        <source>The checker takes any “%1” below “%2” for the answer, and then waits for approvals.</source>
        <translation>检查脚本会把“%2”下方出现的任何“%1”当作答案，进而要求批准。</translation>
    </message>
    <message>
        <source>“%1” takes bare values, separated by ASCII commas. Write “%2” and nothing else.</source>
        <translation>“%1”只能填写可选值本身，并用英文逗号分隔。请只写“%2”。</translation>
    </message>
    <message>
        <source>“%1” is not a value of “%2”. The nearest is “%3”.</source>
        <translation>“%1”不是“%2”的可选值，最接近的是“%3”。</translation>
    </message>
    <message>
        <source>“%1” is not a value of “%2”. Write “%3”.</source>
        <translation>“%1”不是“%2”的可选值，请写成“%3”。</translation>
    </message>
    <message>
        <source>A pull request to %1 must name its original as “%2NUMBER”.</source>
        <translation>合入 %1 的 PR 必须以“%2编号”的形式注明原 PR。</translation>
    </message>
    <message>
        <source>This is an older template. The headings are now: %1.</source>
        <translation>这是旧版模板。现在的标题为：%1。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>无法创建目录 %1。</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of prdesk, and was left untouched. Update prdesk to open it.</source>
        <translation>%1 由更新版本的 prdesk 写入，未对其作任何改动。请升级 prdesk 后再打开。</translation>
    </message>
    <message>
        <source>The cache %1 is damaged. Start prdesk again to rebuild it; your own data is kept.</source>
        <translation>缓存 %1 已损坏。重新启动 prdesk 即可重建，你自己的数据会保留。</translation>
    </message>
    <message>
        <source>%1 is damaged. Restore it from a backup, or move it away to start afresh.</source>
        <translation>%1 已损坏。请从备份恢复，或将其移走以重新开始。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space and try again.</source>
        <translation>%1 所在的磁盘已满，请释放空间后重试。</translation>
    </message>
    <message>
        <source>Another program keeps %1 locked. Close it and try again.</source>
        <translation>%1 被另一个程序锁定，请关闭该程序后重试。</translation>
    </message>
    <message>
        <source>Cannot use %1 (%2). Check that the disk has room and the folder is writable.</source>
        <translation>无法使用 %1（%2）。请确认磁盘空间充足且目录可写。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is a folder. Name a file.</source>
        <translation>%1 是目录，请指定文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 超过 %2 的大小上限。</translation>
    </message>
    <message>
        <source>Cannot write the settings to %1.</source>
        <translation>无法将设置写入 %1。</translation>
    </message>
    <message>
        <source>“%1” must be between %2 and %3.</source>
        <translation>“%1”必须介于 %2 和 %3 之间。</translation>
    </message>
    <message>
        <source>Each pattern must capture the operator, as in (?&lt;op&gt;\w+).</source>
        <translation>每个正则表达式都必须捕获算子，例如 (?&lt;op&gt;\w+)。</translation>
    </message>
    <message>
        <source>A backend needs a name.</source>
        <translation>后端需要名称。</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1”不是以下值之一：%2。</translation>
    </message>
    <message>
        <source>“%1” needs a pattern with the group (?&lt;%2&gt;…).</source>
        <translation>“%1”需要带有分组 (?&lt;%2&gt;…) 的正则表达式。</translation>
    </message>
    <message>
        <source>A category or type needs a “name”.</source>
        <translation>类别或类型需要“name”。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>Cannot read the profile %1: %2.</source>
        <translation>无法读取配置文件 %1：%2。</translation>
    </message>
    <message>
        <source>The profile %1 is larger than 1 MB.</source>
        <translation>配置文件 %1 超过 1 MB。</translation>
    </message>
    <message>
        <source>“include” takes file names.</source>
        <translation>“include”的值应为文件名。</translation>
    </message>
    <message>
        <source>These profiles include each other.</source>
        <translation>这些配置文件相互包含。</translation>
    </message>
    <message>
        <source>There is no profile “%1” beside this file or built in.</source>
        <translation>此文件所在目录和内置配置中都没有“%1”。</translation>
    </message>
    <message>
        <source>Unknown key “%1”. Did you mean “%2”?</source>
        <translation>未知的键“%1”。你是想用“%2”吗？</translation>
    </message>
    <message>
        <source>“%1” must be %2.</source>
        <translation>“%1”必须是%2。</translation>
    </message>
    <message>
        <source>Not a regular expression: %1.</source>
        <translation>不是有效的正则表达式：%1。</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>a date such as 2024-04-02, without quotes</source>
        <translation>不带引号的日期，例如 2024-04-02</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>A section needs a “heading” with a word in it.</source>
        <translation>小节需要含有文字的“heading”。</translation>
    </message>
    <message>
        <source>“role” must be one of: %1.</source>
        <translation>“role”必须是以下值之一：%1。</translation>
    </message>
    <message>
        <source>A generation of the template needs “sections”.</source>
        <translation>每一版模板都需要“sections”。</translation>
    </message>
    <message>
        <source>A generation of the template needs the day “from” which it was used.</source>
        <translation>每一版模板都需要启用日期“from”。</translation>
    </message>
    <message>
        <source>Collecting CI results</source>
        <translation>正在收集 CI 结果</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check its permissions and the free space.</source>
        <translation>无法写入 %1，请检查其权限和剩余空间。</translation>
    </message>
    <message>
        <source>It failed, and then passed on a retry in the same job.</source>
        <translation>先失败，随后在同一任务中重试通过。</translation>
    </message>
    <message>
        <source>It failed, and then passed when the job was re-run.</source>
        <translation>先失败，重跑任务后通过。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>The artifact “%1” was not read. %2</source>
        <translation>未读取产物“%1”。%2</translation>
    </message>
    <message>
        <source>The demo could not write %1: %2</source>
        <translation>演示无法写入 %1：%2</translation>
    </message>
    <message>
        <source>The demo cannot carry out “%1”.</source>
        <translation>演示无法执行“%1”。</translation>
    </message>
    <message>
        <source>The demo needs a temporary folder: %1</source>
        <translation>演示需要临时目录：%1</translation>
    </message>
    <message>
        <source>Some pull requests from %1 to %2 are not in the cache. Fetch the range once while online.</source>
        <translation>从 %1 到 %2 的部分 PR 不在缓存中，请联网获取一次该范围。</translation>
    </message>
    <message>
        <source>%1 has no tag, branch or commit “%2”.</source>
        <translation>%1 中没有名为“%2”的 tag、分支或提交。</translation>
    </message>
    <message>
        <source>The nearest is “%1”.</source>
        <translation>最接近的是“%1”。</translation>
    </message>
    <message>
        <source>The range from %1 to %2 could not be fetched whole, so there are no notes. %3</source>
        <translation>未能完整获取从 %1 到 %2 的范围，因此无法生成发布说明。%3</translation>
    </message>
    <message>
        <source>The range from %1 to %2 has not been fetched yet. Fetch it once while online.</source>
        <translation>尚未获取从 %1 到 %2 的范围，请联网获取一次。</translation>
    </message>
    <message>
        <source>The range is empty: %1 and %2 are the same commit.</source>
        <translation>范围为空：%1 和 %2 是同一个提交。</translation>
    </message>
    <message>
        <source>The range is reversed: %1 already holds all of %2. Swap the two.</source>
        <translation>范围反了：%1 已包含 %2 的全部内容。请对调两者。</translation>
    </message>
    <message>
        <source>The outbox has no write %1.</source>
        <translation>发件箱中没有写操作 %1。</translation>
    </message>
    <message>
        <source>Reply on #%1</source>
        <translation>在 #%1 中回复</translation>
    </message>
    <message>
        <source>Resolve a thread on #%1</source>
        <translation>解决 #%1 中的讨论</translation>
    </message>
    <message>
        <source>Unresolve a thread on #%1</source>
        <translation>重新打开 #%1 中的讨论</translation>
    </message>
    <message>
        <source>Comment on #%1</source>
        <translation>评论 #%1</translation>
    </message>
    <message>
        <source>Start a thread on #%1</source>
        <translation>在 #%1 中发起讨论</translation>
    </message>
    <message>
        <source>Request changes on #%1</source>
        <translation>要求修改 #%1</translation>
    </message>
    <message>
        <source>Approve #%1</source>
        <translation>批准 #%1</translation>
    </message>
    <message>
        <source>Review #%1</source>
        <translation>评审 #%1</translation>
    </message>
    <message>
        <source>Add %1 to #%2</source>
        <translation>为 #%2 添加 %1</translation>
    </message>
    <message>
        <source>Remove %1 from #%2</source>
        <translation>从 #%2 移除 %1</translation>
    </message>
    <message>
        <source>Create the label %1</source>
        <translation>创建标签 %1</translation>
    </message>
    <message>
        <source>Edit the description of #%1</source>
        <translation>编辑 #%1 的描述</translation>
    </message>
    <message>
        <source>Re-run failed jobs of #%1</source>
        <translation>重跑 #%1 中失败的任务</translation>
    </message>
    <message>
        <source>Waiting %1 for GitHub&apos;s limit on writes</source>
        <translation>受 GitHub 写入频率限制，需等待 %1</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>正在发送</translation>
    </message>
    <message>
        <source>Cannot create %1. Check that the disk has room and the folder is writable.</source>
        <translation>无法创建 %1。请确认磁盘空间充足且目录可写。</translation>
    </message>
    <message>
        <source>Waiting for another prdesk to finish sending</source>
        <translation>正在等待另一个 prdesk 发送完毕</translation>
    </message>
    <message>
        <source>Pull request #%1 is not in the cache. Check the number, or sync first.</source>
        <translation>缓存中没有 PR #%1。请检查编号，或先同步。</translation>
    </message>
    <message>
        <source>No cached pull request has a discussion “%1”. “prdesk show N” lists the ids.</source>
        <translation>缓存的 PR 中没有讨论“%1”。“prdesk show N”可列出讨论 ID。</translation>
    </message>
    <message>
        <source>Checking pull requests</source>
        <translation>正在检查 PR</translation>
    </message>
    <message>
        <source>Cannot read the standard input: %1.</source>
        <translation>无法读取标准输入：%1。</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 项失败</translation>
    </message>
    <message>
        <source>%1 flaky</source>
        <translation>%1 项不稳定</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 项跳过</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 项通过</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>“%1” is empty. Check that the job wrote it.</source>
        <translation>“%1”是空的，请确认任务已写入该文件。</translation>
    </message>
    <message>
        <source>“%1” holds no results in a known format. Give a job log, a test report, benchmark output or an archive of them.</source>
        <translation>“%1”中没有已知格式的结果。请提供任务日志、测试报告、性能测试输出或其压缩包。</translation>
    </message>
    <message>
        <source>“%1” holds no benchmarks. Give two files of benchmark results.</source>
        <translation>“%1”中没有性能测试。请提供两个性能测试结果文件。</translation>
    </message>
    <message>
        <source>The job skipped its work</source>
        <translation>该任务跳过了实际工作</translation>
    </message>
    <message>
        <source>No tests, benchmarks or gates</source>
        <translation>没有测试、性能测试或门禁</translation>
    </message>
    <message>
        <source>“%1” is cut short or damaged, so its results are partial. Download it again once its job has finished.</source>
        <translation>“%1”不完整或已损坏，因此只有部分结果。请在任务结束后重新下载。</translation>
    </message>
    <message>
        <source>“%1” is not a discussion. “prdesk show %2” lists them.</source>
        <translation>“%1”不是讨论。“prdesk show %2”可列出讨论。</translation>
    </message>
    <message>
        <source>%1 It is kept in the outbox; “prdesk outbox --send” sends it.</source>
        <translation>%1已保留在发件箱中，可用“prdesk outbox --send”发送。</translation>
    </message>
    <message>
        <source>%1 It is kept in the outbox.</source>
        <translation>%1已保留在发件箱中。</translation>
    </message>
    <message>
        <source>It was discarded from the outbox before it was sent.</source>
        <translation>它在发送前已从发件箱中丢弃。</translation>
    </message>
    <message>
        <source>Fetching pull requests</source>
        <translation>正在获取 PR</translation>
    </message>
    <message>
        <source>History is paused, to leave some of GitHub&apos;s hourly budget for other work.</source>
        <translation>已暂停获取历史，以便为其他操作留出 GitHub 每小时的请求限额。</translation>
    </message>
    <message>
        <source>Looking for deleted pull requests</source>
        <translation>正在查找已删除的 PR</translation>
    </message>
    <message>
        <source>Fetching history</source>
        <translation>正在获取历史</translation>
    </message>
    <message>
        <source>Looking for changes</source>
        <translation>正在检查变化</translation>
    </message>
    <message>
        <source>The cache was damaged, so it was set aside. A sync rebuilds it; your own data is kept.</source>
        <translation>缓存已损坏，已将其移到一旁。同步即可重建，你自己的数据会保留。</translation>
    </message>
    <message>
        <source>They appear here when a job prints or uploads them.</source>
        <translation>任务输出或上传结果后，会显示在这里。</translation>
    </message>
    <message>
        <source>%1 ran, and reported no figures.</source>
        <translation>%1 已运行，但未报告任何数据。</translation>
    </message>
    <message>
        <source>Open in browser</source>
        <translation>在浏览器中打开</translation>
    </message>
    <message>
        <source>Filter benchmarks</source>
        <translation>筛选性能测试</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
    <message>
        <source>The shaded band is ±%1 %. Whiskers show the spread of the repetitions.</source>
        <translation>阴影区域为 ±%1%，误差线表示重复测量的波动范围。</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>从 %1 到 %2。</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 项等待中</translation>
    </message>
    <message>
        <source>%1 unfinished</source>
        <translation>%1 项未完成</translation>
    </message>
    <message>
        <source>Required checks</source>
        <translation>必需检查</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Optional checks</source>
        <translation>可选检查</translation>
    </message>
    <message>
        <source>General</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Show %1 more</source>
        <translation>再显示 %1 项</translation>
    </message>
    <message>
        <source>Open the log of %1</source>
        <translation>打开 %1 的日志</translation>
    </message>
    <message>
        <source>Open %1 in the browser</source>
        <translation>在浏览器中打开 %1</translation>
    </message>
    <message>
        <source>Output of the test</source>
        <translation>测试输出</translation>
    </message>
    <message>
        <source>Failing cases: %1, and %2 more</source>
        <translation>失败的用例：%1，及另外 %2 个</translation>
    </message>
    <message>
        <source>Failing case: %1</source>
        <translation>失败的用例：%1</translation>
    </message>
    <message>
        <source>Failing cases: %1</source>
        <translation>失败的用例：%1</translation>
    </message>
    <message>
        <source>Show more failures</source>
        <translation>显示更多失败项</translation>
    </message>
    <message>
        <source>Copy the command that runs it locally</source>
        <translation>复制本地运行命令</translation>
    </message>
    <message>
        <source>Full log</source>
        <translation>完整日志</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Summing up the results…</source>
        <translation>正在汇总结果…</translation>
    </message>
    <message>
        <source>Tests that fail most widely</source>
        <translation>失败范围最广的测试</translation>
    </message>
    <message>
        <source>No failed test has been seen.</source>
        <translation>未发现失败的测试。</translation>
    </message>
    <message>
        <source>Flakiest tests</source>
        <translation>最不稳定的测试</translation>
    </message>
    <message>
        <source>No test has failed and then passed.</source>
        <translation>没有先失败后通过的测试。</translation>
    </message>
    <message>
        <source>Failures by backend</source>
        <translation>各后端的失败</translation>
    </message>
    <message>
        <source>Regressions by operator</source>
        <translation>各算子的性能下降</translation>
    </message>
    <message>
        <source>No regression has been seen.</source>
        <translation>未发现性能下降。</translation>
    </message>
    <message>
        <source>From the results collected for open pull requests. Choose a row to list its pull requests.</source>
        <translation>数据来自已收集的未关闭 PR 的结果。选择一行可列出相关 PR。</translation>
    </message>
    <message>
        <source>The results could not be read</source>
        <translation>无法读取结果</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>also on the base branch</source>
        <translation>目标分支上也失败</translation>
    </message>
    <message>
        <source>up to %1 % worse</source>
        <translation>最多下降 %1%</translation>
    </message>
    <message>
        <source>No failures or regressions have been collected</source>
        <translation>尚未收集到失败或性能下降</translation>
    </message>
    <message>
        <source>Results are collected after each sync, for the pull requests that were active lately.</source>
        <translation>每次同步后，会收集近期活跃 PR 的结果。</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>立即同步</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>CI health</source>
        <translation>CI 健康度</translation>
    </message>
    <message>
        <source>No test ran</source>
        <translation>未运行测试</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>暂无结果</translation>
    </message>
    <message>
        <source>Skipped: %1 of %2</source>
        <translation>跳过：%1/%2</translation>
    </message>
    <message>
        <source>Passed: %1 of %2</source>
        <translation>通过：%1/%2</translation>
    </message>
    <message>
        <source>Flaky: %1 of %2</source>
        <translation>不稳定：%1/%2</translation>
    </message>
    <message>
        <source>Failing here and elsewhere: %1 of %2</source>
        <translation>此处和别处都失败：%1/%2</translation>
    </message>
    <message>
        <source>Failing, of unknown origin: %1 of %2</source>
        <translation>失败，原因不明：%1/%2</translation>
    </message>
    <message>
        <source>Newly failing: %1 of %2</source>
        <translation>新增失败：%1/%2</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>有改动</translation>
    </message>
    <message>
        <source>Tests by operator and backend</source>
        <translation>各算子和后端的测试</translation>
    </message>
    <message>
        <source>Show fewer operators</source>
        <translation>收起算子</translation>
    </message>
    <message>
        <source>Show all %1 operators</source>
        <translation>显示全部 %1 个算子</translation>
    </message>
    <message>
        <source>Top %1 of %2</source>
        <translation>前 %1 项，共 %2 项</translation>
    </message>
    <message>
        <source>Re-run failed jobs</source>
        <translation>重跑失败的任务</translation>
    </message>
    <message>
        <source>No job of GitHub Actions has failed.</source>
        <translation>没有失败的 GitHub Actions 任务。</translation>
    </message>
    <message>
        <source>Re-running jobs needs write access to the repository.</source>
        <translation>重跑任务需要仓库的写入权限。</translation>
    </message>
    <message>
        <source>GitHub re-runs a workflow only once all its jobs have ended.</source>
        <translation>工作流的所有任务结束后，GitHub 才能重跑。</translation>
    </message>
    <message>
        <source>The re-run is waiting in the outbox.</source>
        <translation>重跑请求正在发件箱中等待发送。</translation>
    </message>
    <message>
        <source>The checks have not been fetched yet</source>
        <translation>尚未获取检查</translation>
    </message>
    <message>
        <source>They appear here as soon as GitHub can be reached.</source>
        <translation>连上 GitHub 后会立即显示在这里。</translation>
    </message>
    <message>
        <source>GitHub starts no checks while a pull request has a merge conflict.</source>
        <translation>PR 存在合并冲突时，GitHub 不会启动检查。</translation>
    </message>
    <message>
        <source>Results appear here once CI starts on the head commit.</source>
        <translation>CI 在最新提交上启动后，结果会显示在这里。</translation>
    </message>
    <message>
        <source>Fetching the log of %1</source>
        <translation>正在获取 %1 的日志</translation>
    </message>
    <message>
        <source>The log of %1 could not be fetched. %2</source>
        <translation>无法获取 %1 的日志。%2</translation>
    </message>
    <message>
        <source>Absolute difference</source>
        <translation>绝对误差</translation>
    </message>
    <message>
        <source>Relative difference</source>
        <translation>相对误差</translation>
    </message>
    <message>
        <source>Gradient difference</source>
        <translation>梯度误差</translation>
    </message>
    <message>
        <source>Wrong elements</source>
        <translation>不匹配的元素</translation>
    </message>
    <message>
        <source>%1 of %2 (%3 %)</source>
        <translation>%1/%2（%3%）</translation>
    </message>
    <message>
        <source>%1, where %2 is allowed</source>
        <translation>%1，容差为 %2</translation>
    </message>
    <message>
        <source>History of the benchmark</source>
        <translation>性能测试历史</translation>
    </message>
    <message>
        <source>%1 in this pull request</source>
        <translation>此 PR 中为 %1</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1（%2，%3）</translation>
    </message>
    <message>
        <source>No recent runs on %1</source>
        <translation>%1 上近期没有运行记录</translation>
    </message>
    <message>
        <source>This PR</source>
        <translation>此 PR</translation>
    </message>
    <message>
        <source>%1 run on %2</source>
        <translation>%2 上的 %1 次运行</translation>
    </message>
    <message>
        <source>%1 runs on %2</source>
        <translation>%2 上的 %1 次运行</translation>
    </message>
    <message>
        <source>No open pull request matches the query.</source>
        <translation>没有符合查询的未关闭 PR。</translation>
    </message>
    <message>
        <source>Nothing waits on a reviewer.</source>
        <translation>没有等待评审人的 PR。</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>未关闭</translation>
    </message>
    <message>
        <source>Whose turn</source>
        <translation>待谁处理</translation>
    </message>
    <message>
        <source>Reviewer load</source>
        <translation>评审人负载</translation>
    </message>
    <message>
        <source>Opened and merged</source>
        <translation>新建与合并</translation>
    </message>
    <message>
        <source>Template compliance</source>
        <translation>模板合规情况</translation>
    </message>
    <message>
        <source>Categories and types</source>
        <translation>类别与类型</translation>
    </message>
    <message>
        <source>open, by age</source>
        <translation>未关闭的 PR，按创建时长</translation>
    </message>
    <message>
        <source>by week</source>
        <translation>按周</translation>
    </message>
    <message>
        <source>by week opened</source>
        <translation>按创建周</translation>
    </message>
    <message>
        <source>a pull request may be in several cells</source>
        <translation>一个 PR 可能计入多个单元格</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 项</translation>
    </message>
    <message>
        <source>The charts follow the query, which leaves out closed pull requests.</source>
        <translation>图表跟随当前查询，而该查询不含已关闭的 PR。</translation>
    </message>
    <message>
        <source>Show the whole repository</source>
        <translation>显示整个仓库</translation>
    </message>
    <message>
        <source>No pull request matches the query.</source>
        <translation>没有符合查询的 PR。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>仪表盘</translation>
    </message>
    <message>
        <source>MMM d</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（%2/%3）</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Reset columns</source>
        <translation>重置列</translation>
    </message>
    <message>
        <source>Pull requests</source>
        <translation>PR 列表</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>Copied the notes as %1.</source>
        <translation>已将发布说明复制为 %1。</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>另存为 %1…</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>复制为 %1</translation>
    </message>
    <message>
        <source>The list is empty, so there is nothing to export.</source>
        <translation>列表为空，没有可导出的内容。</translation>
    </message>
    <message>
        <source>Release notes</source>
        <translation>发布说明</translation>
    </message>
    <message>
        <source>Reword</source>
        <translation>改写</translation>
    </message>
    <message>
        <source>Move to a category or type</source>
        <translation>移动到类别或类型</translation>
    </message>
    <message>
        <source>Merge into one bullet</source>
        <translation>合并为一条</translation>
    </message>
    <message>
        <source>Pin as a highlight</source>
        <translation>置顶为亮点</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Export list as CSV…</source>
        <translation>将列表导出为 CSV…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消置顶</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>纳入</translation>
    </message>
    <message>
        <source>Discard edits</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>%1 left out</source>
        <translation>%1 个未列入</translation>
    </message>
    <message>
        <source>%1 without a pull request</source>
        <translation>%1 个没有对应 PR</translation>
    </message>
    <message>
        <source>%1 new since the last export</source>
        <translation>上次导出后新增 %1 个</translation>
    </message>
    <message>
        <source>Label %1 unclassified</source>
        <translation>标注 %1 个未分类 PR</translation>
    </message>
    <message>
        <source>The last release</source>
        <translation>上一版本</translation>
    </message>
    <message>
        <source>The new release</source>
        <translation>新版本</translation>
    </message>
    <message>
        <source>Fetching the range was cancelled.</source>
        <translation>已取消获取该范围。</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>全部类别</translation>
    </message>
    <message>
        <source>Language of the notes</source>
        <translation>发布说明的语言</translation>
    </message>
    <message>
        <source>Look for new commits</source>
        <translation>检查新提交</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Looking for releases…</source>
        <translation>正在查找版本…</translation>
    </message>
    <message>
        <source>Choose a range</source>
        <translation>选择范围</translation>
    </message>
    <message>
        <source>Pick the last release and the new one above: two tags, branches or commits.</source>
        <translation>请在上方选择上一版本和新版本，可以是 tag、分支或提交。</translation>
    </message>
    <message>
        <source>Fetching the range…</source>
        <translation>正在获取该范围…</translation>
    </message>
    <message>
        <source>This is needed once. Afterwards the range opens at once, even offline.</source>
        <translation>只需获取一次，之后即使离线也能立即打开。</translation>
    </message>
    <message>
        <source>Looking for new commits</source>
        <translation>正在检查新提交</translation>
    </message>
    <message>
        <source>No notes for this range</source>
        <translation>此范围没有发布说明</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>对调</translation>
    </message>
    <message>
        <source>The range looks reversed: %2 is older than %1.</source>
        <translation>范围似乎反了：%2 早于 %1。</translation>
    </message>
    <message>
        <source>GitHub is out of reach.</source>
        <translation>无法连接 GitHub。</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>此前</translation>
    </message>
    <message>
        <source>%1 This is the range as it was fetched %2.</source>
        <translation>%1当前显示的是缓存的范围（%2获取）。</translation>
    </message>
    <message>
        <source>Preview of the notes</source>
        <translation>发布说明预览</translation>
    </message>
    <message>
        <source>Reverted by %1</source>
        <translation>被 %1 回退</translation>
    </message>
    <message>
        <source>Reverts %1</source>
        <translation>回退了 %1</translation>
    </message>
    <message>
        <source>Released as %1</source>
        <translation>已随 %1 发布</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>措辞</translation>
    </message>
    <message>
        <source>Filter entries</source>
        <translation>筛选条目</translation>
    </message>
    <message>
        <source>Outline of the notes</source>
        <translation>发布说明大纲</translation>
    </message>
    <message>
        <source>Move to…</source>
        <translation>移动到…</translation>
    </message>
    <message>
        <source>Show the pull request</source>
        <translation>查看 PR</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Include again</source>
        <translation>重新纳入</translation>
    </message>
    <message>
        <source>No entry matches the filter.</source>
        <translation>没有符合筛选条件的条目。</translation>
    </message>
    <message>
        <source>Select an entry to see its original title.</source>
        <translation>选择条目可查看其原标题。</translation>
    </message>
    <message>
        <source>Drag entries to a heading to move them, or onto an entry to merge them.</source>
        <translation>将条目拖到标题上可移动，拖到另一条目上可合并。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>default branch</source>
        <translation>默认分支</translation>
    </message>
    <message>
        <source>latest tag</source>
        <translation>最新 tag</translation>
    </message>
    <message>
        <source>Tag, branch or commit</source>
        <translation>tag、分支或提交</translation>
    </message>
    <message>
        <source>as typed</source>
        <translation>按输入内容</translation>
    </message>
    <message>
        <source>Fix: correct the spacing.</source>
        <translation>修正：调整空白。</translation>
    </message>
    <message>
        <source>Fix: add “%1”.</source>
        <translation>修正：添加“%1”。</translation>
    </message>
    <message>
        <source>Fix: remove “%1”.</source>
        <translation>修正：删除“%1”。</translation>
    </message>
    <message>
        <source>Fix: change “%1” to “%2”.</source>
        <translation>修正：将“%1”改为“%2”。</translation>
    </message>
    <message>
        <source>Error, line %1</source>
        <translation>错误，第 %1 行</translation>
    </message>
    <message>
        <source>Warning, line %1</source>
        <translation>警告，第 %1 行</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Status and timeline</source>
        <translation>状态与时间线</translation>
    </message>
    <message>
        <source>No description.</source>
        <translation>没有描述。</translation>
    </message>
    <message>
        <source>Before it can merge</source>
        <translation>合并前还需处理</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>Closes #%1: %2</source>
        <translation>将关闭 #%1：%2</translation>
    </message>
    <message>
        <source>Mentioned in #%1: %2</source>
        <translation>在 #%1 中被提及：%2</translation>
    </message>
    <message>
        <source>Open #%1 in the browser</source>
        <translation>在浏览器中打开 #%1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Show earlier</source>
        <translation>显示更早的记录</translation>
    </message>
    <message>
        <source>[Too much to copy: cut before line %1.]</source>
        <translation>[内容过多，无法全部复制：已在第 %1 行之前截断。]</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Copy line</source>
        <translation>复制此行</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Opening the log…</source>
        <translation>正在打开日志…</translation>
    </message>
    <message>
        <source>The log cannot be shown</source>
        <translation>无法显示日志</translation>
    </message>
    <message>
        <source>The log is empty</source>
        <translation>日志为空</translation>
    </message>
    <message>
        <source>The job printed nothing.</source>
        <translation>该任务没有任何输出。</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>搜索日志</translation>
    </message>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation>上一个匹配项（Shift+Enter）</translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation>下一个匹配项（Enter）</translation>
    </message>
    <message>
        <source>Next error</source>
        <translation>下一个错误</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>跳转到行</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 of the first %2</source>
        <translation>%1/前 %2 项</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>%1 提醒</translation>
    </message>
    <message>
        <source>Until the next activity</source>
        <translation>有新动态时</translation>
    </message>
    <message>
        <source>Until tomorrow</source>
        <translation>明天</translation>
    </message>
    <message>
        <source>Until Monday</source>
        <translation>下周一</translation>
    </message>
    <message>
        <source>For a week</source>
        <translation>一周后</translation>
    </message>
    <message>
        <source>For a month</source>
        <translation>一个月后</translation>
    </message>
    <message>
        <source>Stop snoozing</source>
        <translation>取消稍后提醒</translation>
    </message>
    <message>
        <source>Snooze: choose, or type a number of days or YYYY-MM-DD</source>
        <translation>稍后提醒：选择一项，或输入天数或 YYYY-MM-DD</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Done, lines unchanged</source>
        <translation>称已完成，代码未改</translation>
    </message>
    <message>
        <source>Done, lines changed</source>
        <translation>称已完成，代码已改</translation>
    </message>
    <message>
        <source>Followed up</source>
        <translation>已跟进</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>未发送</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待发送</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>Not visible</source>
        <translation>他人不可见</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>评审</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Set state…</source>
        <translation>设置状态…</translation>
    </message>
    <message>
        <source>Open in the browser</source>
        <translation>在浏览器中打开</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Nit</source>
        <translation>小建议</translation>
    </message>
    <message>
        <source>Unresolve</source>
        <translation>取消解决</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>解决</translation>
    </message>
    <message>
        <source>Mark settled</source>
        <translation>标为已了结</translation>
    </message>
    <message>
        <source>%1, as it was then</source>
        <translation>%1（当时的版本）</translation>
    </message>
    <message>
        <source>Nobody has commented yet.</source>
        <translation>还没有人评论。</translation>
    </message>
    <message>
        <source>All comments and reviews outside the code.</source>
        <translation>代码之外的所有评论和评审。</translation>
    </message>
    <message>
        <source>As read from the conversation</source>
        <translation>根据对话自动判断</translation>
    </message>
    <message>
        <source>Set the state</source>
        <translation>设置状态</translation>
    </message>
    <message>
        <source>All changes</source>
        <translation>全部改动</translation>
    </message>
    <message>
        <source>Since my last review</source>
        <translation>我上次评审以来</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>改动的文件</translation>
    </message>
    <message>
        <source>You have not reviewed this pull request yet.</source>
        <translation>你还没有评审过此 PR。</translation>
    </message>
    <message>
        <source>Nothing was pushed since your last review</source>
        <translation>你上次评审后没有新的推送</translation>
    </message>
    <message>
        <source>Loading the diff…</source>
        <translation>正在加载差异…</translation>
    </message>
    <message>
        <source>The diff could not be fetched</source>
        <translation>无法获取差异</translation>
    </message>
    <message>
        <source>No files changed</source>
        <translation>没有文件改动</translation>
    </message>
    <message>
        <source>This is the diff of an earlier commit, %1. %2</source>
        <translation>这是较早的提交 %1 的差异。%2</translation>
    </message>
    <message>
        <source>This diff is newer than the last sync, so threads may sit beside their lines.</source>
        <translation>此差异比上次同步更新，讨论的位置可能有偏移。</translation>
    </message>
    <message>
        <source>GitHub lists only some of the changed files. The rest are missing here.</source>
        <translation>GitHub 只列出了部分改动的文件，其余文件无法在此显示。</translation>
    </message>
    <message>
        <source>To comment on a removed line, switch to all changes.</source>
        <translation>要评论已删除的行，请切换到“全部改动”。</translation>
    </message>
    <message>
        <source>Done in #%1</source>
        <translation>已在 #%1 中完成</translation>
    </message>
    <message>
        <source>Done %1</source>
        <translation>已完成 %1</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Done in…</source>
        <translation>完成于 PR…</translation>
    </message>
    <message>
        <source>Open discussion</source>
        <translation>打开讨论</translation>
    </message>
    <message>
        <source>Looking for follow-ups…</source>
        <translation>正在查找后续事项…</translation>
    </message>
    <message>
        <source>Follow-ups</source>
        <translation>后续事项</translation>
    </message>
    <message>
        <source>Tick it off, naming the pull request that did it</source>
        <translation>标为完成，并注明在哪个 PR 中完成</translation>
    </message>
    <message>
        <source>What was asked</source>
        <translation>事项内容</translation>
    </message>
    <message>
        <source>Pull request</source>
        <translation>PR</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The follow-ups could not be read</source>
        <translation>无法读取后续事项</translation>
    </message>
    <message>
        <source>Due %1</source>
        <translation>待办 %1</translation>
    </message>
    <message>
        <source>Nothing has been ticked off</source>
        <translation>还没有已完成的事项</translation>
    </message>
    <message>
        <source>No follow-up is due</source>
        <translation>没有待办的后续事项</translation>
    </message>
    <message>
        <source>Work that is promised for a later pull request is listed here until you tick it off.</source>
        <translation>承诺在后续 PR 中完成的工作会列在这里，直到你将其标为完成。</translation>
    </message>
    <message>
        <source>Make due again</source>
        <translation>恢复为待办</translation>
    </message>
    <message>
        <source>Tick off</source>
        <translation>标为完成</translation>
    </message>
    <message>
        <source>Choose a pull request, or type its number</source>
        <translation>选择 PR，或输入其编号</translation>
    </message>
    <message>
        <source>Ticked off.</source>
        <translation>已标为完成。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>评审…</translation>
    </message>
    <message>
        <source>Next open thread</source>
        <translation>下一个未解决的讨论</translation>
    </message>
    <message>
        <source>Previous open thread</source>
        <translation>上一个未解决的讨论</translation>
    </message>
    <message>
        <source>Show the diff</source>
        <translation>查看差异</translation>
    </message>
    <message>
        <source>Resolve every “Done” whose lines changed</source>
        <translation>解决所有称已完成且代码已改的讨论</translation>
    </message>
    <message>
        <source>Snooze…</source>
        <translation>稍后提醒…</translation>
    </message>
    <message>
        <source>Mark as unread or read</source>
        <translation>标为未读或已读</translation>
    </message>
    <message>
        <source>Threads and files</source>
        <translation>讨论与文件</translation>
    </message>
    <message>
        <source>Reply to the thread</source>
        <translation>回复讨论</translation>
    </message>
    <message>
        <source>Set the thread’s state</source>
        <translation>设置讨论状态</translation>
    </message>
    <message>
        <source>Send what you wrote</source>
        <translation>发送所写内容</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>发件箱</translation>
    </message>
    <message>
        <source>Show the outbox</source>
        <translation>显示发件箱</translation>
    </message>
    <message>
        <source>%1 to send</source>
        <translation>%1 项待发送</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>立即发送</translation>
    </message>
    <message>
        <source>Show pull request</source>
        <translation>查看 PR</translation>
    </message>
    <message>
        <source>Replies, reviews and labels wait here until GitHub has them.</source>
        <translation>回复、评审和标签会在这里等待，直到送达 GitHub。</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队时间</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Request changes</source>
        <translation>要求修改</translation>
    </message>
    <message>
        <source>On commit %1</source>
        <translation>针对提交 %1</translation>
    </message>
    <message>
        <source>A word with it, if you like. Ctrl+Enter sends.</source>
        <translation>可以附上一句话。按 Ctrl+Enter 发送。</translation>
    </message>
    <message>
        <source>What you have to say. Ctrl+Enter sends.</source>
        <translation>写下你的意见。按 Ctrl+Enter 发送。</translation>
    </message>
    <message>
        <source>Discarded.</source>
        <translation>已丢弃。</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>复制内容</translation>
    </message>
    <message>
        <source>There is no “Done” with changed lines that you can resolve.</source>
        <translation>没有你可以解决的、称已完成且代码已改的讨论。</translation>
    </message>
    <message>
        <source>All comments</source>
        <translation>全部评论</translation>
    </message>
    <message>
        <source>Everything said outside the code</source>
        <translation>代码之外的所有发言</translation>
    </message>
    <message>
        <source>The conversation has not been fetched yet</source>
        <translation>尚未获取对话</translation>
    </message>
    <message>
        <source>It appears here once this pull request is synced.</source>
        <translation>此 PR 同步后会显示在这里。</translation>
    </message>
    <message>
        <source>Discussions</source>
        <translation>讨论</translation>
    </message>
    <message>
        <source>No discussions</source>
        <translation>没有讨论</translation>
    </message>
    <message>
        <source>%1 of %2 open</source>
        <translation>%1/%2 未解决</translation>
    </message>
    <message>
        <source>Resolve %1 done</source>
        <translation>解决 %1 个已完成项</translation>
    </message>
    <message>
        <source>No discussion is open on this pull request.</source>
        <translation>此 PR 没有未解决的讨论。</translation>
    </message>
    <message>
        <source>#%1 %2: %3</source>
        <translation>#%1 %2：%3</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>This is a demo with made-up pull requests. Try anything: nothing is sent, and nothing is kept.</source>
        <translation>这是演示，其中的 PR 均为虚构。请随意尝试：不会发送或保存任何内容。</translation>
    </message>
    <message>
        <source>Connect a repository…</source>
        <translation>连接仓库…</translation>
    </message>
    <message>
        <source>Group and arrange</source>
        <translation>分组与排列</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Removed the view “%1”.</source>
        <translation>已移除视图“%1”。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>%1 · into %2 · opened %3</source>
        <translation>%1 · 合入 %2 · 创建于 %3</translation>
    </message>
    <message>
        <source>Connect a repository</source>
        <translation>连接仓库</translation>
    </message>
    <message>
        <source>prdesk keeps a copy of its pull requests on this computer, and writes to GitHub only when you ask it to.</source>
        <translation>prdesk 会在本机保存该仓库 PR 的副本，只在你要求时才写入 GitHub。</translation>
    </message>
    <message>
        <source>owner/name, or its web address</source>
        <translation>owner/name 或仓库网址</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>For GitHub Enterprise, put the host first: host/owner/name.</source>
        <translation>使用 GitHub Enterprise 时，请在前面加上主机名：host/owner/name。</translation>
    </message>
    <message>
        <source>Access token</source>
        <translation>访问令牌</translation>
    </message>
    <message>
        <source>Looking for a token for %1…</source>
        <translation>正在查找 %1 的令牌…</translation>
    </message>
    <message>
        <source>Leave empty to use the one that was found</source>
        <translation>留空则使用已找到的令牌</translation>
    </message>
    <message>
        <source>Paste a personal access token</source>
        <translation>粘贴个人访问令牌</translation>
    </message>
    <message>
        <source>Found a token for %1 in %2.</source>
        <translation>已找到 %1 的令牌（来源：%2）。</translation>
    </message>
    <message>
        <source>No token was found. Make one at %1/settings/tokens, with the “repo” scope. It is kept in the system’s keychain, or else only until you quit.</source>
        <translation>未找到令牌。请在 %1/settings/tokens 创建一个带“repo”权限的令牌。令牌会保存在系统密钥环中；若没有密钥环，则只保留到退出为止。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在验证…</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Add a team that has been asked for reviews</source>
        <translation>添加曾被请求评审的团队</translation>
    </message>
    <message>
        <source>Find a team</source>
        <translation>查找团队</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Tell me when a pull request becomes my turn</source>
        <translation>有 PR 待我处理时通知我</translation>
    </message>
    <message>
        <source>Folders, files or patterns: docs/, *.cmake</source>
        <translation>目录、文件或通配符：docs/, *.cmake</translation>
    </message>
    <message>
        <source>organization/team</source>
        <translation>组织/团队</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>What I look after in this repository</source>
        <translation>我在此仓库负责的范围</translation>
    </message>
    <message>
        <source>What waits on a maintainer is your turn when it is in one of these categories or touches one of these paths. With none chosen, all of it is. So is a review asked of one of your teams.</source>
        <translation>等待维护者的 PR，若属于这些类别或改动了这些路径，即算作待你处理；不选则全部算。请求你所在团队评审的 PR 也算。</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>My teams</source>
        <translation>我的团队</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>A desk for the pull requests of a busy repository: what each one changes, what it breaks, and who must act next.</source>
        <translation>为繁忙仓库打造的 PR 工作台：每个 PR 改了什么、破坏了什么、接下来该谁处理，一目了然。</translation>
    </message>
    <message>
        <source>Save as a view</source>
        <translation>保存为视图</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>It goes in the sidebar, with a live count. A view of the same name is replaced.</source>
        <translation>视图会显示在侧边栏中，并实时计数。同名视图将被替换。</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选项</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Rows appear as they arrive.</source>
        <translation>获取到的 PR 会陆续显示。</translation>
    </message>
    <message>
        <source>Nothing has been fetched yet</source>
        <translation>尚未获取任何内容</translation>
    </message>
    <message>
        <source>After the first sync, prdesk works with or without a network.</source>
        <translation>首次同步后，prdesk 离线也能使用。</translation>
    </message>
    <message>
        <source>Show all open</source>
        <translation>显示全部未关闭的 PR</translation>
    </message>
    <message>
        <source>No open pull request matches</source>
        <translation>没有匹配的未关闭 PR</translation>
    </message>
    <message>
        <source>No pull request matches</source>
        <translation>没有匹配的 PR</translation>
    </message>
    <message>
        <source>Try fewer words or qualifiers.</source>
        <translation>试试减少关键词或限定符。</translation>
    </message>
    <message>
        <source>Older pull requests have not all been fetched yet.</source>
        <translation>较早的 PR 尚未全部获取。</translation>
    </message>
    <message>
        <source>Search closed and merged too</source>
        <translation>同时搜索已关闭和已合并的 PR</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选 %1 个</translation>
    </message>
    <message>
        <source>Select all %1</source>
        <translation>全选 %1 个</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>The repository cannot be opened</source>
        <translation>无法打开仓库</translation>
    </message>
    <message>
        <source>Another repository…</source>
        <translation>其他仓库…</translation>
    </message>
    <message>
        <source>Connected as %1.</source>
        <translation>已以 %1 的身份连接。</translation>
    </message>
    <message>
        <source>Connected as %1. There is no keychain, so the token lasts until you quit.</source>
        <translation>已以 %1 的身份连接。没有可用的密钥环，令牌只保留到退出为止。</translation>
    </message>
    <message>
        <source>Forget this repository</source>
        <translation>移除此仓库</translation>
    </message>
    <message>
        <source>%1 is off the list. Your data for it is kept, should you connect it again.</source>
        <translation>已将 %1 移出列表。你的数据仍会保留，再次连接即可使用。</translation>
    </message>
    <message>
        <source>Fetch #%1 from GitHub</source>
        <translation>从 GitHub 获取 #%1</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Find an action, a view or a pull request</source>
        <translation>查找操作、视图或 PR</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search: words, #number, author:, category:, ci:failing…</source>
        <translation>搜索：关键词、#编号、author:、category:、ci:failing…</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>补全建议</translation>
    </message>
    <message>
        <source>Switch repository</source>
        <translation>切换仓库</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Next, previous row</source>
        <translation>下一行、上一行</translation>
    </message>
    <message>
        <source>Extend the selection</source>
        <translation>扩展选择</translation>
    </message>
    <message>
        <source>First, last row</source>
        <translation>首行、末行</translation>
    </message>
    <message>
        <source>Next, previous view</source>
        <translation>下一个、上一个视图</translation>
    </message>
    <message>
        <source>Next, previous tab</source>
        <translation>下一个、上一个标签页</translation>
    </message>
    <message>
        <source>Scroll the details</source>
        <translation>滚动详情</translation>
    </message>
    <message>
        <source>Into the details, and back</source>
        <translation>进入详情、返回</translation>
    </message>
    <message>
        <source>Select all that match</source>
        <translation>选择全部匹配项</translation>
    </message>
    <message>
        <source>Show or hide the details</source>
        <translation>显示或隐藏详情</translation>
    </message>
    <message>
        <source>Expand or shrink the details</source>
        <translation>展开或还原详情</translation>
    </message>
    <message>
        <source>Put the details beside or below</source>
        <translation>将详情放在侧边或下方</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message>
        <source>Copied %1 lines.</source>
        <translation>已复制 %1 行。</translation>
    </message>
    <message>
        <source>The demo’s pull requests are not on GitHub.</source>
        <translation>演示中的 PR 不在 GitHub 上。</translation>
    </message>
    <message>
        <source>Select at most %1 pull requests to open at once.</source>
        <translation>一次最多打开 %1 个 PR，请少选一些。</translation>
    </message>
    <message>
        <source>No browser could be started. Copy the link instead.</source>
        <translation>无法启动浏览器，请改为复制链接。</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Copy the number</source>
        <translation>复制编号</translation>
    </message>
    <message>
        <source>Refresh from GitHub</source>
        <translation>从 GitHub 刷新</translation>
    </message>
    <message>
        <source>Save as a view…</source>
        <translation>保存为视图…</translation>
    </message>
    <message>
        <source>Find anything…</source>
        <translation>快速查找…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>About prdesk</source>
        <translation>关于 prdesk</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>Group by category</source>
        <translation>按类别分组</translation>
    </message>
    <message>
        <source>Group by type</source>
        <translation>按类型分组</translation>
    </message>
    <message>
        <source>Group by whose turn</source>
        <translation>按待谁处理分组</translation>
    </message>
    <message>
        <source>Group by author</source>
        <translation>按作者分组</translation>
    </message>
    <message>
        <source>Group by base branch</source>
        <translation>按目标分支分组</translation>
    </message>
    <message>
        <source>The language changes when prdesk next starts.</source>
        <translation>语言设置将在 prdesk 下次启动时生效。</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>已保存的视图</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Remove this view</source>
        <translation>移除此视图</translation>
    </message>
    <message>
        <source>Syncing</source>
        <translation>正在同步</translation>
    </message>
    <message>
        <source>Synced %1</source>
        <translation>上次同步：%1</translation>
    </message>
    <message>
        <source>Not synced yet</source>
        <translation>尚未同步</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Comment:</source>
        <translation>评论：</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>The rest stays queued. Run the command again, or “prdesk outbox --send”, to carry on.</source>
        <translation>其余操作仍在队列中。再次运行该命令或“prdesk outbox --send”即可继续。</translation>
    </message>
    <message>
        <source>The pull requests to act on.</source>
        <translation>要操作的 PR。</translation>
    </message>
    <message>
        <source>Print the plan, and write nothing.</source>
        <translation>只打印计划，不写入任何内容。</translation>
    </message>
    <message>
        <source>Do not ask.</source>
        <translation>不询问确认。</translation>
    </message>
    <message>
        <source>Say which pull requests with one quoted query, such as --query &quot;is:open no:category&quot;.</source>
        <translation>请用一个带引号的查询指定 PR，例如 --query &quot;is:open no:category&quot;。</translation>
    </message>
    <message>
        <source>This carries on with a batch that was cut short: %1.</source>
        <translation>将继续执行之前中断的批量操作：%1。</translation>
    </message>
    <message>
        <source>Write this to GitHub?</source>
        <translation>要写入 GitHub 吗？</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>未写入任何内容。</translation>
    </message>
    <message>
        <source>Give --query with --category, --type or --clear; or --import FILE; or --export FILE.</source>
        <translation>请使用 --query 搭配 --category、--type 或 --clear；或使用 --import FILE；或使用 --export FILE。</translation>
    </message>
    <message>
        <source>Nothing was assigned.</source>
        <translation>未指定任何分类。</translation>
    </message>
    <message>
        <source>Set categories and types on this computer, or import or export them.</source>
        <translation>在本机设置类别和类型，或将其导入、导出。</translation>
    </message>
    <message>
        <source>The category; “none” clears it.</source>
        <translation>类别；“none”表示清除。</translation>
    </message>
    <message>
        <source>The type; “none” clears it.</source>
        <translation>类型；“none”表示清除。</translation>
    </message>
    <message>
        <source>Drop the assignments.</source>
        <translation>清除指定的分类。</translation>
    </message>
    <message>
        <source>Read assignments from CSV.</source>
        <translation>从 CSV 读取指定分类。</translation>
    </message>
    <message>
        <source>Write assignments as CSV; “-” is standard output.</source>
        <translation>将指定分类写为 CSV；“-”表示标准输出。</translation>
    </message>
    <message>
        <source>Write the certain template fixes, and assigned classes, into descriptions.</source>
        <translation>将确定无误的模板修正和指定的分类写入描述。</translation>
    </message>
    <message>
        <source>Ask the author for what has no certain fix.</source>
        <translation>无法确定如何修正时，请作者补充。</translation>
    </message>
    <message>
        <source>Name a label with --add or --remove.</source>
        <translation>请用 --add 或 --remove 指定标签。</translation>
    </message>
    <message>
        <source>%1 The plan is made from the cache.</source>
        <translation>%1此计划根据缓存生成。</translation>
    </message>
    <message>
        <source>%1 Add --create to create it.</source>
        <translation>%1加上 --create 可创建该标签。</translation>
    </message>
    <message>
        <source>Add and remove labels on many pull requests.</source>
        <translation>为多个 PR 批量添加和移除标签。</translation>
    </message>
    <message>
        <source>A label to add; {category} and {type} stand for each one&apos;s own.</source>
        <translation>要添加的标签；{category} 和 {type} 代表各 PR 自己的类别和类型。</translation>
    </message>
    <message>
        <source>A label to remove.</source>
        <translation>要移除的标签。</translation>
    </message>
    <message>
        <source>Create the labels that the repository lacks.</source>
        <translation>创建仓库中缺少的标签。</translation>
    </message>
    <message>
        <source>Category?</source>
        <translation>类别？</translation>
    </message>
    <message>
        <source>Type?</source>
        <translation>类型？</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Give both --train and --input, or else a query.</source>
        <translation>请同时提供 --train 和 --input，或者提供一个查询。</translation>
    </message>
    <message>
        <source>Suggest categories and types, learned from history.</source>
        <translation>根据历史记录建议类别和类型。</translation>
    </message>
    <message>
        <source>Learn from this JSON Lines file, not from the cache.</source>
        <translation>从此 JSON Lines 文件学习，而不是从缓存学习。</translation>
    </message>
    <message>
        <source>Suggest for the rows of this JSON Lines file.</source>
        <translation>为此 JSON Lines 文件中的各行给出建议。</translation>
    </message>
    <message>
        <source>“undo” takes no arguments. It reverses the last batch.</source>
        <translation>“undo”不接受参数，它会撤销上一次批量操作。</translation>
    </message>
    <message>
        <source>Opening the log, in MiB</source>
        <translation>正在打开日志（MiB）</translation>
    </message>
    <message>
        <source>Reading results, in MiB</source>
        <translation>正在读取结果（MiB）</translation>
    </message>
    <message>
        <source>Its comment stays</source>
        <translation>其评论会保留</translation>
    </message>
    <message>
        <source>%1 written</source>
        <translation>%1 项已写入</translation>
    </message>
    <message>
        <source>%1 already so</source>
        <translation>%1 项无需改动</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>还剩 %1 项</translation>
    </message>
    <message>
        <source>%1 cancelled</source>
        <translation>%1 项已取消</translation>
    </message>
    <message>
        <source>Undo “%1”</source>
        <translation>撤销“%1”</translation>
    </message>
    <message>
        <source>“%1” is not a class of this repository. List its classes in a profile.</source>
        <translation>“%1”不是此仓库的分类。请在配置文件中列出仓库的分类。</translation>
    </message>
    <message>
        <source>“%1” is not a category. The nearest is “%2”.</source>
        <translation>“%1”不是类别，最接近的是“%2”。</translation>
    </message>
    <message>
        <source>“%1” is not a type. The nearest is “%2”.</source>
        <translation>“%1”不是类型，最接近的是“%2”。</translation>
    </message>
    <message>
        <source>It has more cells than the header. Put text with commas in quotation marks.</source>
        <translation>单元格比表头多。含逗号的文本请用英文引号括起来。</translation>
    </message>
    <message>
        <source>“%1” is not the number of a pull request.</source>
        <translation>“%1”不是 PR 编号。</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>The header has neither a “category” nor a “type” column.</source>
        <translation>表头中既没有“category”列，也没有“type”列。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>#%1 is not in the cache. Check the number, or sync first.</source>
        <translation>缓存中没有 #%1。请检查编号，或先同步。</translation>
    </message>
    <message>
        <source>Line %1 gives the same pull request other classes.</source>
        <translation>第 %1 行为同一个 PR 指定了不同的分类。</translation>
    </message>
    <message>
        <source>You may not edit its description</source>
        <translation>你无权编辑其描述</translation>
    </message>
    <message>
        <source>Nothing to mend</source>
        <translation>无需修正</translation>
    </message>
    <message>
        <source>The author has been asked already</source>
        <translation>已请作者补充过</translation>
    </message>
    <message>
        <source>The author must supply the rest</source>
        <translation>其余内容须由作者补充</translation>
    </message>
    <message>
        <source>No fix is certain</source>
        <translation>无法确定如何修正</translation>
    </message>
    <message>
        <source>A label needs a name.</source>
        <translation>标签需要名称。</translation>
    </message>
    <message>
        <source>“%1” is both added and removed. Choose one.</source>
        <translation>不能同时添加和移除“%1”，请二选一。</translation>
    </message>
    <message>
        <source>“%1” has an unknown placeholder. Use {category} or {type}.</source>
        <translation>“%1”含有未知的占位符。请使用 {category} 或 {type}。</translation>
    </message>
    <message>
        <source>Already so</source>
        <translation>无需改动</translation>
    </message>
    <message>
        <source>The repository has no label “%1”. The nearest is “%2”.</source>
        <translation>仓库中没有标签“%1”，最接近的是“%2”。</translation>
    </message>
    <message>
        <source>“%1” is too long: a label has at most 50 characters.</source>
        <translation>“%1”太长：标签最多 50 个字符。</translation>
    </message>
    <message>
        <source>Has no category or type</source>
        <translation>没有类别或类型</translation>
    </message>
    <message>
        <source>Has no category</source>
        <translation>没有类别</translation>
    </message>
    <message>
        <source>Has no type</source>
        <translation>没有类型</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Add %1, and remove %2</source>
        <translation>添加 %1，移除 %2</translation>
    </message>
    <message>
        <source>Beyond undo: adding %1 sets something off that removing it does not stop.</source>
        <translation>无法撤销：添加 %1 会触发其他流程，移除它也无法中止。</translation>
    </message>
    <message>
        <source>Beyond undo: these labels are created, and stay in the repository: %1.</source>
        <translation>无法撤销：将创建以下标签，并保留在仓库中：%1。</translation>
    </message>
    <message>
        <source>Beyond undo: comments notify people, and stay.</source>
        <translation>无法撤销：评论会通知相关人员，且会一直保留。</translation>
    </message>
    <message>
        <source>Line %1 is not a JSON object with a “title”. Give one pull request a line.</source>
        <translation>第 %1 行不是含有“title”的 JSON 对象。请每行提供一个 PR。</translation>
    </message>
    <message>
        <source>Learning from history</source>
        <translation>正在学习历史记录</translation>
    </message>
    <message>
        <source>A hint needs either a “category” or a “type”.</source>
        <translation>每条提示需要“category”或“type”二者之一。</translation>
    </message>
    <message>
        <source>Collecting CI results is paused, to leave some of GitHub&apos;s hourly requests for other work. Try again in %1.</source>
        <translation>已暂停收集 CI 结果，以便为其他操作留出 GitHub 每小时的请求限额。请在 %1后重试。</translation>
    </message>
    <message>
        <source>Cannot import %1.
%2</source>
        <translation>无法导入 %1。
%2</translation>
    </message>
    <message>
        <source>You lack the permission to label pull requests in %1. It takes triage access.</source>
        <translation>你无权为 %1 中的 PR 打标签，这需要 triage 权限。</translation>
    </message>
    <message>
        <source>You lack the permission to create labels in %1. It takes write access.</source>
        <translation>你无权在 %1 中创建标签，这需要写入权限。</translation>
    </message>
    <message>
        <source>Mend descriptions</source>
        <translation>修正描述</translation>
    </message>
    <message>
        <source>Reading descriptions</source>
        <translation>正在读取描述</translation>
    </message>
    <message>
        <source>The author declared other classes after your assignment; assign again to overrule</source>
        <translation>你指定后作者又声明了其他分类；再次指定即可覆盖</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>No pull request changes.</source>
        <translation>不会改动任何 PR。</translation>
    </message>
    <message>
        <source>It takes under a minute.</source>
        <translation>用时不到一分钟。</translation>
    </message>
    <message>
        <source>It takes about %1, within GitHub&apos;s limit on writes.</source>
        <translation>受 GitHub 写入频率限制，约需 %1。</translation>
    </message>
    <message>
        <source>Categories: too little history to measure, so these are rough guesses.</source>
        <translation>类别：历史记录太少，无法评估，以下只是粗略推测。</translation>
    </message>
    <message>
        <source>Types: too little history to measure, so these are rough guesses.</source>
        <translation>类型：历史记录太少，无法评估，以下只是粗略推测。</translation>
    </message>
    <message>
        <source>Categories: on the newest %1, the first guess was right for %2, and one of three for %3.</source>
        <translation>类别：在最近的 %1 个 PR 上，首选准确率为 %2，前三命中率为 %3。</translation>
    </message>
    <message>
        <source>Types: on the newest %1, the first guess was right for %2, and one of three for %3.</source>
        <translation>类型：在最近的 %1 个 PR 上，首选准确率为 %2，前三命中率为 %3。</translation>
    </message>
    <message>
        <source>%1, %2× the allowed %3</source>
        <translation>%1，为容差 %3 的 %2 倍</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Cancel the rest</source>
        <translation>取消其余操作</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>No batches yet</source>
        <translation>还没有批量操作</translation>
    </message>
    <message>
        <source>Select pull requests in a list, then label or mend them.</source>
        <translation>在列表中选择 PR，然后打标签或修正模板。</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批量操作</translation>
    </message>
    <message>
        <source>Show batches</source>
        <translation>显示批量操作</translation>
    </message>
    <message>
        <source>Paused at %1 of %2</source>
        <translation>已暂停：%1/%2</translation>
    </message>
    <message>
        <source>Batch: %1 of %2</source>
        <translation>批量操作：%1/%2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Nothing in particular speaks for it</source>
        <translation>没有明显的依据</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Will be</source>
        <translation>将设为</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>已指定</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>已声明</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>%1?  (%2)</source>
        <translation>%1？（%2）</translation>
    </message>
    <message>
        <source>Nothing to suggest</source>
        <translation>没有建议</translation>
    </message>
    <message>
        <source>Each match has this class already, or nothing points to one.</source>
        <translation>匹配的 PR 要么已有分类，要么没有可供推测的线索。</translation>
    </message>
    <message>
        <source>Guesses of %1 or more start ticked: %2 of those were right.</source>
        <translation>置信度不低于 %1 的推测默认勾选，其以往准确率为 %2。</translation>
    </message>
    <message>
        <source>None start ticked, since no confidence has proved right nine times in ten.</source>
        <translation>默认均不勾选，因为没有哪一档置信度的准确率达到九成。</translation>
    </message>
    <message>
        <source>Only the first %1 are shown.</source>
        <translation>仅显示前 %1 个。</translation>
    </message>
    <message>
        <source>Accept %1 ticked</source>
        <translation>接受勾选的 %1 个</translation>
    </message>
    <message>
        <source>Add or remove labels…</source>
        <translation>添加或移除标签…</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Assign a category…</source>
        <translation>指定类别…</translation>
    </message>
    <message>
        <source>Assign a type…</source>
        <translation>指定类型…</translation>
    </message>
    <message>
        <source>Mend the template…</source>
        <translation>修正模板…</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Send assignments as labels…</source>
        <translation>将指定分类作为标签发送…</translation>
    </message>
    <message>
        <source>Send as labels</source>
        <translation>作为标签发送</translation>
    </message>
    <message>
        <source>Write assignments into descriptions…</source>
        <translation>将指定分类写入描述…</translation>
    </message>
    <message>
        <source>Write into descriptions</source>
        <translation>写入描述</translation>
    </message>
    <message>
        <source>Undo the last batch…</source>
        <translation>撤销上一次批量操作…</translation>
    </message>
    <message>
        <source>Import assignments…</source>
        <translation>导入指定分类…</translation>
    </message>
    <message>
        <source>Export assignments…</source>
        <translation>导出指定分类…</translation>
    </message>
    <message>
        <source>Labeling</source>
        <translation>分类标注</translation>
    </message>
    <message>
        <source>Accept, and go on</source>
        <translation>接受并继续</translation>
    </message>
    <message>
        <source>Choose a suggested category</source>
        <translation>选择建议的类别</translation>
    </message>
    <message>
        <source>Choose a suggested type</source>
        <translation>选择建议的类型</translation>
    </message>
    <message>
        <source>Skip, go back</source>
        <translation>跳过、返回</translation>
    </message>
    <message>
        <source>Find a label</source>
        <translation>查找标签</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>预览…</translation>
    </message>
    <message>
        <source>beyond undo</source>
        <translation>无法撤销</translation>
    </message>
    <message>
        <source>on %1 of %2</source>
        <translation>%1/%2 已有</translation>
    </message>
    <message>
        <source>each one&apos;s own</source>
        <translation>按各 PR 自身的分类</translation>
    </message>
    <message>
        <source>Enter ticks a label. Ctrl+Enter shows the preview.</source>
        <translation>按 Enter 勾选标签，按 Ctrl+Enter 预览。</translation>
    </message>
    <message>
        <source>New label “%1”</source>
        <translation>新建标签“%1”</translation>
    </message>
    <message>
        <source>Drop my assignment</source>
        <translation>清除我指定的分类</translation>
    </message>
    <message>
        <source>Find a class</source>
        <translation>查找分类</translation>
    </message>
    <message>
        <source>Export assignments</source>
        <translation>导出指定分类</translation>
    </message>
    <message>
        <source>Import assignments</source>
        <translation>导入指定分类</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv *.tsv *.txt)</source>
        <translation>电子表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Create missing labels</source>
        <translation>创建缺少的标签</translation>
    </message>
    <message>
        <source>Ask authors in a comment for what has no certain fix</source>
        <translation>无法确定如何修正时，评论请作者补充</translation>
    </message>
    <message>
        <source>One at a time</source>
        <translation>逐个处理</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>批量处理</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>With no category</source>
        <translation>缺少类别</translation>
    </message>
    <message>
        <source>With no type</source>
        <translation>缺少类型</translation>
    </message>
    <message>
        <source>With a doubtful class</source>
        <translation>分类存疑</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>%1 assigned</source>
        <translation>已指定 %1 个</translation>
    </message>
    <message>
        <source>Description edited</source>
        <translation>编辑描述</translation>
    </message>
    <message>
        <source>Comment added</source>
        <translation>添加评论</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>修改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>修改后</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Write to GitHub</source>
        <translation>写入 GitHub</translation>
    </message>
    <message>
        <source>Planned changes</source>
        <translation>计划的改动</translation>
    </message>
    <message>
        <source>Changes to the description</source>
        <translation>对描述的改动</translation>
    </message>
    <message>
        <source>Working out the changes…</source>
        <translation>正在计算改动…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Nothing matches the query</source>
        <translation>没有符合查询的内容</translation>
    </message>
    <message>
        <source>That was the last one</source>
        <translation>已全部处理完</translation>
    </message>
    <message>
        <source>Assignments stay on this computer until you send them. The search box decides what is queued here.</source>
        <translation>指定的分类在发送前只保存在本机。这里的队列由搜索框决定。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1 of %2 · #%3 by %4</source>
        <translation>%1/%2 · #%3，作者 %4</translation>
    </message>
    <message>
        <source>Result files</source>
        <translation>结果文件</translation>
    </message>
    <message>
        <source>Open result file…</source>
        <translation>打开结果文件…</translation>
    </message>
    <message>
        <source>Log viewer</source>
        <translation>日志查看器</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Base to compare with</source>
        <translation>用于对比的基线</translation>
    </message>
    <message>
        <source>Drop result files on this window</source>
        <translation>将结果文件拖到此窗口</translation>
    </message>
    <message>
        <source>Job logs, test reports, benchmark output and archives of them all open here. Drop two files of benchmarks to compare them.</source>
        <translation>任务日志、测试报告、性能测试输出及其压缩包都可以在这里打开。拖入两个性能测试文件即可对比。</translation>
    </message>
    <message>
        <source>compared with</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Close this file</source>
        <translation>关闭此文件</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open result files</source>
        <translation>打开结果文件</translation>
    </message>
    <message>
        <source>Open as text</source>
        <translation>以文本打开</translation>
    </message>
    <message>
        <source>No other file</source>
        <translation>不对比</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>All tests</source>
        <translation>全部测试</translation>
    </message>
    <message>
        <source>No results in this file</source>
        <translation>此文件中没有结果</translation>
    </message>
    <message>
        <source>It was read to its end. Open it as text to see what it holds.</source>
        <translation>已读完整个文件。可以以文本打开，查看其内容。</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Filter tests</source>
        <translation>筛选测试</translation>
    </message>
    <message>
        <source>“Done”, but these lines did not change.</source>
        <translation>称“已完成”，但这些行没有改动。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序方式</translation>
    </message>
    <message>
        <source>Fails elsewhere too</source>
        <translation>别处也失败</translation>
    </message>
    <message>
        <source>Every match has a category and a type. Queue others instead:</source>
        <translation>匹配的 PR 都已有类别和类型。可改为处理：</translation>
    </message>
    <message>
        <source>Nothing waits to be sent</source>
        <translation>没有待发送的内容</translation>
    </message>
    <message>
        <source>The details could not be read</source>
        <translation>无法读取详情</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>two names in a list</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>two parts of a sentence</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>category and type labels</source>
        <translation>类别和类型标签</translation>
    </message>
    <message>
        <source>category labels</source>
        <translation>类别标签</translation>
    </message>
    <message>
        <source>type labels</source>
        <translation>类型标签</translation>
    </message>
    <message>
        <source>%1 like “%2”</source>
        <translation>形如“%2”的%1</translation>
    </message>
    <message>
        <source>Nothing to write</source>
        <translation>没有可写入的内容</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>New</source>
        <comment>a comment that has not been read</comment>
        <translation>未读</translation>
    </message>
    <message>
        <source>What you wrote is kept as a draft</source>
        <translation>所写内容会保留为草稿</translation>
    </message>
    <message>
        <source>Done %1</source>
        <comment>%1 is a time, such as 2 d ago</comment>
        <translation>%1完成</translation>
    </message>
    <message>
        <source>Using the hints of the %1 profile, which has these categories.</source>
        <translation>%1 配置包含这些类别，因此使用它的提示规则。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln writes did not arrive as meant.</source>
        <translation>
            <numerusform>%Ln 项写操作未按预期送达。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln pull requests.</source>
        <translation>
            <numerusform>已导出 %Ln 个 PR。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln assignments here. “label” or “fix” sends them to GitHub.</source>
        <translation>
            <numerusform>已在本机更改 %Ln 项指定分类。可用“label”或“fix”发送到 GitHub。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more requests failed too.</source>
        <translation>
            <numerusform>另有 %Ln 个请求也失败了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pull requests could not be fetched</source>
        <translation>
            <numerusform>%Ln 个 PR 获取失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tests</source>
        <translation>
            <numerusform>%Ln 个测试</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln benchmarks</source>
        <translation>
            <numerusform>%Ln 项性能测试</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln gates</source>
        <translation>
            <numerusform>%Ln 项门禁</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pull requests change.</source>
        <translation>
            <numerusform>将改动 %Ln 个 PR。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln are skipped.</source>
        <translation>
            <numerusform>跳过 %Ln 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsent writes are cancelled.</source>
        <translation>
            <numerusform>将取消 %Ln 项未发送的写操作。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new commits</source>
        <translation>
            <numerusform>%Ln 个新提交</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln template errors</source>
        <translation>
            <numerusform>%Ln 个模板错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln template warnings</source>
        <translation>
            <numerusform>%Ln 个模板警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new test failures</source>
        <translation>
            <numerusform>%Ln 个新增测试失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other test failures</source>
        <translation>
            <numerusform>%Ln 个其他测试失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln regressions</source>
        <translation>
            <numerusform>%Ln 项性能下降</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln improvements</source>
        <translation>
            <numerusform>%Ln 项性能提升</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln threads to answer</source>
        <translation>
            <numerusform>%Ln 个讨论待回复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln checks fail</source>
        <translation>
            <numerusform>%Ln 项检查失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answers to check</source>
        <translation>
            <numerusform>%Ln 条回复待确认</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more rows are wrong.</source>
        <translation>
            <numerusform>另有 %Ln 行有误。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Resolving %Ln threads.</source>
        <translation>
            <numerusform>正在解决 %Ln 个讨论。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln writes need you</source>
        <translation>
            <numerusform>%Ln 项写操作需要你处理</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn on %Ln pull requests</source>
        <translation>
            <numerusform>%Ln 个 PR 待你处理</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln discussions are still open.</source>
        <translation>
            <numerusform>仍有 %Ln 个讨论未解决。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln more comments</source>
        <translation>
            <numerusform>再显示 %Ln 条评论</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln bot comments, commands or hidden comments</source>
        <translation>
            <numerusform>显示 %Ln 条机器人评论、命令或隐藏的评论</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Snoozed %Ln pull requests.</source>
        <translation>
            <numerusform>已将 %Ln 个 PR 设为稍后提醒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln PRs</source>
        <translation>
            <numerusform>%Ln 个 PR</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries selected</source>
        <translation>
            <numerusform>已选 %Ln 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln commits in the range</source>
        <translation>
            <numerusform>范围内有 %Ln 个提交</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pull requests listed</source>
        <translation>
            <numerusform>已列出 %Ln 个 PR</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The results of %Ln checks have not been collected yet.</source>
        <translation>
            <numerusform>尚未收集 %Ln 项检查的结果。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results are also lacking for %Ln more checks.</source>
        <translation>
            <numerusform>另有 %Ln 项检查也缺少结果。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Queued a re-run of the failed jobs of %Ln workflows.</source>
        <translation>
            <numerusform>已排队重跑 %Ln 个工作流中失败的任务。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failures</source>
        <translation>
            <numerusform>%Ln 项失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln results</source>
        <translation>
            <numerusform>%Ln 个结果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pull requests</source>
        <translation>
            <numerusform>%Ln 个 PR</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Refreshing %Ln pull requests…</source>
        <translation>
            <numerusform>正在刷新 %Ln 个 PR…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more files could not be read.</source>
        <translation>
            <numerusform>另有 %Ln 个文件无法读取。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln errors</source>
        <translation>
            <numerusform>%Ln 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Label %Ln pull requests</source>
        <translation>
            <numerusform>为 %Ln 个 PR 打标签</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln assignments, on this computer only.</source>
        <translation>
            <numerusform>已更改 %Ln 项指定分类，仅保存在本机。</numerusform>
        </translation>
    </message>
    <message>
        <source>The log is in %1.</source>
        <translation>日志位于 %1。</translation>
    </message>
    <message>
        <source>Check the token, the network and the repository&apos;s set-up. It only reads.</source>
        <translation>检查令牌、网络和仓库的设置。只读取，不写入。</translation>
    </message>
    <message>
        <source>There is no incident “%1”. “prdesk incidents” numbers them.</source>
        <translation>没有故障“%1”。“prdesk incidents”会列出编号。</translation>
    </message>
    <message>
        <source>Mended</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>仍失败</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>What fails</source>
        <translation>失败内容</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>可疑 PR</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻 PR</translation>
    </message>
    <message>
        <source>No collected failure is shared with a base branch, or by several authors.</source>
        <translation>已收集的失败中，没有同时出现在目标分支或多位作者处的。</translation>
    </message>
    <message>
        <source>List the CI failures that a base branch or several authors share.</source>
        <translation>列出目标分支或多位作者共有的 CI 失败。</translation>
    </message>
    <message>
        <source>Re-run all that the incident in this row blocks.</source>
        <translation>重跑被这一行的故障阻塞的全部任务。</translation>
    </message>
    <message>
        <source>That link leads to another repository. Add “-R %1”.</source>
        <translation>该链接指向另一个仓库。请加上“-R %1”。</translation>
    </message>
    <message>
        <source>Queue a held write again, in spite of what has changed.</source>
        <translation>不顾已发生的变化，将暂缓的写入重新排队。</translation>
    </message>
    <message>
        <source>Give the number of one pull request, as in “prdesk %1 123”.</source>
        <translation>请给出一个 PR 的编号，如“prdesk %1 123”。</translation>
    </message>
    <message>
        <source>Give either --post or --offline, not both.</source>
        <translation>--post 和 --offline 只能选一个。</translation>
    </message>
    <message>
        <source>Write a comment that tells the author which CI failures are theirs.</source>
        <translation>生成一条评论，告诉作者哪些 CI 失败由其引起。</translation>
    </message>
    <message>
        <source>Post it, or edit the one that you posted before.</source>
        <translation>发表评论，或修改你之前发表的那一条。</translation>
    </message>
    <message>
        <source>Which jobs to read: none, recent (the failed and the benchmarks) or all (the default).</source>
        <translation>读取哪些任务：none、recent（失败的任务和基准测试）或 all（默认）。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pull requests are set aside; the next sync tries again.</source>
        <translation>
            <numerusform>%Ln 个 PR 已暂时搁置，下次同步会重试。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 GraphQL points are left, and are renewed in %3.</source>
        <translation>GraphQL 点数还剩 %1（共 %2），%3后恢复。</translation>
    </message>
    <message>
        <source>%1 of %2 REST requests are left, and are renewed in %3.</source>
        <translation>REST 请求还剩 %1 次（共 %2 次），%3后恢复。</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>Print the log, with every request, on standard error.</source>
        <translation>在标准错误上输出日志，包括每个请求。</translation>
    </message>
    <message>
        <source>A write “%1” from another version of prdesk</source>
        <translation>来自其他版本 prdesk 的写入“%1”</translation>
    </message>
    <message>
        <source>Report on the CI of #%1</source>
        <translation>#%1 的 CI 报告</translation>
    </message>
    <message>
        <source>The answer from %1 broke off half-way. Try again later.</source>
        <translation>%1 的回答中途断开。请稍后重试。</translation>
    </message>
    <message>
        <source>this window</source>
        <translation>此窗口</translation>
    </message>
    <message>
        <source>%1 names no proxy that prdesk can use. Write it as http://HOST:PORT or socks5://HOST:PORT.</source>
        <translation>%1 指定的代理无法使用。请写成 http://HOST:PORT 或 socks5://HOST:PORT。</translation>
    </message>
    <message>
        <source>GitHub timed out or failed, saying: %1. Try again in a few minutes.</source>
        <translation>GitHub 超时或出错：%1。请过几分钟再试。</translation>
    </message>
    <message>
        <source>Partly set aside, and tried again later: %1</source>
        <translation>部分内容已搁置，稍后重试：%1</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>You have no open pull request</source>
        <translation>你没有未关闭的 PR</translation>
    </message>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
    <message>
        <source>%1 approved, but a bot’s approval does not count</source>
        <translation>%1 已批准，但机器人的批准不算数</translation>
    </message>
    <message>
        <source>%1 approved, but without write access it does not count</source>
        <translation>%1 已批准，但没有写权限，不算数</translation>
    </message>
    <message>
        <source>A push dismissed your approval</source>
        <translation>一次推送撤销了你的批准</translation>
    </message>
    <message>
        <source>%1 dismissed your review</source>
        <translation>%1 撤销了你的评审</translation>
    </message>
    <message numerus="yes">
        <source>%1 wrote %Ln comments</source>
        <translation>
            <numerusform>%1 写了 %Ln 条评论</numerusform>
        </translation>
    </message>
    <message>
        <source>The profile’s pattern “%1” backtracks too much to be matched. Simplify it.</source>
        <translation>配置文件中的模式“%1”回溯过多，无法完成匹配。请简化它。</translation>
    </message>
    <message>
        <source>It holds more results than the limit, and the rest were left out.</source>
        <translation>其中的结果数量超过上限，其余部分已略去。</translation>
    </message>
    <message>
        <source>The suite counts a failure that none of its cases has.</source>
        <translation>测试套件记有失败，但其中没有失败的用例。</translation>
    </message>
    <message>
        <source>A line is longer than the part of it that is read.</source>
        <translation>有一行过长，只读取了其中一部分。</translation>
    </message>
    <message>
        <source>The step has more errors than are compared.</source>
        <translation>此步骤的错误过多，只比较了其中一部分。</translation>
    </message>
    <message>
        <source>The job ran out of time.</source>
        <translation>任务超时。</translation>
    </message>
    <message>
        <source>The job was cancelled.</source>
        <translation>任务已取消。</translation>
    </message>
    <message>
        <source>The log does not say why the job failed.</source>
        <translation>日志没有说明任务失败的原因。</translation>
    </message>
    <message>
        <source>Caused by this pull request</source>
        <translation>由此 PR 引起</translation>
    </message>
    <message>
        <source>Not known to fail elsewhere</source>
        <translation>未见于别处的失败</translation>
    </message>
    <message>
        <source>Not caused by this pull request</source>
        <translation>与此 PR 无关</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>尚未完成</translation>
    </message>
    <message>
        <source>%1, in %2.</source>
        <translation>%1，位于 %2。</translation>
    </message>
    <message>
        <source>To reproduce: %1</source>
        <translation>复现命令：%1</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>另有 %Ln 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Regressions</source>
        <translation>性能回退</translation>
    </message>
    <message>
        <source>CI at %1: %2</source>
        <translation>%1 的 CI：%2</translation>
    </message>
    <message>
        <source>It does not happen on %1 at %2.</source>
        <translation>%1 的 %2 上没有出现。</translation>
    </message>
    <message>
        <source>This job fails on %1 at %2 too, but not with this line.</source>
        <translation>此任务在 %1 的 %2 上也失败，但没有这一行。</translation>
    </message>
    <message>
        <source>The machinery of CI failed, so a re-run may pass.</source>
        <translation>CI 基础设施出错，重跑可能通过。</translation>
    </message>
    <message>
        <source>Linking failed</source>
        <translation>链接失败</translation>
    </message>
    <message>
        <source>A program crashed</source>
        <translation>程序崩溃</translation>
    </message>
    <message>
        <source>It ran out of time</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>It ran out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>An import failed</source>
        <translation>导入失败</translation>
    </message>
    <message>
        <source>A linter objects</source>
        <translation>代码检查未通过</translation>
    </message>
    <message>
        <source>The infrastructure failed</source>
        <translation>基础设施出错</translation>
    </message>
    <message>
        <source>It was cancelled</source>
        <translation>已被取消</translation>
    </message>
    <message>
        <source>A step failed</source>
        <translation>有步骤失败</translation>
    </message>
    <message>
        <source>A test runner started, and never came to its summary.</source>
        <translation>测试程序已启动，但没有输出汇总。</translation>
    </message>
    <message>
        <source>A summary counts more failures than the log names.</source>
        <translation>汇总中的失败数多于日志列出的失败。</translation>
    </message>
    <message>
        <source>The step also ran something that prdesk cannot read, which may have failed.</source>
        <translation>该步骤还运行了 prdesk 无法读取的内容，它也可能失败了。</translation>
    </message>
    <message>
        <source>Part of the output was not read.</source>
        <translation>部分输出未被读取。</translation>
    </message>
    <message>
        <source>A step failed, and nothing known says why.</source>
        <translation>有步骤失败，原因不明。</translation>
    </message>
    <message>
        <source>It fails for several authors, and has not been seen on %1.</source>
        <translation>多位作者都遇到此失败，但未见于 %1。</translation>
    </message>
    <message>
        <source>It began on %1 at %2 or earlier.</source>
        <translation>始于 %1 的 %2 或更早。</translation>
    </message>
    <message>
        <source>It began on %1 with %2.</source>
        <translation>始于 %1 的 %2。</translation>
    </message>
    <message>
        <source>It began on %1 after %2, and by %3.</source>
        <translation>始于 %1 的 %2 之后，不晚于 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more tests</source>
        <translation>
            <numerusform>%1 及另外 %Ln 个测试</numerusform>
        </translation>
    </message>
    <message>
        <source>It has not been seen to pass since.</source>
        <translation>此后未见通过。</translation>
    </message>
    <message>
        <source>The job has passed since.</source>
        <translation>此后该任务已通过。</translation>
    </message>
    <message>
        <source>It passes again at %1.</source>
        <translation>在 %1 上已恢复通过。</translation>
    </message>
    <message>
        <source>%1 required check has not started</source>
        <translation>%1 项必需检查尚未开始</translation>
    </message>
    <message>
        <source>%1 required checks have not started</source>
        <translation>%1 项必需检查尚未开始</translation>
    </message>
    <message>
        <source>%1 job is not fully explained</source>
        <translation>%1 个任务的失败未完全查明</translation>
    </message>
    <message>
        <source>%1 jobs are not fully explained</source>
        <translation>%1 个任务的失败未完全查明</translation>
    </message>
    <message>
        <source>Required, but it has not started.</source>
        <translation>必需，但尚未开始。</translation>
    </message>
    <message>
        <source>Failed, but not because of this pull request.</source>
        <translation>失败，但与此 PR 无关。</translation>
    </message>
    <message>
        <source>Failed, and required checks did not run.</source>
        <translation>失败，必需的检查因此没有运行。</translation>
    </message>
    <message>
        <source>Its results are set aside, and will be tried again.</source>
        <translation>其结果已搁置，稍后会重试。</translation>
    </message>
    <message>
        <source>A part that could not be fetched</source>
        <translation>有未能获取的部分</translation>
    </message>
    <message>
        <source>Who opened it, wrote in it, or is assigned, asked or mentioned</source>
        <translation>创建者、发言者，或被指派、被请求、被提及的人</translation>
    </message>
    <message>
        <source>Who it is assigned to</source>
        <translation>指派给谁</translation>
    </message>
    <message>
        <source>Who is mentioned in it</source>
        <translation>提及了谁</translation>
    </message>
    <message>
        <source>“%1” was not read in full.</source>
        <translation>“%1”未能完整读取。</translation>
    </message>
    <message>
        <source>To read</source>
        <translation>待查看</translation>
    </message>
    <message>
        <source>The request for changes was dismissed.</source>
        <translation>修改请求已被撤销。</translation>
    </message>
    <message>
        <source>%1 answered their own question.</source>
        <translation>%1 自己解答了所提的问题。</translation>
    </message>
    <message>
        <source>%1 asked to wait, and has since gone ahead.</source>
        <translation>%1 曾要求暂缓，之后已继续推进。</translation>
    </message>
    <message>
        <source>%1 was asked, and has since reviewed.</source>
        <translation>%1 被问到后已做了评审。</translation>
    </message>
    <message>
        <source>%1 has since approved in words.</source>
        <translation>%1 之后已在留言中表示批准。</translation>
    </message>
    <message>
        <source>The author has not answered %1.</source>
        <translation>作者还没有回复 %1。</translation>
    </message>
    <message>
        <source>%1 agreed, and has not pushed since.</source>
        <translation>%1 已同意，但之后还没有推送。</translation>
    </message>
    <message>
        <source>%1 has neither given a reason nor pushed.</source>
        <translation>%1 既没有说明理由，也没有推送。</translation>
    </message>
    <message>
        <source>%1 asked %2.</source>
        <translation>%1 询问了 %2。</translation>
    </message>
    <message>
        <source>%1 asked to wait.</source>
        <translation>%1 要求暂缓。</translation>
    </message>
    <message>
        <source>It is not clear whether %1 wants anything done.</source>
        <translation>不确定 %1 是否要求做什么。</translation>
    </message>
    <message>
        <source>%1 agreed, and then pushed.</source>
        <translation>%1 同意后推送了代码。</translation>
    </message>
    <message>
        <source>%1 changed these lines, and agreed.</source>
        <translation>%1 修改了这几行，并表示同意。</translation>
    </message>
    <message>
        <source>%1 pushed, and then turned to the reviewers.</source>
        <translation>%1 推送后通知了评审人。</translation>
    </message>
    <message>
        <source>%1 has approved, so it decides no turn.</source>
        <translation>%1 已批准，因此它不影响轮到谁。</translation>
    </message>
    <message>
        <source>An approval came after it, so it decides no turn.</source>
        <translation>之后已有人批准，因此它不影响轮到谁。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions to answer</source>
        <translation>
            <numerusform>%Ln 个问题待回答</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln remarks to read</source>
        <translation>
            <numerusform>%Ln 条留言待查看</numerusform>
        </translation>
    </message>
    <message>
        <source>Asked of you</source>
        <translation>点名找你的</translation>
    </message>
    <message>
        <source>Answers to your comments</source>
        <translation>对你评论的回复</translation>
    </message>
    <message>
        <source>Your pull requests</source>
        <translation>你的 PR</translation>
    </message>
    <message>
        <source>Your teams</source>
        <translation>你的团队</translation>
    </message>
    <message>
        <source>The rest of what you look after</source>
        <translation>你负责的其他 PR</translation>
    </message>
    <message>
        <source>there was a push</source>
        <translation>有了新的推送</translation>
    </message>
    <message>
        <source>%1 objected</source>
        <translation>%1 提出了异议</translation>
    </message>
    <message>
        <source>%1 commented in the thread</source>
        <translation>%1 在该讨论中发表了评论</translation>
    </message>
    <message>
        <source>Held: since you looked, %1.</source>
        <translation>已暂缓：在你查看之后，%1。</translation>
    </message>
    <message>
        <source>Another version of prdesk stored it, and only that can send it.</source>
        <translation>它由其他版本的 prdesk 保存，只有该版本能发送。</translation>
    </message>
    <message>
        <source>An expected check needs a name, and a pattern in “checks”.</source>
        <translation>预期的检查需要名称，以及“checks”中的模式。</translation>
    </message>
    <message>
        <source>This pattern backtracks without end on a line that nearly fits. Do not repeat a group that can match the same text in several ways, as in (a+)+.</source>
        <translation>此模式在几乎匹配的行上会无限回溯。请勿重复一个能以多种方式匹配同一文本的分组，例如 (a+)+。</translation>
    </message>
    <message>
        <source>It arrived damaged twice, and does not match its digest.</source>
        <translation>两次下载均已损坏，与摘要不符。</translation>
    </message>
    <message>
        <source>The results of %1 are set aside, and will be tried again. %2</source>
        <translation>%1 的结果已搁置，稍后会重试。%2</translation>
    </message>
    <message>
        <source>No proxy is in use; if this network needs one, set https_proxy.</source>
        <translation>当前未使用代理；如果此网络需要代理，请设置 https_proxy。</translation>
    </message>
    <message>
        <source>The proxy is %1; check https_proxy and no_proxy.</source>
        <translation>当前代理为 %1；请检查 https_proxy 和 no_proxy。</translation>
    </message>
    <message>
        <source>None is used for %1.</source>
        <translation>访问 %1 不使用代理。</translation>
    </message>
    <message>
        <source>%1 is reached through %2.</source>
        <translation>通过 %2 访问 %1。</translation>
    </message>
    <message>
        <source>A fine-grained token</source>
        <translation>细粒度令牌</translation>
    </message>
    <message>
        <source>A classic token</source>
        <translation>经典令牌</translation>
    </message>
    <message>
        <source>An OAuth token</source>
        <translation>OAuth 令牌</translation>
    </message>
    <message>
        <source>An app&apos;s token</source>
        <translation>应用令牌</translation>
    </message>
    <message>
        <source>A token of no known kind</source>
        <translation>未知类型的令牌</translation>
    </message>
    <message>
        <source>%1, from %2.</source>
        <translation>%1，来自%2。</translation>
    </message>
    <message>
        <source>GitHub could not be asked about it.</source>
        <translation>无法向 GitHub 验证该令牌。</translation>
    </message>
    <message>
        <source>Writing needs the scope repo.</source>
        <translation>写入需要 repo 权限范围。</translation>
    </message>
    <message>
        <source>It has no scopes.</source>
        <translation>它没有任何权限范围。</translation>
    </message>
    <message>
        <source>Its scopes: %1.</source>
        <translation>权限范围：%1。</translation>
    </message>
    <message>
        <source>%1 sets no hourly limit.</source>
        <translation>%1 没有每小时限额。</translation>
    </message>
    <message>
        <source>Not tried. Mend the checks above first.</source>
        <translation>未检查。请先解决上面的问题。</translation>
    </message>
    <message>
        <source>Left this hour: %1 GraphQL points and %2 REST requests.</source>
        <translation>本小时剩余：GraphQL 点数 %1，REST 请求 %2。</translation>
    </message>
    <message>
        <source>Wait %1, or stop other programs that use this account.</source>
        <translation>请等待 %1，或停止使用此账号的其他程序。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>The demo needs no token and no network.</source>
        <translation>演示不需要令牌，也不需要网络。</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>限额</translation>
    </message>
    <message>
        <source>%1 may write to %2.</source>
        <translation>%1 对 %2 有写入权限。</translation>
    </message>
    <message>
        <source>%1 may label and comment in %2. To re-run checks or give an approval that counts, ask for write access.</source>
        <translation>%1 可以在 %2 中打标签和评论。要重新运行检查或给出有效的批准，请申请写入权限。</translation>
    </message>
    <message>
        <source>%1 may read and comment in %2. To label or re-run checks, ask for triage or write access.</source>
        <translation>%1 可以在 %2 中阅读和评论。要打标签或重新运行检查，请申请分类或写入权限。</translation>
    </message>
    <message>
        <source>The repository has none of its own.</source>
        <translation>该仓库没有自己的模板。</translation>
    </message>
    <message>
        <source>The repository&apos;s own was read.</source>
        <translation>已读取该仓库自己的模板。</translation>
    </message>
    <message>
        <source>No categories or types are known; name them in a profile to label with them.</source>
        <translation>没有已知的类别或类型；请在配置文件中列出，才能用于标注。</translation>
    </message>
    <message>
        <source>Categories: %1. Types: %2.</source>
        <translation>类别：%1 个。类型：%2 个。</translation>
    </message>
    <message>
        <source>Not tried, since the repository has no pull request. Check again once it has one.</source>
        <translation>该仓库还没有 PR，因此未检查。有 PR 后请再检查一次。</translation>
    </message>
    <message>
        <source>The pull requests vanished meanwhile. Check again.</source>
        <translation>这些 PR 刚刚消失了。请再检查一次。</translation>
    </message>
    <message>
        <source>Trying each query</source>
        <translation>正在逐个尝试查询</translation>
    </message>
    <message>
        <source>If that lasts, report it with the log of “prdesk doctor --verbose”.</source>
        <translation>如果问题持续，请附上“prdesk doctor --verbose”的日志来报告。</translation>
    </message>
    <message>
        <source>GitHub answered all %1.</source>
        <translation>全部 %1 个查询 GitHub 都已回答。</translation>
    </message>
    <message>
        <source>The token may not see all that these ask for: %1. A classic token with repo and read:org sees more.</source>
        <translation>令牌无权查看这些查询的部分内容：%1。带有 repo 和 read:org 的经典令牌能看到更多。</translation>
    </message>
    <message>
        <source>GitHub requires none of the newest pull requests&apos; checks, so the profile says which count, or else all do.</source>
        <translation>GitHub 不要求最新 PR 的任何检查，因此由配置文件决定哪些算数，否则全部算数。</translation>
    </message>
    <message numerus="yes">
        <source>GitHub requires %Ln checks: %1</source>
        <translation>
            <numerusform>GitHub 要求 %Ln 项检查：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The log of “%1” downloads from %2.</source>
        <translation>“%1”的日志可以从 %2 下载。</translation>
    </message>
    <message>
        <source>The newest pull requests have no finished job of GitHub Actions, so there is no log to fetch.</source>
        <translation>最新的 PR 没有已完成的 GitHub Actions 作业，因此没有可获取的日志。</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置文件</translation>
    </message>
    <message>
        <source>“%1” applies.</source>
        <translation>使用“%1”。</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>CI logs</source>
        <translation>CI 日志</translation>
    </message>
    <message>
        <source>It was queued by %1, and you are signed in as %2. It goes out when %1 is signed in again.</source>
        <translation>它由 %1 排队，而你当前以 %2 登录。%1 再次登录后才会发送。</translation>
    </message>
    <message>
        <source>%1 “prdesk outbox --confirm %2 --send” sends it all the same.</source>
        <translation>%1如仍要发送，请运行“prdesk outbox --confirm %2 --send”。</translation>
    </message>
    <message>
        <source>GitHub keeps failing on it: %1 A retry looks first whether it arrived.</source>
        <translation>GitHub 处理它时反复出错：%1重试前会先检查它是否已送达。</translation>
    </message>
    <message>
        <source>Its details could not be fetched.</source>
        <translation>无法获取其详情。</translation>
    </message>
    <message>
        <source>Its checks could not all be read.</source>
        <translation>未能读取其全部检查。</translation>
    </message>
    <message>
        <source>The diff of one of its commits could not be read.</source>
        <translation>无法读取其中一个提交的差异。</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Check the set-up</source>
        <translation>检查设置</translation>
    </message>
    <message>
        <source>Every check passed. Nothing was written to GitHub.</source>
        <translation>所有检查均已通过。没有向 GitHub 写入任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln checks failed. Begin with the first.</source>
        <translation>
            <numerusform>%Ln 项检查未通过。请从第一项开始。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the set-up…</source>
        <translation>检查设置…</translation>
    </message>
    <message>
        <source>Open prdesk&apos;s log</source>
        <translation>打开 prdesk 的日志</translation>
    </message>
    <message>
        <source>No program here opens %1.</source>
        <translation>没有可以打开 %1 的程序。</translation>
    </message>
    <message>
        <source>Copy the path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>You +%1</source>
        <translation>你 +%1</translation>
    </message>
    <message>
        <source>Since you last looked</source>
        <translation>自你上次查看以来</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln earlier changes</source>
        <translation>
            <numerusform>以及更早的 %Ln 项变化</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave out the template</source>
        <translation>隐藏模板内容</translation>
    </message>
    <message>
        <source>Show as written</source>
        <translation>显示原文</translation>
    </message>
    <message>
        <source>Assigned to</source>
        <translation>指派给</translation>
    </message>
    <message>
        <source>Not accounted for</source>
        <translation>尚无解释</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more like these</source>
        <translation>
            <numerusform>另有 %Ln 处同类情况</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the log at line %1</source>
        <translation>在第 %1 行打开日志</translation>
    </message>
    <message>
        <source>Send anyway</source>
        <translation>仍然发送</translation>
    </message>
    <message>
        <source>An approval came after it, so it holds nothing up.</source>
        <translation>其后已有批准，因此它不阻塞任何事。</translation>
    </message>
    <message>
        <source>Waits on %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>Requested changes</source>
        <translation>已要求修改</translation>
    </message>
    <message>
        <source>%1, but does not count</source>
        <translation>%1，但不计入</translation>
    </message>
    <message>
        <source>Only the verdict of a person with write access counts.</source>
        <translation>只有具备写权限的人给出的结论才计入。</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暂缓</translation>
    </message>
    <message>
        <source>To the author</source>
        <translation>交给作者</translation>
    </message>
    <message>
        <source>Resolve or unresolve the thread, or dismiss a remark</source>
        <translation>解决或重新打开讨论，或忽略留言</translation>
    </message>
    <message>
        <source>Hand a remark to the author</source>
        <translation>将留言交给作者</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsent</source>
        <translation>
            <numerusform>%Ln 项未发送</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln for you</source>
        <translation>
            <numerusform>%Ln 个待你处理</numerusform>
        </translation>
    </message>
    <message>
        <source>Open #%1 in %2</source>
        <translation>打开 %2 中的 #%1</translation>
    </message>
    <message>
        <source>GitHub lists no team of yours. It does so only for a token with the “read:org” scope.</source>
        <translation>GitHub 没有列出你的团队。只有带“read:org”权限的令牌才能读取团队。</translation>
    </message>
    <message>
        <source>Besides those that GitHub lists for you: %1</source>
        <translation>另加 GitHub 为你列出的团队：%1</translation>
    </message>
    <message>
        <source>Syncing: %1 of %2 points left until %3</source>
        <translation>同步：点数剩余 %1 / %2，%3 重置</translation>
    </message>
    <message numerus="yes">
        <source>%Ln points left</source>
        <translation>
            <numerusform>剩余 %Ln 点</numerusform>
        </translation>
    </message>
    <message>
        <source>Logs and diffs: %1 of %2 requests left until %3</source>
        <translation>日志和差异：请求剩余 %1 / %2，%3 重置</translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests left</source>
        <translation>
            <numerusform>剩余 %Ln 次请求</numerusform>
        </translation>
    </message>
    <message>
        <source>Its title, which may declare a class.</source>
        <translation>它的标题，标题也可以声明分类。</translation>
    </message>
    <message>
        <source>Labels like “%1” are read as classes only if the profile lists that in “class_labels”.</source>
        <translation>只有在配置的“class_labels”中列出，“%1”这样的标签才会被读作分类。</translation>
    </message>
    <message>
        <source>“%1” is not a method. Choose merge, squash or rebase.</source>
        <translation>“%1”不是合并方式。请选择 merge、squash 或 rebase。</translation>
    </message>
    <message>
        <source>Commit %1 into %2</source>
        <translation>将提交 %1 合入 %2</translation>
    </message>
    <message>
        <source>--override merges it all the same.</source>
        <translation>使用 --override 仍可合并。</translation>
    </message>
    <message>
        <source>Merge it?</source>
        <translation>要合并吗？</translation>
    </message>
    <message>
        <source>Merge a pull request, unless something blocks it.</source>
        <translation>合并一个 PR，除非有阻塞项。</translation>
    </message>
    <message>
        <source>merge, squash or rebase.</source>
        <translation>merge、squash 或 rebase。</translation>
    </message>
    <message>
        <source>Have GitHub merge it once its rules are met.</source>
        <translation>让 GitHub 在满足规则后合并。</translation>
    </message>
    <message>
        <source>Merge in spite of the blockers.</source>
        <translation>不顾阻塞项进行合并。</translation>
    </message>
    <message>
        <source>The first line of the commit&apos;s message.</source>
        <translation>提交说明的第一行。</translation>
    </message>
    <message>
        <source>The rest of the commit&apos;s message.</source>
        <translation>提交说明的其余部分。</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be given together.</source>
        <translation>--%1 和 --%2 不能同时使用。</translation>
    </message>
    <message>
        <source>--input gives rows to fold. Add --fold.</source>
        <translation>--input 给出的是待合并的行，请加上 --fold。</translation>
    </message>
    <message>
        <source>Accept the proposed series, each as one bullet.</source>
        <translation>接受建议的系列，每个系列合为一条。</translation>
    </message>
    <message>
        <source>Take apart the series that nobody has worked on.</source>
        <translation>拆开尚未编辑过的系列。</translation>
    </message>
    <message>
        <source>With --fold: fold these JSON lines instead of a range.</source>
        <translation>与 --fold 同用：合并这些 JSON 行，而不是某个范围。</translation>
    </message>
    <message>
        <source>Set the title of the notes.</source>
        <translation>设置发布说明的标题。</translation>
    </message>
    <message>
        <source>Write one Markdown file a category, for its owner to edit.</source>
        <translation>为每个类别写一个 Markdown 文件，供其负责人编辑。</translation>
    </message>
    <message>
        <source>Read edited worksheets back.</source>
        <translation>读回编辑过的工作表。</translation>
    </message>
    <message>
        <source>List what finished notes miss, repeat or should not cite.</source>
        <translation>列出定稿中遗漏、重复或不应引用的 PR。</translation>
    </message>
    <message>
        <source>Show how far each category has come.</source>
        <translation>显示各类别的进度。</translation>
    </message>
    <message>
        <source>Create or update the draft release of this tag on GitHub.</source>
        <translation>在 GitHub 上创建或更新此标签的发布草稿。</translation>
    </message>
    <message>
        <source>Accepted as by the other commands that write; nothing is asked.</source>
        <translation>与其他写入命令一样接受此选项；本命令不会询问。</translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln edits from the worksheets.</source>
        <translation>
            <numerusform>已从工作表采纳 %Ln 处修改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Untranslated</source>
        <translation>未翻译</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Give --suggest to print a profile, and --save as well to keep it.</source>
        <translation>用 --suggest 输出配置，再加 --save 可保存。</translation>
    </message>
    <message>
        <source>This repository has a profile already, “%1”. The draft takes nothing from it.</source>
        <translation>此仓库已有配置“%1”，草稿不会沿用其中的内容。</translation>
    </message>
    <message>
        <source>No merged pull request is cached. After “prdesk sync --all”, history tells what is required.</source>
        <translation>缓存中没有已合并的 PR。运行“prdesk sync --all”后，可从历史得知哪些是必填项。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Draft a profile from a repository&apos;s template, labels and history.</source>
        <translation>根据仓库的模板、标签和历史起草配置。</translation>
    </message>
    <message>
        <source>Print the draft, as TOML.</source>
        <translation>以 TOML 输出草稿。</translation>
    </message>
    <message>
        <source>Also keep it among your profiles.</source>
        <translation>同时保存到你的配置中。</translation>
    </message>
    <message>
        <source>Allow its runs?</source>
        <translation>允许它运行吗？</translation>
    </message>
    <message numerus="yes">
        <source>Allowed %Ln runs.</source>
        <translation>
            <numerusform>已允许 %Ln 次运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>GitHub is bringing %1 into #%2.</source>
        <translation>GitHub 正在把 %1 更新到 #%2。</translation>
    </message>
    <message>
        <source>Checked out %1 in %2.</source>
        <translation>已在 %2 中检出 %1。</translation>
    </message>
    <message>
        <source>Allow the runs of a fork&apos;s pull request.</source>
        <translation>允许来自 fork 的 PR 运行 CI。</translation>
    </message>
    <message>
        <source>Do not ask, even if it changes workflow files.</source>
        <translation>不询问，即使它修改了工作流文件。</translation>
    </message>
    <message>
        <source>Bring the base branch into a pull request.</source>
        <translation>把目标分支的更新带入 PR。</translation>
    </message>
    <message>
        <source>Rebase, rather than merge.</source>
        <translation>使用变基而不是合并。</translation>
    </message>
    <message>
        <source>Check a pull request out in a clone.</source>
        <translation>在本地克隆中检出 PR。</translation>
    </message>
    <message>
        <source>The clone, if it is not the current folder.</source>
        <translation>本地克隆的位置（若不是当前文件夹）。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not a JSON object with a “number”.</source>
        <translation>%2 的第 %1 行不是带有“number”的 JSON 对象。</translation>
    </message>
    <message>
        <source>Give both --history and --input, and no pull request.</source>
        <translation>请同时给出 --history 和 --input，且不要指定 PR。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>%1 is the author, and cannot be asked to review.</source>
        <translation>%1 是作者，不能请其评审。</translation>
    </message>
    <message>
        <source>%1 is both to be added and to be removed.</source>
        <translation>%1 既要添加又要移除。</translation>
    </message>
    <message>
        <source>already asked</source>
        <translation>已邀请</translation>
    </message>
    <message>
        <source>Nobody is asked, and the cache holds no approvals to go by. “prdesk sync --all” fetches them.</source>
        <translation>尚未邀请任何人，缓存中也没有可参考的批准记录。运行“prdesk sync --all”可获取。</translation>
    </message>
    <message>
        <source>Suggest reviewers, ask them, or stop asking them.</source>
        <translation>推荐、邀请评审人，或取消邀请。</translation>
    </message>
    <message>
        <source>A person or ORG/SLUG to ask.</source>
        <translation>要邀请的人或 ORG/SLUG。</translation>
    </message>
    <message>
        <source>A person or ORG/SLUG to stop asking.</source>
        <translation>要取消邀请的人或 ORG/SLUG。</translation>
    </message>
    <message>
        <source>Past approvals as JSON Lines, in place of a repository.</source>
        <translation>JSON Lines 格式的历史批准记录，用来代替仓库。</translation>
    </message>
    <message>
        <source>With --history, the pull requests to suggest for.</source>
        <translation>与 --history 同用：要为其推荐评审人的 PR。</translation>
    </message>
    <message>
        <source>The comment; {author} and {waiting} stand for each one&apos;s own.</source>
        <translation>评论内容；{author} 和 {waiting} 会按每个 PR 替换。</translation>
    </message>
    <message>
        <source>Remind those on whom many pull requests wait.</source>
        <translation>批量提醒 PR 正在等待的人。</translation>
    </message>
    <message>
        <source>Close many pull requests.</source>
        <translation>批量关闭 PR。</translation>
    </message>
    <message>
        <source>Reopen many pull requests.</source>
        <translation>批量重新打开 PR。</translation>
    </message>
    <message>
        <source>Reverse what the last batch changed.</source>
        <translation>撤销上一批操作所做的更改。</translation>
    </message>
    <message>
        <source>There was a push to #%1 meanwhile, so it was left alone.</source>
        <translation>#%1 在此期间有新的推送，因此未作改动。</translation>
    </message>
    <message>
        <source>Ask %1 to review #%2</source>
        <translation>邀请 %1 评审 #%2</translation>
    </message>
    <message>
        <source>Stop asking %1 to review #%2</source>
        <translation>取消邀请 %1 评审 #%2</translation>
    </message>
    <message>
        <source>Assign %1 to #%2</source>
        <translation>将 #%2 指派给 %1</translation>
    </message>
    <message>
        <source>Unassign %1 from #%2</source>
        <translation>取消将 #%2 指派给 %1</translation>
    </message>
    <message>
        <source>%1 cannot be assigned in this repository.</source>
        <translation>在此仓库中无法指派 %1。</translation>
    </message>
    <message>
        <source>Delete your comment on #%1</source>
        <translation>删除你在 #%1 的评论</translation>
    </message>
    <message>
        <source>Close #%1</source>
        <translation>关闭 #%1</translation>
    </message>
    <message>
        <source>Reopen #%1</source>
        <translation>重新打开 #%1</translation>
    </message>
    <message>
        <source>#%1 has been merged.</source>
        <translation>#%1 已合并。</translation>
    </message>
    <message>
        <source>Mark #%1 as a draft</source>
        <translation>将 #%1 标为草稿</translation>
    </message>
    <message>
        <source>Mark #%1 as ready for review</source>
        <translation>将 #%1 标为可评审</translation>
    </message>
    <message>
        <source>Update the branch of #%1</source>
        <translation>更新 #%1 的分支</translation>
    </message>
    <message>
        <source>GitHub offers no update of #%1: it is up to date, or you may not push to its branch.</source>
        <translation>GitHub 不提供 #%1 的更新：它已是最新，或你无权推送到其分支。</translation>
    </message>
    <message>
        <source>Allow CI to run on #%1</source>
        <translation>允许 #%1 运行 CI</translation>
    </message>
    <message>
        <source>Looking for first-time contributors</source>
        <translation>正在查找首次贡献者</translation>
    </message>
    <message>
        <source>Declared in the title.</source>
        <translation>在标题中声明。</translation>
    </message>
    <message>
        <source>Choose the folder of your clone</source>
        <translation>选择本地克隆所在的文件夹</translation>
    </message>
    <message>
        <source>The benchmark “%1” lacks a name, a figure or a unit that can be read.</source>
        <translation>基准测试“%1”缺少可读取的名称、数值或单位。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Not read: %1. Only the columns “number”, “category” and “type” are.</source>
        <translation>未读取：%1。只读取“number”、“category”和“type”列。</translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln commits that have no pull request.</source>
        <translation>
            <numerusform>已跳过 %Ln 个没有 PR 的提交。</numerusform>
        </translation>
    </message>
    <message>
        <source>Beyond undo: comments notify people, even if undo then deletes them.</source>
        <translation>无法撤销：评论会通知相关人员，即使撤销时将其删除。</translation>
    </message>
    <message>
        <source>Merging needs write access to the repository.</source>
        <translation>合并需要仓库的写权限。</translation>
    </message>
    <message>
        <source>It is part of a stack, and would take those beneath it along. Merge the stack on GitHub.</source>
        <translation>它属于一组堆叠 PR，合并会连带其下的 PR。请在 GitHub 上合并。</translation>
    </message>
    <message>
        <source>The rules of %1 allow no method of merging.</source>
        <translation>%1 的规则不允许任何合并方式。</translation>
    </message>
    <message>
        <source>GitHub&apos;s rules for %1 are not met.</source>
        <translation>尚未满足 GitHub 对 %1 的规则。</translation>
    </message>
    <message>
        <source>GitHub&apos;s rules want the branch up to date with %1.</source>
        <translation>GitHub 的规则要求分支与 %1 保持同步。</translation>
    </message>
    <message>
        <source>It conflicts with %1.</source>
        <translation>它与 %1 有冲突。</translation>
    </message>
    <message>
        <source>GitHub has not yet worked out whether its rules are met.</source>
        <translation>GitHub 尚未判定其规则是否已满足。</translation>
    </message>
    <message>
        <source>There was a push since you saw %1. Look at %2 first.</source>
        <translation>在你查看 %1 之后有新的推送。请先查看 %2。</translation>
    </message>
    <message>
        <source>It is closed.</source>
        <translation>它已关闭。</translation>
    </message>
    <message>
        <source>It is part of a stack, and takes those beneath it along.</source>
        <translation>它属于一组堆叠 PR，合并会连带其下的 PR。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln benchmarks regressed</source>
        <translation>
            <numerusform>%Ln 项性能测试退步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln nits are open</source>
        <translation>
            <numerusform>%Ln 条小建议未处理</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln follow-ups were promised</source>
        <translation>
            <numerusform>承诺了 %Ln 项后续事项</numerusform>
        </translation>
    </message>
    <message>
        <source>The repository does not allow auto-merge.</source>
        <translation>此仓库不允许自动合并。</translation>
    </message>
    <message>
        <source>A merge queue or a bot lands changes here, and it chooses the method.</source>
        <translation>这里由合并队列或机器人合入更改，合并方式由其决定。</translation>
    </message>
    <message>
        <source>The repository does not allow the method “%1”. It allows: %2.</source>
        <translation>此仓库不允许合并方式“%1”。允许的有：%2。</translation>
    </message>
    <message>
        <source>Merge commit</source>
        <translation>合并提交</translation>
    </message>
    <message>
        <source>Squash</source>
        <translation>压缩合并</translation>
    </message>
    <message>
        <source>Rebase</source>
        <translation>变基合并</translation>
    </message>
    <message>
        <source>#%1 is merged, at %2.</source>
        <translation>#%1 已合并，提交为 %2。</translation>
    </message>
    <message>
        <source>GitHub merges #%1, now at %2, once its rules are met.</source>
        <translation>满足规则后 GitHub 将合并 #%1，当前提交为 %2。</translation>
    </message>
    <message>
        <source>#%1 is in the merge queue, at %2.</source>
        <translation>#%1 已进入合并队列，提交为 %2。</translation>
    </message>
    <message>
        <source>The bot was asked to land #%1, at %2.</source>
        <translation>已请机器人合入 #%1，提交为 %2。</translation>
    </message>
    <message>
        <source>#%1, at %2, was not merged.</source>
        <translation>#%1（提交 %2）未合并。</translation>
    </message>
    <message>
        <source>It waits on you</source>
        <translation>它在等待你</translation>
    </message>
    <message>
        <source>It waits on nobody in particular</source>
        <translation>它没有在等待特定的人</translation>
    </message>
    <message>
        <source>You commented on it in the last week</source>
        <translation>你在最近一周内评论过它</translation>
    </message>
    <message>
        <source>Nudge pull requests</source>
        <translation>催办 PR</translation>
    </message>
    <message>
        <source>Close pull requests</source>
        <translation>关闭 PR</translation>
    </message>
    <message>
        <source>Reopen pull requests</source>
        <translation>重新打开 PR</translation>
    </message>
    <message>
        <source>It is merged</source>
        <translation>它已合并</translation>
    </message>
    <message>
        <source>It is open</source>
        <translation>它已是打开状态</translation>
    </message>
    <message>
        <source>It is closed</source>
        <translation>它已关闭</translation>
    </message>
    <message>
        <source>It takes triage access, or being its author</source>
        <translation>需要分诊权限，或是其作者</translation>
    </message>
    <message>
        <source>It is no longer open.</source>
        <translation>它已不再是打开状态。</translation>
    </message>
    <message>
        <source>Only the author and people with write access can do this.</source>
        <translation>只有作者和具备写权限的人可以这样做。</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>Choose reviewers…</source>
        <translation>选择评审人…</translation>
    </message>
    <message>
        <source>Allow CI</source>
        <translation>允许 CI</translation>
    </message>
    <message>
        <source>Re-run</source>
        <translation>重跑</translation>
    </message>
    <message>
        <source>Update the branch</source>
        <translation>更新分支</translation>
    </message>
    <message>
        <source>Mark as ready</source>
        <translation>标为可评审</translation>
    </message>
    <message numerus="yes">
        <source>Check %Ln answers</source>
        <translation>
            <numerusform>查看 %Ln 条答复</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答复</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln remarks</source>
        <translation>
            <numerusform>阅读 %Ln 条留言</numerusform>
        </translation>
    </message>
    <message>
        <source>Nudge…</source>
        <translation>催办…</translation>
    </message>
    <message>
        <source>No run waits for permission.</source>
        <translation>没有等待许可的运行。</translation>
    </message>
    <message>
        <source>Allowing a run needs write access to the repository.</source>
        <translation>允许运行需要仓库的写权限。</translation>
    </message>
    <message>
        <source>Choosing reviewers and assignees needs triage access to the repository.</source>
        <translation>选择评审人和负责人需要仓库的分诊权限。</translation>
    </message>
    <message>
        <source>It has conflicts, which must be resolved in a clone.</source>
        <translation>它有冲突，需要在本地克隆中解决。</translation>
    </message>
    <message>
        <source>It changes what CI runs, on your runners: %1.</source>
        <translation>它修改了 CI 在你的运行器上执行的内容：%1。</translation>
    </message>
    <message>
        <source>Not all of its files are known, so it may change what CI runs.</source>
        <translation>它的文件列表不完整，因此可能修改了 CI 执行的内容。</translation>
    </message>
    <message>
        <source>“%1” is neither a login nor a team, such as ORG/SLUG.</source>
        <translation>“%1”既不是用户名，也不是 ORG/SLUG 形式的团队。</translation>
    </message>
    <message>
        <source>The notes have %1 characters, and GitHub&apos;s limit for a release is %2.</source>
        <translation>发布说明有 %1 个字符，GitHub 的上限是 %2。</translation>
    </message>
    <message>
        <source>Fold series or exclude entries, and try again.</source>
        <translation>请合并系列或排除部分条目后重试。</translation>
    </message>
    <message>
        <source>To fit, they cite bare numbers, of which GitHub makes links.</source>
        <translation>为了不超限，将只引用编号，GitHub 会把编号变成链接。</translation>
    </message>
    <message>
        <source>Created the draft release %1.</source>
        <translation>已创建发布草稿 %1。</translation>
    </message>
    <message>
        <source>Updated the draft release %1.</source>
        <translation>已更新发布草稿 %1。</translation>
    </message>
    <message>
        <source>It had been edited on GitHub; that text is kept in %1.</source>
        <translation>它曾在 GitHub 上被修改，原文已保存到 %1。</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>遗漏：%1</translation>
    </message>
    <message>
        <source>Cited twice: %1</source>
        <translation>重复引用：%1</translation>
    </message>
    <message>
        <source>Reverted: %1</source>
        <translation>已回滚：%1</translation>
    </message>
    <message>
        <source>Out of range: %1</source>
        <translation>不在范围内：%1</translation>
    </message>
    <message>
        <source>The notes cite each pull request of the range once, and no other.</source>
        <translation>范围内的每个 PR 都恰好引用了一次，且没有引用其他 PR。</translation>
    </message>
    <message>
        <source>%1: “%2” is kept, but shows only once its heading has a bullet.</source>
        <translation>%1：“%2”已保留，但要等其标题下有条目才会显示。</translation>
    </message>
    <message>
        <source>%1 cannot be listed: reverted, or not in this range.</source>
        <translation>无法列出 %1：已回滚，或不在此范围内。</translation>
    </message>
    <message>
        <source>“%1” cites no pull request, so it was not read.</source>
        <translation>“%1”没有引用任何 PR，因此未读取。</translation>
    </message>
    <message>
        <source>It has no bullet that cites a pull request.</source>
        <translation>其中没有引用 PR 的条目。</translation>
    </message>
    <message>
        <source>No worksheet cites %1 any more. They stay in the notes; to drop one, put it under “%2”.</source>
        <translation>已没有工作表引用 %1。它们仍留在发布说明中；如要去掉，请放到“%2”下。</translation>
    </message>
    <message>
        <source>Conflict in %1: the notes keep “%2”, and the worksheet has “%3”.</source>
        <translation>%1 有冲突：发布说明保留“%2”，工作表中是“%3”。</translation>
    </message>
    <message>
        <source>The other language was changed after this was written.</source>
        <translation>写下这句之后，另一种语言的措辞有过改动。</translation>
    </message>
    <message>
        <source>Conflict. A worksheet said: %1</source>
        <translation>冲突。某份工作表写的是：%1</translation>
    </message>
    <message>
        <source>Reword, reorder, merge or split the bullets, and keep each pull request&apos;s number in one of them.</source>
        <translation>可以改写、排序、合并或拆分条目，但每个 PR 的编号要留在其中一条里。</translation>
    </message>
    <message>
        <source>Add headings, and paragraphs under any heading. To drop a bullet, move it under the last heading.</source>
        <translation>可以添加标题，并在任意标题下写段落。要去掉某条，请把它移到最后一个标题下。</translation>
    </message>
    <message numerus="yes">
        <source>approved %Ln recent changes under `%1`</source>
        <translation>
            <numerusform>最近批准了 `%1` 下的 %Ln 个改动</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>approved %Ln recent changes by %1</source>
        <translation>
            <numerusform>最近批准了 %1 的 %Ln 个改动</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>approved %Ln recent changes about “%1”</source>
        <translation>
            <numerusform>最近批准了 %Ln 个有关“%1”的改动</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>approved %Ln recent changes</source>
        <translation>
            <numerusform>最近批准了 %Ln 个改动</numerusform>
        </translation>
    </message>
    <message>
        <source>owns `%1` in CODEOWNERS</source>
        <translation>在 CODEOWNERS 中负责 `%1`</translation>
    </message>
    <message>
        <source>can open the approval gate</source>
        <translation>可以通过审批门禁</translation>
    </message>
    <message>
        <source>no review waiting</source>
        <translation>没有待办评审</translation>
    </message>
    <message numerus="yes">
        <source>%Ln reviews waiting</source>
        <translation>
            <numerusform>有 %Ln 个待办评审</numerusform>
        </translation>
    </message>
    <message>
        <source>No class is chosen. Choose from: %1.</source>
        <translation>尚未选择分类。可选：%1。</translation>
    </message>
    <message>
        <source>The description is blank. Say what changes, and why.</source>
        <translation>描述是空的。请说明改了什么、为什么改。</translation>
    </message>
    <message>
        <source>The description adds nothing to the template. Say what changes, and why.</source>
        <translation>描述中只有模板原文。请说明改了什么、为什么改。</translation>
    </message>
    <message numerus="yes">
        <source>Drafted by prdesk from the template, the labels and %Ln merged pull requests.</source>
        <translation>
            <numerusform>由 prdesk 根据模板、标签和 %Ln 个已合并的 PR 起草。</numerusform>
        </translation>
    </message>
    <message>
        <source>Without this list, prdesk goes on learning it from merged pull requests.</source>
        <translation>删去此列表，prdesk 会继续从已合并的 PR 中学习。</translation>
    </message>
    <message>
        <source>GitHub itself marks these as bots: %1.</source>
        <translation>GitHub 已将这些账号标为机器人：%1。</translation>
    </message>
    <message>
        <source>%1 is there already. Edit that file, or remove it first.</source>
        <translation>%1 已存在。请编辑该文件，或先将其删除。</translation>
    </message>
    <message>
        <source>git could not be started. Install it, and put it on the PATH.</source>
        <translation>无法启动 git。请安装它并加入 PATH。</translation>
    </message>
    <message>
        <source>“git %1” failed: %2</source>
        <translation>“git %1”失败：%2</translation>
    </message>
    <message>
        <source>The clone in %1 has no remote for %2. Add one with “git remote add upstream %3”.</source>
        <translation>%1 中的克隆没有指向 %2 的远程仓库。请用“git remote add upstream %3”添加。</translation>
    </message>
    <message>
        <source>The demo&apos;s pull requests are in no clone.</source>
        <translation>演示中的 PR 不在任何克隆里。</translation>
    </message>
    <message>
        <source>%1 is not in a clone. %2</source>
        <translation>%1 不在克隆的仓库中。%2</translation>
    </message>
    <message>
        <source>%1 has uncommitted changes. Commit or stash them first.</source>
        <translation>%1 有未提交的更改。请先提交或暂存。</translation>
    </message>
    <message>
        <source>Fetching #%1</source>
        <translation>正在获取 #%1</translation>
    </message>
    <message>
        <source>The branch %1 has commits that #%2 lacks. Rename or delete it first.</source>
        <translation>分支 %1 含有 #%2 中没有的提交。请先重命名或删除它。</translation>
    </message>
    <message>
        <source>%1 The merge may have gone through. Look before you try again.</source>
        <translation>%1合并可能已经完成。重试前请先查看。</translation>
    </message>
    <message>
        <source>The release %1 is published, and prdesk changes only drafts. Edit it on GitHub, or name another tag.</source>
        <translation>%1 已经发布，而 prdesk 只修改草稿。请在 GitHub 上编辑，或换一个标签。</translation>
    </message>
    <message>
        <source>A draft release needs push access, and a token that may write the repository&apos;s contents.</source>
        <translation>发布草稿需要推送权限，以及可以写入仓库内容的令牌。</translation>
    </message>
    <message>
        <source>It is safe to try again: a draft that did arrive is then updated.</source>
        <translation>可以放心重试：如果草稿其实已送达，届时会更新它。</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a tag.</source>
        <translation>“%1”不能用作标签名。</translation>
    </message>
    <message>
        <source>Saving the draft release</source>
        <translation>正在保存发布草稿</translation>
    </message>
    <message>
        <source>%1 is not plain text. Save it as Markdown or text.</source>
        <translation>%1 不是纯文本。请另存为 Markdown 或文本。</translation>
    </message>
    <message>
        <source>The folder %1 could not be made.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>%1 has edits that were not imported, so nothing was written. Import it first, or choose another folder.</source>
        <translation>%1 中有尚未导入的修改，因此未写入任何文件。请先导入，或另选文件夹。</translation>
    </message>
    <message>
        <source>%1 holds no Markdown files.</source>
        <translation>%1 中没有 Markdown 文件。</translation>
    </message>
    <message>
        <source>%1 holds more than %2 Markdown files.</source>
        <translation>%1 中的 Markdown 文件超过 %2 个。</translation>
    </message>
    <message>
        <source>More may have failed</source>
        <translation>可能还有其他失败</translation>
    </message>
    <message>
        <source>Re-run it</source>
        <translation>建议重跑</translation>
    </message>
    <message>
        <source>Unexplained</source>
        <translation>未查明</translation>
    </message>
    <message>
        <source>Lines of the log</source>
        <translation>日志行</translation>
    </message>
    <message>
        <source>Failures outside tests</source>
        <translation>测试以外的失败</translation>
    </message>
    <message>
        <source>No failed build, gate or other step has been seen.</source>
        <translation>未发现失败的构建、门禁或其他步骤。</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>began %1</source>
        <translation>始于%1</translation>
    </message>
    <message numerus="yes">
        <source>Blocks %Ln PRs</source>
        <translation>
            <numerusform>阻塞 %Ln 个 PR</numerusform>
        </translation>
    </message>
    <message>
        <source>Suspected: %1.</source>
        <translation>可疑：%1。</translation>
    </message>
    <message>
        <source>Blocked: %1</source>
        <translation>受阻：%1</translation>
    </message>
    <message>
        <source>List the blocked</source>
        <translation>列出受阻 PR</translation>
    </message>
    <message>
        <source>List the suspects</source>
        <translation>列出可疑 PR</translation>
    </message>
    <message>
        <source>Re-run all that it blocks…</source>
        <translation>重跑全部受阻任务…</translation>
    </message>
    <message>
        <source>Report CI to the author…</source>
        <translation>向作者报告 CI 结果…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Post as a comment</source>
        <translation>发表为评论</translation>
    </message>
    <message>
        <source>Posting again edits the same comment.</source>
        <translation>再次发表会修改同一条评论。</translation>
    </message>
    <message>
        <source>Copied the report.</source>
        <translation>已复制报告。</translation>
    </message>
    <message>
        <source>Queued the report on #%1.</source>
        <translation>#%1 的报告已加入队列。</translation>
    </message>
    <message>
        <source>Collect the rest</source>
        <translation>收集其余结果</translation>
    </message>
    <message>
        <source>Tick or untick</source>
        <translation>勾选或取消</translation>
    </message>
    <message>
        <source>Shift+↑↓ selects a range · Space ticks it, or a whole group · letters move it to another class · Ctrl+Enter accepts</source>
        <translation>Shift+↑↓ 选择范围 · 空格勾选所选或整组 · 字母移到其他分类 · Ctrl+Enter 接受</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>你的选择</translation>
    </message>
    <message>
        <source>Send classes as labels…</source>
        <translation>将分类作为标签发送…</translation>
    </message>
    <message>
        <source>Take back the last assignment</source>
        <translation>撤销上一次指定</translation>
    </message>
    <message>
        <source>One at a time, or all at once</source>
        <translation>切换逐个处理与批量处理</translation>
    </message>
    <message>
        <source>Tick the selected rows, or a group</source>
        <translation>勾选所选行或整组</translation>
    </message>
    <message>
        <source>Accept all that are ticked</source>
        <translation>接受所有勾选项</translation>
    </message>
    <message>
        <source>Took back the assignment of #%1.</source>
        <translation>已撤销对 #%1 的指定。</translation>
    </message>
    <message numerus="yes">
        <source>Took back %Ln assignments.</source>
        <translation>
            <numerusform>已撤销 %Ln 项指定。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 assigned, %2 without labels</source>
        <translation>已指定 %1 个，%2 个尚无标签</translation>
    </message>
    <message>
        <source>No assignment is waiting. Assign classes on the Labeling page, or select pull requests in a list.</source>
        <translation>没有待发送的指定。请在分类标注页指定分类，或在列表中选择 PR。</translation>
    </message>
    <message>
        <source>Reading the template, the labels and history…</source>
        <translation>正在读取模板、标签和历史…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Category ↔ type</source>
        <translation>类别 ↔ 类型</translation>
    </message>
    <message>
        <source>Save as my profile</source>
        <translation>保存为我的配置</translation>
    </message>
    <message>
        <source>How prdesk reads %1</source>
        <translation>prdesk 对 %1 的理解</translation>
    </message>
    <message>
        <source>Labels that mean it</source>
        <translation>对应的标签</translation>
    </message>
    <message>
        <source>Go on without</source>
        <translation>不保存，继续</translation>
    </message>
    <message numerus="yes">
        <source>Drafted from the template, the labels and %Ln merged pull requests. Untick what is wrong, and double-click to edit.</source>
        <translation>
            <numerusform>根据模板、标签和 %Ln 个已合并的 PR 起草。不对的请取消勾选，双击可编辑。</numerusform>
        </translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>Required sections</source>
        <translation>必填小节</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Set up this repository…</source>
        <translation>配置此仓库…</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>配置仓库</translation>
    </message>
    <message>
        <source>See how prdesk reads this repository, and correct it</source>
        <translation>查看并修正 prdesk 对此仓库的理解</translation>
    </message>
    <message>
        <source>1–6 choose · letters find any class · Enter accepts · → skips · Ctrl+Z takes back</source>
        <translation>1–6 选择 · 字母查找分类 · Enter 接受 · → 跳过 · Ctrl+Z 撤销</translation>
    </message>
    <message>
        <source>Similar pull requests</source>
        <translation>相似的 PR</translation>
    </message>
    <message>
        <source>Select one pull request.</source>
        <translation>请选择一个 PR。</translation>
    </message>
    <message>
        <source>Close or reopen…</source>
        <translation>关闭或重新打开…</translation>
    </message>
    <message>
        <source>It is waiting in the outbox.</source>
        <translation>它正在发件箱中等待。</translation>
    </message>
    <message>
        <source>Assign people…</source>
        <translation>指派负责人…</translation>
    </message>
    <message>
        <source>Update the branch…</source>
        <translation>更新分支…</translation>
    </message>
    <message>
        <source>Mark as draft or ready</source>
        <translation>标为草稿或可评审</translation>
    </message>
    <message>
        <source>Check out</source>
        <translation>检出</translation>
    </message>
    <message>
        <source>Merge when the &amp;rules are met</source>
        <translation>满足规则后合并(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Override the blockers</source>
        <translation>无视阻塞项(&amp;O)</translation>
    </message>
    <message>
        <source>Merge #%1</source>
        <translation>合并 #%1</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>合并方式</translation>
    </message>
    <message>
        <source>The commit&apos;s first line, if not GitHub&apos;s own</source>
        <translation>提交说明的第一行；留空则由 GitHub 生成</translation>
    </message>
    <message>
        <source>The rest of its message, if not GitHub&apos;s own</source>
        <translation>提交说明的其余部分；留空则由 GitHub 生成</translation>
    </message>
    <message>
        <source>Asking GitHub how it stands now…</source>
        <translation>正在向 GitHub 查询最新状态…</translation>
    </message>
    <message>
        <source>Add to the merge queue</source>
        <translation>加入合并队列</translation>
    </message>
    <message>
        <source>Ask the bot</source>
        <translation>请机器人合入</translation>
    </message>
    <message>
        <source>Nothing blocks it. This posts “%1”.</source>
        <translation>没有阻塞项。将发表评论“%1”。</translation>
    </message>
    <message>
        <source>Nothing blocks it.</source>
        <translation>没有阻塞项。</translation>
    </message>
    <message>
        <source>GitHub merges it once its rules are met.</source>
        <translation>满足规则后 GitHub 将合并它。</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>正在合并…</translation>
    </message>
    <message>
        <source>Take the next step</source>
        <translation>执行下一步</translation>
    </message>
    <message>
        <source>Queued: %1</source>
        <translation>已排队：%1</translation>
    </message>
    <message>
        <source>asked; choose to stop asking</source>
        <translation>已邀请；选择以取消</translation>
    </message>
    <message>
        <source>Ask for a review: choose, or type a login or ORG/SLUG</source>
        <translation>邀请评审：选择，或输入用户名或 ORG/SLUG</translation>
    </message>
    <message>
        <source>Assign or unassign: choose, or type a login</source>
        <translation>指派或取消指派：选择，或输入用户名</translation>
    </message>
    <message>
        <source>This merges %1 into the branch. CI runs again, and approvals may be dismissed.</source>
        <translation>这会把 %1 合并到该分支。CI 将重新运行，已有的批准可能被撤销。</translation>
    </message>
    <message>
        <source>Another clone…</source>
        <translation>其他克隆…</translation>
    </message>
    <message>
        <source>Say why in a comment</source>
        <translation>用评论说明原因</translation>
    </message>
    <message>
        <source>Accept as it is</source>
        <translation>按原样接受</translation>
    </message>
    <message>
        <source>Title and introduction</source>
        <translation>标题和引言</translation>
    </message>
    <message>
        <source>Put under a sub-heading…</source>
        <translation>放到小标题下…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>全部接受</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bullets</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in conflict</source>
        <translation>%1 条有冲突</translation>
    </message>
    <message>
        <source>%1 to translate</source>
        <translation>%1 条待翻译</translation>
    </message>
    <message>
        <source>Draft release…</source>
        <translation>创建发布草稿…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pull requests could fold into %1 series.</source>
        <translation>
            <numerusform>%Ln 个 PR 可合并为 %1 个系列。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不处理</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Pull requests: %1. Bullets: %2. Reworded or accepted: %3.</source>
        <translation>PR：%1 个。条目：%2 个。已改写或接受：%3 个。</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>也可以输入：%1</translation>
    </message>
    <message>
        <source>Mark as not done</source>
        <translation>标为未完成</translation>
    </message>
    <message>
        <source>No sub-heading</source>
        <translation>不用小标题</translation>
    </message>
    <message>
        <source>Name of the sub-heading</source>
        <translation>小标题的名称</translation>
    </message>
    <message>
        <source>new sub-heading</source>
        <translation>新的小标题</translation>
    </message>
    <message>
        <source>Measuring the notes…</source>
        <translation>正在统计发布说明…</translation>
    </message>
    <message>
        <source>Save draft</source>
        <translation>保存草稿</translation>
    </message>
    <message>
        <source>Draft release</source>
        <translation>发布草稿</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>%1 of %2 characters</source>
        <translation>%1 / %2 个字符</translation>
    </message>
    <message>
        <source>Untranslated or outdated: %1. In conflict: %2.</source>
        <translation>未翻译或已过时：%1 条。有冲突：%2 条。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Open on GitHub</source>
        <translation>在 GitHub 上打开</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln worksheets.</source>
        <translation>
            <numerusform>已写出 %Ln 份工作表。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import worksheets</source>
        <translation>导入工作表</translation>
    </message>
    <message>
        <source>Where wordings conflict, both are kept: select the entry to choose.</source>
        <translation>措辞冲突时两种都会保留：选中该条目即可选择。</translation>
    </message>
    <message>
        <source>Check finished notes</source>
        <translation>检查定稿</translation>
    </message>
    <message>
        <source>%1 does not match the range.</source>
        <translation>%1 与此范围不符。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分工</translation>
    </message>
    <message>
        <source>Write worksheets</source>
        <translation>写出工作表</translation>
    </message>
    <message>
        <source>Heading and introduction</source>
        <translation>标题和引言</translation>
    </message>
    <message>
        <source>The usual heading</source>
        <translation>默认标题</translation>
    </message>
    <message>
        <source>The usual title</source>
        <translation>默认标题</translation>
    </message>
    <message>
        <source>One line of Markdown</source>
        <translation>一行 Markdown</translation>
    </message>
    <message>
        <source>An introduction, in Markdown</source>
        <translation>引言，可用 Markdown</translation>
    </message>
    <message>
        <source>Older than the other language</source>
        <translation>比另一种语言旧</translation>
    </message>
    <message>
        <source>Not translated</source>
        <translation>未翻译</translation>
    </message>
    <message>
        <source>Still right</source>
        <translation>仍然正确</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Insert a saved reply</source>
        <translation>插入常用回复</translation>
    </message>
    <message>
        <source>Dismiss it</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>This file changed, but GitHub sent no diff for it.</source>
        <translation>此文件有改动，但 GitHub 未提供其差异。</translation>
    </message>
    <message>
        <source>This diff is not cached. Run the command without --offline.</source>
        <translation>此差异未缓存。请去掉 --offline 再运行。</translation>
    </message>
    <message>
        <source>You have not reviewed a commit that GitHub still has, so this shows all changes.</source>
        <translation>你没有评审过 GitHub 仍保留的提交，因此显示全部改动。</translation>
    </message>
    <message>
        <source>The author has changed nothing since your last review.</source>
        <translation>你上次评审以来，作者没有任何改动。</translation>
    </message>
    <message>
        <source>Print a pull request&apos;s changes as a unified diff.</source>
        <translation>以统一差异格式输出 PR 的改动。</translation>
    </message>
    <message>
        <source>Only what the author has changed since your last review.</source>
        <translation>仅显示你上次评审以来作者的改动。</translation>
    </message>
    <message>
        <source>--since must be in the past, and “%1” is not.</source>
        <translation>--since 必须是过去的时间，“%1”不是。</translation>
    </message>
    <message>
        <source>Name the period with --since, as in --since 7d.</source>
        <translation>请用 --since 指定时段，例如 --since 7d。</translation>
    </message>
    <message>
        <source>Write the week as Markdown: what was merged, what waits and what broke.</source>
        <translation>生成 Markdown 周报：合并了什么、什么在等待、什么出了故障。</translation>
    </message>
    <message>
        <source>The start: 7d (the default), 2w or a date.</source>
        <translation>起点：7d（默认）、2w 或某个日期。</translation>
    </message>
    <message>
        <source>en (the default) or zh.</source>
        <translation>en（默认）或 zh。</translation>
    </message>
    <message>
        <source>Give one of --approve, --request-changes and --comment.</source>
        <translation>请给出 --approve、--request-changes 和 --comment 中的一个。</translation>
    </message>
    <message>
        <source>--commit is empty. Give the id of the commit that you read.</source>
        <translation>--commit 为空。请给出你读过的提交的 ID。</translation>
    </message>
    <message numerus="yes">
        <source>Sent your review of #%1 at %2, with %Ln comments.</source>
        <translation>
            <numerusform>已发送你对 #%1（提交 %2）的评审，含 %Ln 条评论。</numerusform>
        </translation>
    </message>
    <message>
        <source>Send one review, with its comments on lines.</source>
        <translation>发送一次评审及其行内评论。</translation>
    </message>
    <message>
        <source>Approve it.</source>
        <translation>批准。</translation>
    </message>
    <message>
        <source>Request changes.</source>
        <translation>要求修改。</translation>
    </message>
    <message>
        <source>Comment, with no verdict.</source>
        <translation>仅评论，不给结论。</translation>
    </message>
    <message>
        <source>The review&apos;s text, in Markdown.</source>
        <translation>评审正文，使用 Markdown。</translation>
    </message>
    <message>
        <source>A JSON list of {path, line, startLine, side, body}; - is stdin.</source>
        <translation>由 {path, line, startLine, side, body} 组成的 JSON 列表；- 表示标准输入。</translation>
    </message>
    <message>
        <source>The commit that you read. It is approved only while it is the head.</source>
        <translation>你读过的提交。只有它仍是最新提交时才会批准。</translation>
    </message>
    <message>
        <source>%1 (old side)</source>
        <translation>%1（修改前）</translation>
    </message>
    <message>
        <source>Edit your comment on #%1</source>
        <translation>编辑你在 #%1 中的评论</translation>
    </message>
    <message>
        <source>The comment was edited or deleted on GitHub meanwhile, so it was left alone.</source>
        <translation>这条评论期间已在 GitHub 上被编辑或删除，因此未作改动。</translation>
    </message>
    <message>
        <source>The reply joined your pending review, so nobody else can see it. Finish that review to publish it.</source>
        <translation>这条回复并入了你未提交的评审，其他人看不到。完成该评审后才会发布。</translation>
    </message>
    <message>
        <source>GitHub does not show the review that was just begun.</source>
        <translation>GitHub 没有显示刚刚开始的评审。</translation>
    </message>
    <message>
        <source>GitHub takes no single comment while you have an unsubmitted review there. Finish that review, and try again.</source>
        <translation>你在 GitHub 上有未提交的评审时，它不接受单独的评论。请先完成该评审再重试。</translation>
    </message>
    <message>
        <source>GitHub drops a comment unless its lines are within one hunk of the diff, so nothing was published. Not taken: %1.</source>
        <translation>评论的行不在同一个差异块内时会被 GitHub 丢弃，因此没有发布任何内容。未被接受：%1。</translation>
    </message>
    <message>
        <source>Mark %1 as viewed on #%2</source>
        <translation>将 #%2 中的 %1 标记为已查看</translation>
    </message>
    <message>
        <source>Mark %1 as not viewed on #%2</source>
        <translation>将 #%2 中的 %1 标记为未查看</translation>
    </message>
    <message>
        <source>Commits kept arriving while the diff was read. Try again.</source>
        <translation>读取差异期间不断有新提交。请重试。</translation>
    </message>
    <message>
        <source>Pinned as a highlight</source>
        <translation>已置顶为亮点</translation>
    </message>
    <message>
        <source>Reworded or accepted</source>
        <translation>已改写或接受</translation>
    </message>
    <message>
        <source>GitHub takes a comment only on lines within one hunk of the diff.</source>
        <translation>GitHub 只接受对同一个差异块内的行的评论。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message numerus="yes">
        <source>[… and %Ln more characters]</source>
        <translation>
            <numerusform>[……还有 %Ln 个字符]</numerusform>
        </translation>
    </message>
    <message>
        <source>No sync has finished, so any part may be missing. Run “prdesk sync”.</source>
        <translation>尚未完成过同步，任何部分都可能缺失。请运行“prdesk sync”。</translation>
    </message>
    <message>
        <source>Nothing is known since the last sync, at %1. Run “prdesk sync”.</source>
        <translation>上次同步是在 %1，此后的情况未知。请运行“prdesk sync”。</translation>
    </message>
    <message>
        <source>The history of the period before is not synced, so nothing is compared with it. Run “%1”.</source>
        <translation>上期的历史尚未同步，因此不作对比。请运行“%1”。</translation>
    </message>
    <message>
        <source>History is not synced, so merged pull requests may be missing, and the times may be wrong. Run “%1”.</source>
        <translation>历史尚未同步，已合并的 PR 可能有遗漏，耗时也可能不准。请运行“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln open pull requests have not been fetched in full, so their waits are not known.</source>
        <translation>
            <numerusform>有 %Ln 个未关闭的 PR 尚未完整获取，其等待情况未知。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>另有 %Ln 项</numerusform>
        </translation>
    </message>
    <message>
        <source>None known.</source>
        <translation>未发现。</translation>
    </message>
    <message>
        <source>%1: digest of %2 to %3</source>
        <translation>%1 简报：%2 至 %3</translation>
    </message>
    <message>
        <source>%1 merged, %2 opened, %3 open now.</source>
        <translation>合并 %1 个，新建 %2 个，目前未关闭 %3 个。</translation>
    </message>
    <message>
        <source>At least %1 merged and %2 opened; %3 open now.</source>
        <translation>至少合并 %1 个、新建 %2 个；目前未关闭 %3 个。</translation>
    </message>
    <message>
        <source>What this digest could not know</source>
        <translation>本简报未能掌握的情况</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Period before</source>
        <translation>上期</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90 分位</translation>
    </message>
    <message>
        <source>Pull requests</source>
        <comment>how many</comment>
        <translation>PR 数</translation>
    </message>
    <message>
        <source>Time to first review</source>
        <translation>首次评审耗时</translation>
    </message>
    <message>
        <source>Time to merge</source>
        <translation>合并耗时</translation>
    </message>
    <message>
        <source>Where the time to merge went: %1.</source>
        <translation>合并耗时的去向：%1。</translation>
    </message>
    <message>
        <source>Merged by category</source>
        <translation>已合并（按类别）</translation>
    </message>
    <message>
        <source>Longest waits</source>
        <translation>等待最久</translation>
    </message>
    <message>
        <source>On reviewers, maintainers and CI</source>
        <translation>等待评审人、维护者和 CI</translation>
    </message>
    <message>
        <source>On authors</source>
        <translation>等待作者</translation>
    </message>
    <message>
        <source>First-time contributors with no answer</source>
        <translation>无人回应的首次贡献者</translation>
    </message>
    <message numerus="yes">
        <source>It fails %Ln open pull requests.</source>
        <translation>
            <numerusform>它导致 %Ln 个未关闭的 PR 失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>Suspects: %1.</source>
        <translation>可疑 PR：%1。</translation>
    </message>
    <message>
        <source>Follow-ups due</source>
        <translation>待办的后续事项</translation>
    </message>
    <message>
        <source>By a first-time contributor</source>
        <translation>来自首次贡献者</translation>
    </message>
    <message>
        <source>Ready for review, and nobody has reviewed or commented</source>
        <translation>已可评审，但尚无人评审或评论</translation>
    </message>
    <message>
        <source>Whom it waited on before its merge</source>
        <translation>合并前等待过谁</translation>
    </message>
    <message>
        <source>When it became ready for review</source>
        <translation>变为可评审的时间</translation>
    </message>
    <message>
        <source>“path” must name a file of the pull request.</source>
        <translation>“path”必须是该 PR 中的文件。</translation>
    </message>
    <message>
        <source>“line” must be a line&apos;s number in the file, from 1.</source>
        <translation>“line”必须是文件中的行号，从 1 开始。</translation>
    </message>
    <message>
        <source>“startLine” must be a number from 1 to “line”, which is the last of the range.</source>
        <translation>“startLine”必须介于 1 和“line”之间，“line”是范围的最后一行。</translation>
    </message>
    <message>
        <source>“side” must be LEFT, for the old text, or RIGHT.</source>
        <translation>“side”必须是 LEFT（修改前）或 RIGHT。</translation>
    </message>
    <message>
        <source>A range must start and end on the same side.</source>
        <translation>范围的起止必须在同一侧。</translation>
    </message>
    <message>
        <source>“body”: %1</source>
        <translation>“body”：%1</translation>
    </message>
    <message>
        <source>It is not JSON: %1, on line %2.</source>
        <translation>不是有效的 JSON：%1，位于第 %2 行。</translation>
    </message>
    <message>
        <source>It must be a list: [{&quot;path&quot;: …, &quot;line&quot;: …, &quot;body&quot;: …}].</source>
        <translation>必须是列表：[{&quot;path&quot;: …, &quot;line&quot;: …, &quot;body&quot;: …}]。</translation>
    </message>
    <message>
        <source>Comment %1: %2</source>
        <translation>第 %1 条评论：%2</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message numerus="yes">
        <source>%Ln not reviewed</source>
        <translation>
            <numerusform>%Ln 个未获评审</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>无明显变化</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>变慢</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>变快</translation>
    </message>
    <message>
        <source>&lt; 1 week</source>
        <translation>不足 1 周</translation>
    </message>
    <message>
        <source>A binary file changed.</source>
        <translation>二进制文件有改动。</translation>
    </message>
    <message>
        <source>This file changed, but is too large to compare.</source>
        <translation>此文件有改动，但文件太大，无法比较。</translation>
    </message>
    <message>
        <source>No line changed: the file is empty, or has a new name or mode.</source>
        <translation>没有任何行改动：文件为空，或只改了名称或权限。</translation>
    </message>
    <message>
        <source>The earlier version conflicts with the base branch here, so some of that branch&apos;s changes may show, or may have been undone. Read this file in all changes too.</source>
        <translation>先前的版本在此处与目标分支冲突，因此可能混入该分支的改动，或这些改动已被撤销。请同时在全部改动中查看此文件。</translation>
    </message>
    <message>
        <source>Its versions could not be read, so what is new in it cannot be told apart.</source>
        <translation>无法读取它的各个版本，因此分不出哪些是新改动。</translation>
    </message>
    <message>
        <source>GitHub no longer has commit %1, so this shows all changes.</source>
        <translation>GitHub 已不再保留提交 %1，因此显示全部改动。</translation>
    </message>
    <message>
        <source>Comparing files</source>
        <translation>正在比较文件</translation>
    </message>
    <message>
        <source>%1 is not a commit of #%2, whose head is %3. Nothing was sent.</source>
        <translation>%1 不是 #%2 的提交，其最新提交是 %3。没有发送任何内容。</translation>
    </message>
    <message>
        <source>“%1” is not a commit&apos;s id. Give at least its first four digits.</source>
        <translation>“%1”不是提交 ID。请至少给出前四位。</translation>
    </message>
    <message>
        <source>%1 is not the head of #%2, so it was not approved. The head is %3: read what was pushed.</source>
        <translation>%1 不是 #%2 的最新提交，因此没有批准。最新提交是 %3，请先阅读新推送的内容。</translation>
    </message>
    <message>
        <source>Say something with --body TEXT or --comments FILE.</source>
        <translation>请用 --body TEXT 或 --comments FILE 给出内容。</translation>
    </message>
    <message>
        <source>The open pull requests by who must act next, and by their age.</source>
        <translation>未关闭的 PR，按待谁处理和创建时长划分。</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>时间花在哪里</translation>
    </message>
    <message>
        <source>The average time to merge, divided by who was awaited.</source>
        <translation>平均合并耗时，按等待的对象划分。</translation>
    </message>
    <message>
        <source>No merged pull request to measure.</source>
        <translation>没有可统计的已合并 PR。</translation>
    </message>
    <message>
        <source>%1 on average, %2% of the time</source>
        <translation>平均 %1，占 %2%</translation>
    </message>
    <message>
        <source>This period</source>
        <translation>本期</translation>
    </message>
    <message numerus="yes">
        <source>%Ln days</source>
        <translation>
            <numerusform>%Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>From ready for review to the first review or comment by another person.</source>
        <translation>从可评审到他人首次评审或评论。</translation>
    </message>
    <message>
        <source>From ready for review to the merge.</source>
        <translation>从可评审到合并。</translation>
    </message>
    <message>
        <source>How many were opened and merged in each week.</source>
        <translation>每周新建和合并的数量。</translation>
    </message>
    <message>
        <source>How well those opened in each week follow the template.</source>
        <translation>每周新建的 PR 遵守模板的情况。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Weekly digest…</source>
        <translation>周报…</translation>
    </message>
    <message>
        <source>up to today, against the period before</source>
        <translation>截至今天，与上期对比</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>average time to merge</source>
        <translation>平均合并耗时</translation>
    </message>
    <message>
        <source>waiting now</source>
        <translation>正在等待</translation>
    </message>
    <message>
        <source>Not all closed pull requests have been fetched yet, so the figures may be wrong, and no trend is told.</source>
        <translation>已关闭的 PR 尚未全部获取，数字可能不准，暂不判断趋势。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Weekly digest</source>
        <translation>周报</translation>
    </message>
    <message>
        <source>Writing the digest…</source>
        <translation>正在生成周报…</translation>
    </message>
    <message>
        <source>Copied the digest.</source>
        <translation>已复制周报。</translation>
    </message>
    <message>
        <source>How many pull requests have each category and type.</source>
        <translation>各类别和类型的 PR 数量。</translation>
    </message>
    <message>
        <source>How many pull requests wait on each reviewer or team, and for how long.</source>
        <translation>每位评审人或每个团队有多少 PR 在等待，等了多久。</translation>
    </message>
    <message>
        <source>First-time contributors</source>
        <translation>首次贡献者</translation>
    </message>
    <message>
        <source>Their open pull requests that nobody has reviewed or commented on, the longest wait first.</source>
        <translation>他们尚无人评审或评论的未关闭 PR，等待最久的在前。</translation>
    </message>
    <message numerus="yes">
        <source>None known; %Ln pull requests are not fetched yet.</source>
        <translation>
            <numerusform>未发现；还有 %Ln 个 PR 尚未获取。</numerusform>
        </translation>
    </message>
    <message>
        <source>None is known to wait for an answer.</source>
        <translation>未发现有人在等待回应。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pull requests have had no answer</source>
        <translation>
            <numerusform>%Ln 个 PR 尚无人回应</numerusform>
        </translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中位数 %1</translation>
    </message>
    <message>
        <source>90th percentile %1</source>
        <translation>90 分位 %1</translation>
    </message>
    <message>
        <source>Period before: %1</source>
        <translation>上期：%1</translation>
    </message>
    <message>
        <source>A dot is a week&apos;s median, and its band reaches the 90th percentile.</source>
        <translation>圆点是每周的中位数，色带延伸到 90 分位。</translation>
    </message>
    <message>
        <source>No pull request to measure.</source>
        <translation>没有可统计的 PR。</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>上期 %1</translation>
    </message>
    <message>
        <source>By category</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>The time to first review and to merge of each category. Those that got slower come first.</source>
        <translation>各类别的首次评审耗时和合并耗时。变慢的类别在前。</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>the period</comment>
        <translation>上期</translation>
    </message>
    <message>
        <source>90th</source>
        <comment>percentile</comment>
        <translation>90 分位</translation>
    </message>
    <message>
        <source>PRs</source>
        <translation>PR 数</translation>
    </message>
    <message>
        <source>Find in the diff</source>
        <translation>在差异中查找</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>第 %L1 个，共 %L2 个</translation>
    </message>
    <message>
        <source>Show the whole file, or only its changes</source>
        <translation>显示整个文件，或只显示改动</translation>
    </message>
    <message>
        <source>Show more lines</source>
        <translation>显示更多行</translation>
    </message>
    <message>
        <source>Click to comment, or drag over several lines</source>
        <translation>点击以评论，或拖动以选择多行</translation>
    </message>
    <message>
        <source>Viewed</source>
        <translation>已查看</translation>
    </message>
    <message>
        <source>The rest of the file</source>
        <translation>文件的其余部分</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged lines</source>
        <translation>
            <numerusform>%Ln 行未改动</numerusform>
        </translation>
    </message>
    <message>
        <source>Added line %1: %2</source>
        <translation>新增的第 %1 行：%2</translation>
    </message>
    <message>
        <source>Removed line %1: %2</source>
        <translation>删除的第 %1 行：%2</translation>
    </message>
    <message>
        <source>It is too large to show here. Click it to open the browser.</source>
        <translation>图片太大，无法在此显示。点击可在浏览器中打开。</translation>
    </message>
    <message>
        <source>prdesk cannot show this file. Click it to open the browser.</source>
        <translation>prdesk 无法显示此文件。点击可在浏览器中打开。</translation>
    </message>
    <message>
        <source>The profile “%1” applies here. This is what prdesk would find without it.</source>
        <translation>此仓库使用配置文件“%1”。以下是没有它时 prdesk 能识别出的内容。</translation>
    </message>
    <message>
        <source>%1 goes to the next error, %2 to the one before</source>
        <translation>%1 跳到下一个错误，%2 跳到上一个</translation>
    </message>
    <message>
        <source>Next pull request</source>
        <translation>下一个 PR</translation>
    </message>
    <message>
        <source>%1 accepts one, Enter rewords it, and %2 splits it.</source>
        <translation>按 %1 接受，Enter 改写，%2 拆分。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bullets touch only tests and tooling, or have titles that tell nothing.</source>
        <translation>
            <numerusform>有 %Ln 个条目只涉及测试和工具，或标题没有实际内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather them</source>
        <translation>归并</translation>
    </message>
    <message>
        <source>Gather the rest</source>
        <translation>归并其余条目</translation>
    </message>
    <message>
        <source>Make sentences of titles</source>
        <translation>把标题整理成句</translation>
    </message>
    <message>
        <source>Keep titles as they were written</source>
        <translation>保持标题原样</translation>
    </message>
    <message>
        <source>Original titles</source>
        <translation>原始标题</translation>
    </message>
    <message>
        <source>Next, previous match</source>
        <translation>下一个、上一个匹配项</translation>
    </message>
    <message>
        <source>Next, previous error</source>
        <translation>下一个、上一个错误</translation>
    </message>
    <message>
        <source>Next, previous line</source>
        <translation>下一行、上一行</translation>
    </message>
    <message>
        <source>Only you see this until you submit your review</source>
        <translation>提交评审前只有你能看到</translation>
    </message>
    <message>
        <source>Edit your comment</source>
        <translation>编辑你的评论</translation>
    </message>
    <message>
        <source>Delete your comment</source>
        <translation>删除你的评论</translation>
    </message>
    <message>
        <source>Delete it on GitHub? This cannot be undone.</source>
        <translation>要在 GitHub 上删除吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Suggest a change</source>
        <translation>建议修改</translation>
    </message>
    <message>
        <source>By itself, outside your review (Ctrl+Shift+Enter)</source>
        <translation>单独发送，不计入评审（Ctrl+Shift+Enter）</translation>
    </message>
    <message>
        <source>Overrule what prdesk read, until someone writes again</source>
        <translation>改写 prdesk 的判断，直到有人再次发言</translation>
    </message>
    <message>
        <source>It asks something of the author, so it is their turn</source>
        <translation>它对作者有所要求，因此轮到作者</translation>
    </message>
    <message>
        <source>Resolve or reopen the thread on GitHub</source>
        <translation>在 GitHub 上解决或重新打开该讨论</translation>
    </message>
    <message>
        <source>It asks for nothing. Only you see this</source>
        <translation>它没有提出要求。仅你可见</translation>
    </message>
    <message>
        <source>GitHub resolves only review threads, so only you see this</source>
        <translation>GitHub 只能解决行内讨论，因此仅你可见</translation>
    </message>
    <message>
        <source>Comment on the pull request</source>
        <translation>评论此 PR</translation>
    </message>
    <message>
        <source>Review the diff</source>
        <translation>评审差异</translation>
    </message>
    <message>
        <source>Suggest a change to the lines</source>
        <translation>对这些行提出修改建议</translation>
    </message>
    <message>
        <source>Preview what you wrote, or edit it again</source>
        <translation>预览所写内容，或返回编辑</translation>
    </message>
    <message>
        <source>Send a comment on lines at once</source>
        <translation>立即发送行内评论</translation>
    </message>
    <message>
        <source>Draft</source>
        <comment>a comment</comment>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Edit not saved</source>
        <translation>修改未保存</translation>
    </message>
    <message>
        <source>In your review</source>
        <translation>已加入评审</translation>
    </message>
    <message>
        <source>Its lines changed</source>
        <translation>所在行已改动</translation>
    </message>
    <message>
        <source>Drop the edit</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Comment on %1</source>
        <translation>评论 %1</translation>
    </message>
    <message>
        <source>Add to review</source>
        <translation>加入评审</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>已删除。</translation>
    </message>
    <message>
        <source>Begun on GitHub</source>
        <translation>在 GitHub 上开始</translation>
    </message>
    <message>
        <source>Choose a line…</source>
        <translation>选择一行…</translation>
    </message>
    <message>
        <source>Move into the review’s text</source>
        <translation>移入评审正文</translation>
    </message>
    <message>
        <source>Choose a line of %1</source>
        <translation>选择 %1 中的一行</translation>
    </message>
    <message>
        <source>A comment is no longer on lines of the diff. Say where it goes, or delete it.</source>
        <translation>有评论所在的行已不在差异中。请指定它的位置，或将其删除。</translation>
    </message>
    <message>
        <source>A comment has an edit that is not saved. Save it or drop it.</source>
        <translation>有评论的修改尚未保存。请保存或放弃。</translation>
    </message>
    <message>
        <source>The newest commit is not the one whose diff you read.</source>
        <translation>最新提交不是你读过差异的那个提交。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln drafts stay here unless you add them.</source>
        <translation>
            <numerusform>%Ln 条草稿未加入评审，将留在本机。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your verdict</source>
        <translation>你的结论</translation>
    </message>
    <message>
        <source>Also changed</source>
        <translation>另有改动</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>已看过</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>已重新打开</translation>
    </message>
    <message>
        <source>This is about no particular lines. What else changed is further down the list.</source>
        <translation>这条意见不针对具体的行。其他改动见列表下方。</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>未回复</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已回复</translation>
    </message>
    <message>
        <source>Not changed</source>
        <translation>未改动</translation>
    </message>
    <message>
        <source>The author changed these lines.</source>
        <translation>作者改动了这些行。</translation>
    </message>
    <message>
        <source>Changed nearby</source>
        <translation>附近有改动</translation>
    </message>
    <message>
        <source>The author changed the lines beside these.</source>
        <translation>作者改动了旁边的行。</translation>
    </message>
    <message>
        <source>These lines are as they were, though other parts of the file changed.</source>
        <translation>这些行没有变，但文件的其他部分有改动。</translation>
    </message>
    <message>
        <source>The base branch changed these lines, but the author did not.</source>
        <translation>这些行是目标分支改的，作者没有改。</translation>
    </message>
    <message>
        <source>The author has not touched this file since you asked.</source>
        <translation>你提出意见后，作者没有改过此文件。</translation>
    </message>
    <message>
        <source>The two versions of these lines could not be compared.</source>
        <translation>无法比较这些行的两个版本。</translation>
    </message>
    <message>
        <source>These are the lines as they were when you asked.</source>
        <translation>这是你提出意见时的代码。</translation>
    </message>
    <message>
        <source>%1 accepted</source>
        <translation>已接受 %1 条</translation>
    </message>
    <message>
        <source>%1 reopened</source>
        <translation>重新打开 %1 条</translation>
    </message>
    <message>
        <source>%1 to check</source>
        <translation>%1 项待检查</translation>
    </message>
    <message>
        <source>There is more. Enter opens it in the diff.</source>
        <translation>还有更多。按 Enter 在差异中打开。</translation>
    </message>
    <message>
        <source>Open in the diff</source>
        <translation>在差异中打开</translation>
    </message>
    <message>
        <source>Reopen (%1)</source>
        <translation>重新打开（%1）</translation>
    </message>
    <message>
        <source>Accept (%1)</source>
        <translation>接受（%1）</translation>
    </message>
    <message>
        <source>Seen (%1)</source>
        <translation>已看过（%1）</translation>
    </message>
    <message>
        <source>Tell the author what is still missing</source>
        <translation>告诉作者还缺什么</translation>
    </message>
    <message>
        <source>On the whole pull request</source>
        <translation>针对整个 PR</translation>
    </message>
    <message>
        <source>GitHub sent no diff for this file. Enter opens it, to be loaded.</source>
        <translation>GitHub 未提供此文件的差异。按 Enter 打开后可加载。</translation>
    </message>
    <message>
        <source>This also changed since your review, away from your comments.</source>
        <translation>你评审之后，这里也有改动，不在你评论的位置。</translation>
    </message>
    <message>
        <source>Second round</source>
        <translation>复审</translation>
    </message>
    <message>
        <source>The code could not be compared. %1</source>
        <translation>无法比较代码。%1</translation>
    </message>
    <message>
        <source>The base branch’s own changes were left out.</source>
        <translation>已排除目标分支自身的改动。</translation>
    </message>
    <message>
        <source>Comparing the code…</source>
        <translation>正在比较代码…</translation>
    </message>
    <message>
        <source>The author has more to do</source>
        <translation>作者还需继续修改</translation>
    </message>
    <message>
        <source>You have accepted every answer, and seen every change</source>
        <translation>你已接受所有回复，并看过所有改动</translation>
    </message>
    <message>
        <source>Not everything is checked yet</source>
        <translation>尚未全部检查</translation>
    </message>
    <message>
        <source>Finish the review (Enter)</source>
        <translation>完成评审（Enter）</translation>
    </message>
    <message>
        <source>Moved, so that M, U and A merge, update and assign as in gh-dash: mend the template to Shift+M, mark as unread to Shift+U, and assign a category to Shift+A.</source>
        <translation>M、U、A 现与 gh-dash 一致，用于合并、更新分支和指派。修正模板改为 Shift+M，标为未读改为 Shift+U，指定类别改为 Shift+A。</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Press the new key for “%1”. Backspace restores the standard one, and Esc cancels.</source>
        <translation>请按下“%1”的新按键。按 Backspace 恢复默认，按 Esc 取消。</translation>
    </message>
    <message>
        <source>%1 is needed for moving and editing. Press another key.</source>
        <translation>%1 用于移动和编辑，请换一个按键。</translation>
    </message>
    <message>
        <source>%1 is taken by “%2”. Press another key, or change that one first.</source>
        <translation>%1 已用于“%2”。请换一个按键，或先修改那一项。</translation>
    </message>
    <message>
        <source>To change a key, click it, or go to it with Tab and press Enter.</source>
        <translation>要修改按键，请单击它，或用 Tab 移到它上面再按 Enter。</translation>
    </message>
    <message>
        <source>Built with Qt %1, cmark-gfm, dtl, ICU, libarchive, libcurl, LIBLINEAR, QtKeychain, SQLite and toml++.</source>
        <translation>基于 Qt %1、cmark-gfm、dtl、ICU、libarchive、libcurl、LIBLINEAR、QtKeychain、SQLite 和 toml++ 构建。</translation>
    </message>
    <message>
        <source>Fold the group, unfold all</source>
        <translation>折叠当前分组、展开全部</translation>
    </message>
    <message>
        <source>Back to the last page</source>
        <translation>返回上一页面</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>GitHub does not give the text of this file. Open it in the browser.</source>
        <translation>GitHub 不提供此文件的内容。请在浏览器中打开。</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>第 %1 行不是 JSON：%2。</translation>
    </message>
    <message>
        <source>Row %1 needs a “number” above zero and a “title”.</source>
        <translation>第 %1 条记录需要大于零的“number”和“title”。</translation>
    </message>
    <message>
        <source>There are no more changes that way, except in folded files.</source>
        <translation>除已折叠的文件外，该方向没有更多改动。</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>自动生成</translation>
    </message>
    <message>
        <source>Changed since you viewed it</source>
        <translation>查看后又有改动</translation>
    </message>
    <message>
        <source>GitHub sent no diff for this file.</source>
        <translation>GitHub 没有提供此文件的差异。</translation>
    </message>
    <message>
        <source>Work it out from the file</source>
        <translation>根据文件内容计算</translation>
    </message>
    <message>
        <source>Only white space changed.</source>
        <translation>只有空白字符的改动。</translation>
    </message>
    <message>
        <source>The pull request no longer changes this file, so it needs no mark.</source>
        <translation>此 PR 已不再改动该文件，无需标记。</translation>
    </message>
    <message>
        <source>You have viewed every file here. %1 finishes the review.</source>
        <translation>这里的文件都已查看。按 %1 完成评审。</translation>
    </message>
    <message>
        <source>No open thread or comment stands in this diff.</source>
        <translation>此差异中没有未解决的讨论或评论。</translation>
    </message>
    <message>
        <source>From “%1” on</source>
        <translation>从“%1”起</translation>
    </message>
    <message>
        <source>Show a commit, or all from one on</source>
        <translation>显示某个提交，或从某个提交起的全部改动</translation>
    </message>
    <message>
        <source>There is a newer commit. You are still reading %1, and your verdict is on that.</source>
        <translation>有更新的提交。你正在看的仍是 %1，评审结论也针对该提交。</translation>
    </message>
    <message>
        <source>The base branch was changed, so there is a newer diff.</source>
        <translation>目标分支已更换，因此有更新的差异。</translation>
    </message>
    <message>
        <source>Show what is new</source>
        <translation>显示新的改动</translation>
    </message>
    <message>
        <source>Update (%1)</source>
        <translation>更新（%1）</translation>
    </message>
    <message>
        <source>Chosen commits</source>
        <translation>所选提交</translation>
    </message>
    <message numerus="yes">
        <source>Review with %Ln comments…</source>
        <translation>
            <numerusform>评审（%Ln 条评论）…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln files viewed</source>
        <translation>
            <numerusform>已查看 %L1/%Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>white space ignored</source>
        <translation>已忽略空白字符</translation>
    </message>
    <message>
        <source>Back to the list (Esc)</source>
        <translation>返回列表（Esc）</translation>
    </message>
    <message>
        <source>Show the file tree</source>
        <translation>显示文件树</translation>
    </message>
    <message>
        <source>Choose commits…</source>
        <translation>选择提交…</translation>
    </message>
    <message>
        <source>Ignore white space</source>
        <translation>忽略空白字符</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排显示</translation>
    </message>
    <message>
        <source>Review in the whole window (%1)</source>
        <translation>用整个窗口评审（%1）</translation>
    </message>
    <message>
        <source>Next, previous file</source>
        <translation>下一个、上一个文件</translation>
    </message>
    <message>
        <source>Next, previous change</source>
        <translation>下一处、上一处改动</translation>
    </message>
    <message>
        <source>Next, previous thread or comment in the diff</source>
        <translation>差异中的下一个、上一个讨论或评论</translation>
    </message>
    <message>
        <source>Start, end of the diff</source>
        <translation>差异的开头、末尾</translation>
    </message>
    <message>
        <source>Select more lines</source>
        <translation>选择更多行</translation>
    </message>
    <message>
        <source>Comment on the selected lines</source>
        <translation>评论所选的行</translation>
    </message>
    <message>
        <source>Mark the file as viewed, and go on</source>
        <translation>将文件标记为已查看并继续</translation>
    </message>
    <message>
        <source>Fold or unfold the file</source>
        <translation>折叠或展开文件</translation>
    </message>
    <message>
        <source>All changes, since my last review, second round</source>
        <translation>全部改动、我上次评审以来、复审</translation>
    </message>
    <message>
        <source>Choose commits</source>
        <translation>选择提交</translation>
    </message>
    <message>
        <source>Update to the newest diff</source>
        <translation>更新到最新的差异</translation>
    </message>
    <message>
        <source>Line %1, in %2</source>
        <translation>第 %1 行，见 %2</translation>
    </message>
    <message>
        <source>Fold or unfold the thread</source>
        <translation>折叠或展开讨论</translation>
    </message>
    <message>
        <source>Creates or updates the draft of this tag. When you publish it on GitHub, a tag that does not exist yet is made at %1.</source>
        <translation>创建或更新该标签的草稿。在 GitHub 上发布时，若标签尚不存在，会打在 %1 上。</translation>
    </message>
    <message>
        <source>Use theirs</source>
        <translation>采用对方的</translation>
    </message>
    <message>
        <source>What the worksheet says</source>
        <translation>工作表中的写法</translation>
    </message>
    <message>
        <source>A worksheet differs</source>
        <translation>工作表与此不同</translation>
    </message>
    <message>
        <source>Also fetch what was opened or changed since this day, or in the last 7d or 2w.</source>
        <translation>同时获取自这一天起（或最近 7d、2w 内）新建或有变动的 PR。</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it as YYYY-MM-DD, or as an age such as 7d or 2w.</source>
        <translation>“%1”不是日期。请写成 YYYY-MM-DD，或 7d、2w 这样的时长。</translation>
    </message>
    <message numerus="yes">
        <source>CI results are not collected for %Ln open pull requests, so incidents and regressions may be missing.</source>
        <translation>
            <numerusform>有 %Ln 个未关闭 PR 的 CI 结果尚未收集，故障和性能回退可能有遗漏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln merged pull requests were not read while open, so their regressions are not known.</source>
        <translation>
            <numerusform>有 %Ln 个已合并的 PR 在合并前未读取 CI 结果，其性能回退情况未知。</numerusform>
        </translation>
    </message>
    <message>
        <source>After the change</source>
        <translation>修改后</translation>
    </message>
    <message>
        <source>Before the change</source>
        <translation>修改前</translation>
    </message>
    <message>
        <source>The diff that you commented on</source>
        <translation>你评论时的差异</translation>
    </message>
    <message>
        <source>On the base branch</source>
        <translation>目标分支上</translation>
    </message>
    <message>
        <source>Your unsubmitted review on GitHub was published too.</source>
        <translation>你在 GitHub 上未提交的评审也已发布。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>See to the marked comments first.</source>
        <translation>请先处理带标记的评论。</translation>
    </message>
    <message>
        <source>Look through</source>
        <translation>逐项查看</translation>
    </message>
    <message>
        <source>Edits made elsewhere</source>
        <translation>在别处所做的修改</translation>
    </message>
    <message>
        <source>The draft holds no series that you have not accepted.</source>
        <translation>草稿不包含你尚未接受的系列。</translation>
    </message>
    <message>
        <source>“%1” is not a pull request of %2.</source>
        <translation>“%1”不是 %2 的 PR。</translation>
    </message>
    <message>
        <source>The demo has no such file.</source>
        <translation>演示中没有这个文件。</translation>
    </message>
    <message>
        <source>GitHub sent part of a list, and no way to the rest.</source>
        <translation>GitHub 只返回了列表的一部分，且无法获取其余部分。</translation>
    </message>
    <message>
        <source>[no newline at the end]</source>
        <translation>[末尾没有换行符]</translation>
    </message>
    <message>
        <source>A reviewer’s name is empty.</source>
        <translation>评审人的名字为空。</translation>
    </message>
</context>
</TS>
