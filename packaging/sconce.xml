<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sconce+json">
    <comment>Sconce project</comment>
    <sub-class-of type="application/json"/>
    <icon name="sconce"/>
    <glob pattern="*.sconce.json"/>
  </mime-type>
</mime-info>
