<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lutin-project">
    <comment>Lutin project</comment>
    <sub-class-of type="application/json"/>
    <icon name="lutin"/>
    <glob pattern="*.lutin"/>
  </mime-type>
</mime-info>
