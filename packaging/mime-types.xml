<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rle"/>
  </mime-type>
  <mime-type type="application/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mc"/>
  </mime-type>
  <mime-type type="text/x-life-cells">
    <comment>Life pattern (plain text)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.cells"/>
  </mime-type>
  <mime-type type="text/x-life-lif">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
  </mime-type>
  <mime-type type="application/x-glidery">
    <comment>Glidery design or lesson</comment>
    <sub-class-of type="text/plain"/>
    <!-- Other programs write RON too, so any type of theirs comes first. -->
    <glob pattern="*.ron" weight="40"/>
  </mime-type>
</mime-info>
