<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="canyon" tilewidth="32" tileheight="32" tilecount="40" columns="8">
 <image source="../../../../../assets/outpost/tiles/canyon.svg" width="256" height="160"/>
 <tile id="0" type="ground"/>
 <tile id="1" type="ground"/>
 <tile id="2" type="ground"/>
 <tile id="3" type="ground"/>
 <tile id="4" type="ground"/>
 <tile id="5" type="ground"/>
 <tile id="6" type="ground"/>
 <tile id="7" type="ground"/>
 <tile id="8" type="steep-up"/>
 <tile id="9" type="steep-down"/>
 <tile id="10" type="gentle-up-low"/>
 <tile id="11" type="gentle-up-high"/>
 <tile id="12" type="gentle-down-high"/>
 <tile id="13" type="gentle-down-low"/>
 <tile id="14" type="ground"/>
 <tile id="15" type="ground"/>
 <tile id="16" type="ground"/>
 <tile id="17" type="ground"/>
 <tile id="18" type="ground"/>
 <tile id="19" type="ground"/>
 <tile id="20" type="ground"/>
 <tile id="21" type="ground"/>
 <tile id="22" type="ground"/>
 <tile id="24" type="deck"/>
 <tile id="25" type="deck"/>
 <tile id="26" type="deck"/>
 <tile id="31" type="ground"/>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="180"/>
   <frame tileid="33" duration="180"/>
   <frame tileid="34" duration="180"/>
   <frame tileid="35" duration="180"/>
  </animation>
 </tile>
</tileset>
