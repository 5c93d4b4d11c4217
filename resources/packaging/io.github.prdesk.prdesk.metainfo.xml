<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.prdesk.prdesk</id>
  <name>prdesk</name>
  <summary>Triage the pull requests of a busy GitHub repository</summary>
  <summary xml:lang="zh-CN">分拣繁忙 GitHub 仓库的 PR</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      For every pull request, prdesk shows what kind of change it is, whether it follows the template, which review
      questions are open, whether it broke or slowed a kernel, and who must act next. It works from a local cache, so
      it opens at once and offline. It also labels in batches, with a preview and an undo, and drafts release notes.
    </p>
  </description>
  <launchable type="desktop-id">prdesk.desktop</launchable>
  <provides>
    <binary>prdesk</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
