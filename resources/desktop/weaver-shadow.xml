<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-weaver-level+json">
    <comment>Weaver Shadow level</comment>
    <sub-class-of type="application/json"/>
    <icon name="weaver-editor"/>
    <glob pattern="*.level.json"/>
  </mime-type>
  <mime-type type="application/x-weaver-pack+json">
    <comment>Weaver Shadow level pack</comment>
    <sub-class-of type="application/json"/>
    <icon name="weaver-shadow"/>
    <glob pattern="pack.json"/>
  </mime-type>
  <mime-type type="application/x-weaver-replay+json">
    <comment>Weaver Shadow replay</comment>
    <sub-class-of type="application/json"/>
    <icon name="weaver-editor"/>
    <glob pattern="*.replay.json"/>
  </mime-type>
  <mime-type type="application/x-weaver-report+json">
    <comment>Weaver Shadow bug report</comment>
    <sub-class-of type="application/json"/>
    <icon name="weaver-editor"/>
    <glob pattern="*.report.json"/>
  </mime-type>
</mime-info>
