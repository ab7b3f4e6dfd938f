<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="10" columns="10">
 <image source="tiles.png" width="160" height="16"/>
 <tile id="2" type="water"/>
 <tile id="3" type="coin">
  <properties>
   <property name="points" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="4" type="key">
  <properties>
   <property name="metal" value="brass"/>
  </properties>
 </tile>
 <tile id="5" type="key">
  <properties>
   <property name="metal" value="gold"/>
  </properties>
 </tile>
 <tile id="6" type="gate"/>
 <tile id="7" type="hero"/>
 <tile id="8" type="stairs"/>
 <tile id="9" type="chest">
  <properties>
   <property name="points" type="int" value="10"/>
  </properties>
 </tile>
</tileset>
