<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-glyph-royale-replay">
    <comment>Glyph Royale replay</comment>
    <icon name="glyph-royale"/>
    <glob pattern="*.glyphreplay"/>
    <magic>
      <match type="string" offset="0" value="GLYPHLOG"/>
    </magic>
  </mime-type>
</mime-info>
