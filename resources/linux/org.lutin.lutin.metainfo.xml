<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.lutin.lutin</id>
  <name>Lutin</name>
  <summary>Make games for the Amstrad CPC and the MSX</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-2.0-only</project_license>
  <description>
    <p>
      Draw sprites and tiles within the machine's real limits, lay out levels and play them in the editor. Export
      assembler tables for your own Z80 engine, or build a disc or ROM that boots, with no toolchain.
    </p>
  </description>
  <launchable type="desktop-id">lutin.desktop</launchable>
  <provides>
    <binary>lutin</binary>
    <binary>lutin-cli</binary>
    <mediatype>application/x-lutin-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
