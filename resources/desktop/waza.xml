<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Other tools have a project.json too. Giving the name to both types lets the content decide.
       GLib does so only for a pattern with a star, and falls back on the type that comes first. -->
  <mime-type type="application/json">
    <glob pattern="*project.json"/>
  </mime-type>
  <mime-type type="application/x-waza+json">
    <comment>Waza project</comment>
    <sub-class-of type="application/json"/>
    <icon name="waza"/>
    <glob pattern="*project.json"/>
    <magic priority="80">
      <match type="string" offset="0:512" value='"format": "waza"'/>
    </magic>
  </mime-type>
  <mime-type type="application/x-waza-recording">
    <comment>Waza recording</comment>
    <icon name="waza"/>
    <glob pattern="*.wazarec"/>
    <magic priority="80">
      <match type="string" offset="0" value="WAZAREC"/>
    </magic>
  </mime-type>
</mime-info>
