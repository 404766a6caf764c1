<?xml version="1.0" encoding="UTF-8"?>
<tileset name="stone" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <tileoffset x="0" y="0"/>
 <image source="stone.png" width="64" height="32"/>
 <tile id="0"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1" type="Spikes"/>
 <tile id="2"><properties><property name="oneway" type="bool" value="true"/></properties></tile>
</tileset>
