<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="marker" tilewidth="16" tileheight="16" tilecount="16" columns="4">
 <image source="marker.png" width="64" height="64"/>
</tileset>
