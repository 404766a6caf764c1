<?xml version="1.0" encoding="UTF-8"?>
<!-- Other programs have a pack.json or a *.report.json too, so a file is ours only if its "format" says so.
     A desktop looks inside a file only when its name fits two types. So each name is given to plain JSON as well, and
     with more weight. A bug report holds a replay, so its mark has the higher priority.
     For pack.json: GLib takes only one type for a pattern without a star, and in Qt a star must match something. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/json">
    <comment>JSON document</comment>
    <glob pattern="*.json"/>
    <glob pattern="*.level.json"/>
    <glob pattern="*ack.json"/>
    <glob pattern="*.replay.json"/>
    <glob pattern="*.report.json"/>
  </mime-type>
  <mime-type type="application/x-weaver-level+json">
    <comment>Weaver Shadow level</comment>
    <sub-class-of type="application/json"/>
    <icon name="weaver-editor"/>
    <glob pattern="*.level.json" weight="10"/>
    <magic priority="85">
      <match type="string" offset="0:2048" value="&quot;format&quot;: &quot;weaver-level&quot;"/>
      <match type="string" offset="0:2048" value="&quot;format&quot;:&quot;weaver-level&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-weaver-pack+json">
    <comment>Weaver Shadow level pack</comment>
    <sub-class-of type="application/json"/>
    <icon name="weaver-shadow"/>
    <glob pattern="*ack.json" weight="10"/>
    <magic priority="85">
      <match type="string" offset="0:2048" value="&quot;format&quot;: &quot;weaver-pack&quot;"/>
      <match type="string" offset="0:2048" value="&quot;format&quot;:&quot;weaver-pack&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-weaver-replay+json">
    <comment>Weaver Shadow replay</comment>
    <sub-class-of type="application/json"/>
    <icon name="weaver-editor"/>
    <glob pattern="*.replay.json" weight="10"/>
    <magic priority="85">
      <match type="string" offset="0:2048" value="&quot;format&quot;: &quot;weaver-replay&quot;"/>
      <match type="string" offset="0:2048" value="&quot;format&quot;:&quot;weaver-replay&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-weaver-report+json">
    <comment>Weaver Shadow bug report</comment>
    <sub-class-of type="application/json"/>
    <icon name="weaver-editor"/>
    <glob pattern="*.report.json" weight="10"/>
    <magic priority="90">
      <match type="string" offset="0:2048" value="&quot;format&quot;: &quot;weaver-bug-report&quot;"/>
      <match type="string" offset="0:2048" value="&quot;format&quot;:&quot;weaver-bug-report&quot;"/>
    </magic>
  </mime-type>
</mime-info>
