<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>prdesk</name>
    <message numerus="yes">
        <source>%Ln writes did not arrive as meant.</source>
        <translation>
            <numerusform>%Ln write did not arrive as meant.</numerusform>
            <numerusform>%Ln writes did not arrive as meant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln pull requests.</source>
        <translation>
            <numerusform>Exported %Ln pull request.</numerusform>
            <numerusform>Exported %Ln pull requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln assignments here. “label” or “fix” sends them to GitHub.</source>
        <translation>
            <numerusform>Changed %Ln assignment here. “label” or “fix” sends it to GitHub.</numerusform>
            <numerusform>Changed %Ln assignments here. “label” or “fix” sends them to GitHub.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more requests failed too.</source>
        <translation>
            <numerusform>%Ln more request failed too.</numerusform>
            <numerusform>%Ln more requests failed too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pull requests could not be fetched</source>
        <translation>
            <numerusform>%Ln pull request could not be fetched</numerusform>
            <numerusform>%Ln pull requests could not be fetched</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tests</source>
        <translation>
            <numerusform>%Ln test</numerusform>
            <numerusform>%Ln tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln benchmarks</source>
        <translation>
            <numerusform>%Ln benchmark</numerusform>
            <numerusform>%Ln benchmarks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln gates</source>
        <translation>
            <numerusform>%Ln gate</numerusform>
            <numerusform>%Ln gates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pull requests change.</source>
        <translation>
            <numerusform>%Ln pull request changes.</numerusform>
            <numerusform>%Ln pull requests change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln are skipped.</source>
        <translation>
            <numerusform>%Ln is skipped.</numerusform>
            <numerusform>%Ln are skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsent writes are cancelled.</source>
        <translation>
            <numerusform>%Ln unsent write is cancelled.</numerusform>
            <numerusform>%Ln unsent writes are cancelled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new commits</source>
        <translation>
            <numerusform>%Ln new commit</numerusform>
            <numerusform>%Ln new commits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln template errors</source>
        <translation>
            <numerusform>%Ln template error</numerusform>
            <numerusform>%Ln template errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln template warnings</source>
        <translation>
            <numerusform>%Ln template warning</numerusform>
            <numerusform>%Ln template warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new test failures</source>
        <translation>
            <numerusform>%Ln new test failure</numerusform>
            <numerusform>%Ln new test failures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other test failures</source>
        <translation>
            <numerusform>%Ln other test failure</numerusform>
            <numerusform>%Ln other test failures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln regressions</source>
        <translation>
            <numerusform>%Ln regression</numerusform>
            <numerusform>%Ln regressions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln improvements</source>
        <translation>
            <numerusform>%Ln improvement</numerusform>
            <numerusform>%Ln improvements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln threads to answer</source>
        <translation>
            <numerusform>%Ln thread to answer</numerusform>
            <numerusform>%Ln threads to answer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln checks fail</source>
        <translation>
            <numerusform>%Ln check fails</numerusform>
            <numerusform>%Ln checks fail</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answers to check</source>
        <translation>
            <numerusform>%Ln answer to check</numerusform>
            <numerusform>%Ln answers to check</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more rows are wrong.</source>
        <translation>
            <numerusform>%Ln more row is wrong.</numerusform>
            <numerusform>%Ln more rows are wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Resolving %Ln threads.</source>
        <translation>
            <numerusform>Resolving %Ln thread.</numerusform>
            <numerusform>Resolving %Ln threads.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln writes need you</source>
        <translation>
            <numerusform>%Ln write needs you</numerusform>
            <numerusform>%Ln writes need you</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn on %Ln pull requests</source>
        <translation>
            <numerusform>Your turn on %Ln pull request</numerusform>
            <numerusform>Your turn on %Ln pull requests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln discussions are still open.</source>
        <translation>
            <numerusform>%Ln discussion is still open.</numerusform>
            <numerusform>%Ln discussions are still open.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln more comments</source>
        <translation>
            <numerusform>Show %Ln more comment</numerusform>
            <numerusform>Show %Ln more comments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln bot comments, commands or hidden comments</source>
        <translation>
            <numerusform>Show %Ln bot comment, command or hidden comment</numerusform>
            <numerusform>Show %Ln bot comments, commands or hidden comments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Snoozed %Ln pull requests.</source>
        <translation>
            <numerusform>Snoozed %Ln pull request.</numerusform>
            <numerusform>Snoozed %Ln pull requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln PRs</source>
        <translation>
            <numerusform>%Ln PR</numerusform>
            <numerusform>%Ln PRs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries selected</source>
        <translation>
            <numerusform>%Ln entry selected</numerusform>
            <numerusform>%Ln entries selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln commits in the range</source>
        <translation>
            <numerusform>%Ln commit in the range</numerusform>
            <numerusform>%Ln commits in the range</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pull requests listed</source>
        <translation>
            <numerusform>%Ln pull request listed</numerusform>
            <numerusform>%Ln pull requests listed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The results of %Ln checks have not been collected yet.</source>
        <translation>
            <numerusform>The results of %Ln check have not been collected yet.</numerusform>
            <numerusform>The results of %Ln checks have not been collected yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results are also lacking for %Ln more checks.</source>
        <translation>
            <numerusform>Results are also lacking for %Ln more check.</numerusform>
            <numerusform>Results are also lacking for %Ln more checks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Queued a re-run of the failed jobs of %Ln workflows.</source>
        <translation>
            <numerusform>Queued a re-run of the failed jobs of %Ln workflow.</numerusform>
            <numerusform>Queued a re-run of the failed jobs of %Ln workflows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failures</source>
        <translation>
            <numerusform>%Ln failure</numerusform>
            <numerusform>%Ln failures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln results</source>
        <translation>
            <numerusform>%Ln result</numerusform>
            <numerusform>%Ln results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pull requests</source>
        <translation>
            <numerusform>%Ln pull request</numerusform>
            <numerusform>%Ln pull requests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Refreshing %Ln pull requests…</source>
        <translation>
            <numerusform>Refreshing %Ln pull request…</numerusform>
            <numerusform>Refreshing %Ln pull requests…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more files could not be read.</source>
        <translation>
            <numerusform>%Ln more file could not be read.</numerusform>
            <numerusform>%Ln more files could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln errors</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Label %Ln pull requests</source>
        <translation>
            <numerusform>Label %Ln pull request</numerusform>
            <numerusform>Label %Ln pull requests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln assignments, on this computer only.</source>
        <translation>
            <numerusform>Changed %Ln assignment, on this computer only.</numerusform>
            <numerusform>Changed %Ln assignments, on this computer only.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pull requests are set aside; the next sync tries again.</source>
        <translation>
            <numerusform>%Ln pull request is set aside; the next sync tries again.</numerusform>
            <numerusform>%Ln pull requests are set aside; the next sync tries again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wrote %Ln comments</source>
        <translation>
            <numerusform>%1 wrote %Ln comment</numerusform>
            <numerusform>%1 wrote %Ln comments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more tests</source>
        <translation>
            <numerusform>%1 and %Ln more test</numerusform>
            <numerusform>%1 and %Ln more tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions to answer</source>
        <translation>
            <numerusform>%Ln question to answer</numerusform>
            <numerusform>%Ln questions to answer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln remarks to read</source>
        <translation>
            <numerusform>%Ln remark to read</numerusform>
            <numerusform>%Ln remarks to read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GitHub requires %Ln checks: %1</source>
        <translation>
            <numerusform>GitHub requires %Ln check: %1</numerusform>
            <numerusform>GitHub requires %Ln checks: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln checks failed. Begin with the first.</source>
        <translation>
            <numerusform>%Ln check failed.</numerusform>
            <numerusform>%Ln checks failed. Begin with the first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln earlier changes</source>
        <translation>
            <numerusform>and %Ln earlier change</numerusform>
            <numerusform>and %Ln earlier changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more like these</source>
        <translation>
            <numerusform>%Ln more like this</numerusform>
            <numerusform>%Ln more like these</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsent</source>
        <translation>
            <numerusform>%Ln unsent</numerusform>
            <numerusform>%Ln unsent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln for you</source>
        <translation>
            <numerusform>%Ln for you</numerusform>
            <numerusform>%Ln for you</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln points left</source>
        <translation>
            <numerusform>%Ln point left</numerusform>
            <numerusform>%Ln points left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests left</source>
        <translation>
            <numerusform>%Ln request left</numerusform>
            <numerusform>%Ln requests left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln edits from the worksheets.</source>
        <translation>
            <numerusform>Took %Ln edit from the worksheets.</numerusform>
            <numerusform>Took %Ln edits from the worksheets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Allowed %Ln runs.</source>
        <translation>
            <numerusform>Allowed %Ln run.</numerusform>
            <numerusform>Allowed %Ln runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln commits that have no pull request.</source>
        <translation>
            <numerusform>Passed over %Ln commit that has no pull request.</numerusform>
            <numerusform>Passed over %Ln commits that have no pull request.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln benchmarks regressed</source>
        <translation>
            <numerusform>%Ln benchmark regressed</numerusform>
            <numerusform>%Ln benchmarks regressed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln nits are open</source>
        <translation>
            <numerusform>%Ln nit is open</numerusform>
            <numerusform>%Ln nits are open</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln follow-ups were promised</source>
        <translation>
            <numerusform>%Ln follow-up was promised</numerusform>
            <numerusform>%Ln follow-ups were promised</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Check %Ln answers</source>
        <translation>
            <numerusform>Check %Ln answer</numerusform>
            <numerusform>Check %Ln answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln remarks</source>
        <translation>
            <numerusform>Read %Ln remark</numerusform>
            <numerusform>Read %Ln remarks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>approved %Ln recent changes under `%1`</source>
        <translation>
            <numerusform>approved %Ln recent change under `%1`</numerusform>
            <numerusform>approved %Ln recent changes under `%1`</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>approved %Ln recent changes by %1</source>
        <translation>
            <numerusform>approved %Ln recent change by %1</numerusform>
            <numerusform>approved %Ln recent changes by %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>approved %Ln recent changes about “%1”</source>
        <translation>
            <numerusform>approved %Ln recent change about “%1”</numerusform>
            <numerusform>approved %Ln recent changes about “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>approved %Ln recent changes</source>
        <translation>
            <numerusform>approved %Ln recent change</numerusform>
            <numerusform>approved %Ln recent changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln reviews waiting</source>
        <translation>
            <numerusform>%Ln review waiting</numerusform>
            <numerusform>%Ln reviews waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drafted by prdesk from the template, the labels and %Ln merged pull requests.</source>
        <translation>
            <numerusform>Drafted by prdesk from the template, the labels and %Ln merged pull request.</numerusform>
            <numerusform>Drafted by prdesk from the template, the labels and %Ln merged pull requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Blocks %Ln PRs</source>
        <translation>
            <numerusform>Blocks %Ln PR</numerusform>
            <numerusform>Blocks %Ln PRs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back %Ln assignments.</source>
        <translation>
            <numerusform>Took back %Ln assignment.</numerusform>
            <numerusform>Took back %Ln assignments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drafted from the template, the labels and %Ln merged pull requests. Untick what is wrong, and double-click to edit.</source>
        <translation>
            <numerusform>Drafted from the template, the labels and %Ln merged pull request. Untick what is wrong, and double-click to edit.</numerusform>
            <numerusform>Drafted from the template, the labels and %Ln merged pull requests. Untick what is wrong, and double-click to edit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bullets</source>
        <translation>
            <numerusform>%Ln bullet</numerusform>
            <numerusform>%Ln bullets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pull requests could fold into %1 series.</source>
        <translation>
            <numerusform>%Ln pull request could fold into %1 series.</numerusform>
            <numerusform>%Ln pull requests could fold into %1 series.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln worksheets.</source>
        <translation>
            <numerusform>Wrote %Ln worksheet.</numerusform>
            <numerusform>Wrote %Ln worksheets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent your review of #%1 at %2, with %Ln comments.</source>
        <translation>
            <numerusform>Sent your review of #%1 at %2, with %Ln comment.</numerusform>
            <numerusform>Sent your review of #%1 at %2, with %Ln comments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>[… and %Ln more characters]</source>
        <translation>
            <numerusform>[… and %Ln more character]</numerusform>
            <numerusform>[… and %Ln more characters]</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln open pull requests have not been fetched in full, so their waits are not known.</source>
        <translation>
            <numerusform>%Ln open pull request has not been fetched in full, so its wait is not known.</numerusform>
            <numerusform>%Ln open pull requests have not been fetched in full, so their waits are not known.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It fails %Ln open pull requests.</source>
        <translation>
            <numerusform>It fails %Ln open pull request.</numerusform>
            <numerusform>It fails %Ln open pull requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not reviewed</source>
        <translation>
            <numerusform>%Ln not reviewed</numerusform>
            <numerusform>%Ln not reviewed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln days</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None known; %Ln pull requests are not fetched yet.</source>
        <translation>
            <numerusform>None known; %Ln pull request is not fetched yet.</numerusform>
            <numerusform>None known; %Ln pull requests are not fetched yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pull requests have had no answer</source>
        <translation>
            <numerusform>%Ln pull request has had no answer</numerusform>
            <numerusform>%Ln pull requests have had no answer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged lines</source>
        <translation>
            <numerusform>%Ln unchanged line</numerusform>
            <numerusform>%Ln unchanged lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bullets touch only tests and tooling, or have titles that tell nothing.</source>
        <translation>
            <numerusform>%Ln bullet touches only tests and tooling, or has a title that tells nothing.</numerusform>
            <numerusform>%Ln bullets touch only tests and tooling, or have titles that tell nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln drafts stay here unless you add them.</source>
        <translation>
            <numerusform>%Ln draft stays here unless you add it.</numerusform>
            <numerusform>%Ln drafts stay here unless you add them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review with %Ln comments…</source>
        <translation>
            <numerusform>Review with %Ln comment…</numerusform>
            <numerusform>Review with %Ln comments…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln files viewed</source>
        <translation>
            <numerusform>%L1 of %Ln file viewed</numerusform>
            <numerusform>%L1 of %Ln files viewed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>CI results are not collected for %Ln open pull requests, so incidents and regressions may be missing.</source>
        <translation>
            <numerusform>CI results are not collected for %Ln open pull request, so incidents and regressions may be missing.</numerusform>
            <numerusform>CI results are not collected for %Ln open pull requests, so incidents and regressions may be missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln merged pull requests were not read while open, so their regressions are not known.</source>
        <translation>
            <numerusform>%Ln merged pull request was not read while open, so its regressions are not known.</numerusform>
            <numerusform>%Ln merged pull requests were not read while open, so their regressions are not known.</numerusform>
        </translation>
    </message>
</context>
</TS>
