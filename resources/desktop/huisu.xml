<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-huisu">
    <comment>Huisu document</comment>
    <comment xml:lang="zh_CN">回溯文档</comment>
    <sub-class-of type="application/json"/>
    <icon name="huisu"/>
    <glob pattern="*.huisu"/>
  </mime-type>
</mime-info>
