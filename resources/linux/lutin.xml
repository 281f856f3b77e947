<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lutin-project">
    <comment>Lutin project</comment>
    <comment xml:lang="es">proyecto de Lutin</comment>
    <comment xml:lang="fr">projet Lutin</comment>
    <comment xml:lang="ja">Lutinプロジェクト</comment>
    <sub-class-of type="application/json"/>
    <icon name="lutin"/>
    <glob pattern="*.lutin"/>
  </mime-type>
</mime-info>
